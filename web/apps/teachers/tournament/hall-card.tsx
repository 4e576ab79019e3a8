import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HallLink } from "../../../classroom/hall/hall-link.ts";
import { type HallChoices, type HallNotes, USUAL_CLOCK } from "../../../classroom/hall/notes.ts";
import { overtake } from "../../../classroom/hall/seating.ts";
import { replay } from "../../../classroom/tournament/by-hand.ts";
import { writeRules } from "../../../core/rules.ts";
import { writeTimeControl } from "../../../game/time-control.ts";
import { joinLink, spacedCode } from "../../../live/code.ts";
import { tellProblem } from "../../../live/problems.ts";
import { shareCode } from "../../../ui/share-code.ts";
import { usePage, useWords } from "../frame/page.tsx";
import { Button, Checkbox } from "../widgets/controls.tsx";
import { ClockSelect, RulesSelect } from "../widgets/game-fields.tsx";
import { Dom } from "../widgets/layout.tsx";
import type { DeskProps } from "./desk.ts";
import { Devices } from "./devices.tsx";

interface HallProps extends DeskProps {
  readonly link: HallLink;
  onProject(): void;
}

/** The code that pupils join with. Nothing while there is no hall. */
export function Invitation({ link }: { readonly link: HallLink }): JSX.Element | null {
  const words = useWords();
  const [url, setUrl] = useState<string | null>(null);
  const { server, hall, notes } = link;
  const code = hall?.code;
  if (!code || notes?.closing) return null;
  return (
    <div class="invitation">
      <Dom
        make={(signal) => shareCode({ words, link: joinLink(server, code), server, signal, changed: setUrl })}
        deps={[code]}
      />
      <p>
        {words.say("live.join")}
        <b>{spacedCode(code)}</b>
        {url && (
          <a href={url} target="_blank" rel="noopener">
            {url}
          </a>
        )}
      </p>
    </div>
  );
}

function ChoiceFields(props: {
  readonly choices: HallChoices;
  onChange(change: Partial<HallChoices>): void;
}): JSX.Element {
  const { choices, onChange } = props;
  return (
    <div class="hall-choices">
      <RulesSelect value={choices.rules} onChange={(rules) => onChange({ rules })} />
      <ClockSelect value={choices.clock} onChange={(clock) => onChange({ clock })} />
      <Checkbox
        label={useWords().say("hall.names")}
        checked={choices.names}
        onChange={(names) => onChange({ names })}
      />
    </div>
  );
}

function Offer({ desk, link }: HallProps): JSX.Element {
  const { words, choices: page } = usePage();
  const { rules, clock } = page.options;
  const [changes, setChanges] = useState<Partial<HallChoices>>({});
  const choices = {
    rules: writeRules(rules),
    clock: clock ? writeTimeControl(clock) : USUAL_CLOCK,
    names: false,
    ...changes,
  };
  const open = (): void => {
    // A tournament that nothing has changed yet is not stored.
    desk.list.change((stored) => stored);
    link.open(choices);
  };
  return (
    <div class="stack">
      <p>{words.say("hall.help")}</p>
      <ChoiceFields choices={choices} onChange={(change) => setChanges({ ...changes, ...change })} />
      <div class="actions">
        <Button onClick={open}>{words.say("hall.open")}</Button>
      </div>
    </div>
  );
}

function Running({ desk, link, notes, onProject }: HallProps & { readonly notes: HallNotes }): JSX.Element {
  const words = useWords();
  const { onOtherTerms } = link;
  return (
    <>
      {link.hall?.refusal === "stale" && (
        <div class="actions">
          <Button onClick={() => desk.change(overtake, words.say("hall.overtake.ask"))}>
            {words.say("hall.overtake")}
          </Button>
        </div>
      )}
      <div class="hall-desk">
        <Invitation link={link} />
        <div class="stack">
          <ChoiceFields choices={notes} onChange={(change) => link.choose(change)} />
          <div class="actions">
            {desk.tournament.rounds.length === 0 && (
              <Button icon="picture" onClick={onProject}>
                {words.say("desk.project")}
              </Button>
            )}
            <Button onClick={() => confirm(words.say("hall.close.ask")) && link.stop()}>
              {words.say("hall.close")}
            </Button>
          </div>
        </div>
      </div>
      {onOtherTerms.length > 0 && (
        <div class="action warning">
          <p>{words.say("hall.terms.later")}</p>
          <Button onClick={() => desk.change((now) => replay(now, onOtherTerms))}>
            {words.say("hall.terms.restart")}
          </Button>
        </div>
      )}
      <Devices desk={desk} link={link} />
    </>
  );
}

/** The tournament on screens: the code that pupils join with, what they play by, and who has joined. */
export function HallCard(props: HallProps): JSX.Element {
  const words = useWords();
  const { notes, hall } = props.link;
  const trouble = (): string | null => {
    if (!hall) return null;
    if (hall.problem) return tellProblem(words, hall.problem);
    if (!hall.connected || notes?.closing) return words.say("live.connecting");
    return hall.refusal && words.say(hall.refusal === "stale" ? "hall.behind" : "hall.refused");
  };
  return (
    <section class="card hall">
      <h2>{words.say("hall.title")}</h2>
      <p role="status" class="warning">
        {trouble()}
      </p>
      {notes ? !notes.closing && <Running {...props} notes={notes} /> : <Offer {...props} />}
    </section>
  );
}
