// The fields for what kind of game is played, which a class's game and an exhibit have in common.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { PIECES } from "../../../board/picture/scene.ts";
import { LESSON_IDS } from "../../../content/lesson-ids.ts";
import type { Options } from "../../../content/options.ts";
import type { GivenOptions } from "../../../content/read-options.ts";
import { rulesFields } from "../../../content/rules-fields.ts";
import { writeRules } from "../../../core/rules.ts";
import { SIDES } from "../../../core/sides.ts";
import { writeTimeControl } from "../../../game/time-control.ts";
import { usePage, useWords } from "../frame/page.tsx";
import { Checkbox, Fieldset, Radios, Select } from "./controls.tsx";
import { animalEntries, ClockSelect, LanguageSelect } from "./game-fields.tsx";
import { Dom } from "./layout.tsx";

export interface FormProps {
  readonly options: Options;
  onChange(changes: GivenOptions): void;
}

function Rules({ options, onChange }: FormProps): JSX.Element {
  const words = useWords();
  // The game's own widget keeps its state, and is made again only for rules that did not come from it.
  const widget = useRef({ rules: "", edition: 0, onChange }).current;
  const rules = writeRules(options.rules);
  if (rules !== widget.rules) widget.edition++;
  Object.assign(widget, { rules, onChange });
  const make = (): Node =>
    rulesFields(words, options.rules, (changed) => {
      widget.rules = writeRules(changed);
      widget.onChange({ rules: widget.rules });
    });
  return <Dom make={make} deps={[widget.edition]} />;
}

function Seating({ options: { opponent, level, side }, onChange }: FormProps): JSX.Element {
  const words = useWords();
  return (
    <>
      <Radios
        legend={words.say("new.opponent")}
        value={opponent}
        entries={[
          { value: "computer", label: words.say("seat.computer") },
          { value: "human", label: words.say("new.opponent.human") },
        ]}
        onChange={(opponent) => onChange({ opponent })}
      />
      {opponent === "computer" && (
        <div class="pair">
          <Select
            label={words.say("seat.computer")}
            value={String(level ?? 1)}
            entries={animalEntries(words)}
            onChange={(level) => onChange({ level })}
          />
          <Select
            label={words.say("new.side")}
            value={side}
            entries={SIDES.map((value) => ({ value, label: words.say(`side.${value}`) }))}
            onChange={(side) => onChange({ side })}
          />
        </div>
      )}
    </>
  );
}

function Opening({ options: { lesson, puzzle }, onChange }: FormProps): JSX.Element {
  const words = useWords();
  const lessons = LESSON_IDS.map((value) => ({ value, label: words.say(`lesson.${value}`) }));
  return (
    <Select<string>
      label={words.say("teachers.open-on")}
      value={lesson ?? puzzle ?? ""}
      entries={[
        { value: "", label: words.say("teachers.open-on.game") },
        { value: "daily", label: words.say("puzzle.daily") },
        { label: words.say("learn.lessons"), entries: lessons },
      ]}
      onChange={(value) =>
        onChange(value === "daily" ? { puzzle: value, lesson: "" } : { puzzle: "", lesson: value })
      }
    />
  );
}

function LanguagesOffered({ options: { languages: offered }, onChange }: FormProps): JSX.Element {
  const { words, languages } = usePage();
  const offer = (code: string, isOffered: boolean): void => {
    const codes = languages.map((one) => one.code);
    onChange({ languages: codes.filter((one) => (one === code ? isOffered : offered.includes(one))).join() });
  };
  return (
    <Fieldset legend={words.say("teachers.languages")}>
      <div class="pair">
        {languages.map(({ code, name }) => (
          <Checkbox
            label={name}
            lang={code}
            checked={offered.includes(code)}
            // The last language cannot be taken away.
            disabled={offered.join() === code}
            onChange={(isOffered) => offer(code, isOffered)}
          />
        ))}
      </div>
    </Fieldset>
  );
}

interface SwitchProps extends FormProps {
  readonly name: "kiosk" | "hints" | "sound" | "links" | "storage";
  readonly label: string;
}

export function Switch({ options, onChange, name, label }: SwitchProps): JSX.Element {
  return (
    <Checkbox
      label={label}
      checked={options[name]}
      onChange={(on) => onChange({ [name]: on ? "on" : "off" })}
    />
  );
}

/** `children` stand first among the choices that are folded away. */
export function GameForm({
  children,
  ...props
}: FormProps & { readonly children?: JSX.Element }): JSX.Element {
  const words = useWords();
  const { options, onChange } = props;
  const pieces = PIECES.map((value) => ({
    value,
    label: words.say(value === "cows" ? "seat.herd" : "settings.pieces.stones"),
  }));
  return (
    <>
      <Rules {...props} />
      <Seating {...props} />
      <LanguageSelect value={options.lang ?? ""} onChange={(lang) => onChange({ lang })} />
      <Opening {...props} />
      <details class="more">
        <summary>{words.say("teachers.more")}</summary>
        {children}
        <Select
          label={words.say("settings.pieces")}
          value={options.pieces}
          entries={pieces}
          onChange={(pieces) => onChange({ pieces })}
        />
        <ClockSelect
          value={options.clock ? writeTimeControl(options.clock) : ""}
          onChange={(clock) => onChange({ clock })}
        />
        <small>{words.say("terms.clock.help")}</small>
        <Switch {...props} name="hints" label={words.say("teachers.hints")} />
        <Switch {...props} name="sound" label={words.say("tool.sound")} />
        <LanguagesOffered {...props} />
      </details>
    </>
  );
}
