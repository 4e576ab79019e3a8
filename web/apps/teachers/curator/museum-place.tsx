import type { JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import { LONGEST_HEADING, readOptions } from "../../../content/read-options.ts";
import { MOST } from "../../../content/story/exhibit.ts";
import { GAME_FILE } from "../frame/built.ts";
import { usePage, useWatched, useWords } from "../frame/page.tsx";
import { DownloadButton, WebsiteCards } from "../take-away/cards.tsx";
import { Checkbox, FileButton, Radios, TextField } from "../widgets/controls.tsx";
import { IdleSelect } from "../widgets/game-fields.tsx";
import { GameForm } from "../widgets/game-form.tsx";
import { Step } from "../widgets/layout.tsx";
import { Preview } from "../widgets/preview.tsx";
import { CardFields } from "./card-fields.tsx";
import { ColourFields } from "./colour-fields.tsx";
import { checkColours } from "./colours.ts";
import {
  attributesOf,
  DRAFT_FORMAT,
  type Draft,
  type DraftProps,
  draftInPage,
  FRESH_DRAFT,
  gameIn,
  isPinFine,
  SCREEN_NAMES,
  SCREENS,
  websiteAttributes,
} from "./draft.ts";
import { MOST_MEGABYTES, PictureField } from "./picture-field.tsx";

const DRAFT = "exhibit-draft";
const LAUNCH_LINES = {
  Chromium: `chromium --kiosk --disable-pinch --overscroll-history-navigation=0 ${GAME_FILE}`,
  "Edge, Windows": `start msedge --kiosk "file:///C:/exhibit/${GAME_FILE}" --edge-kiosk-type=fullscreen --no-first-run`,
};

function useDraft(): DraftProps & { readonly isStored: boolean } {
  const { store, choices } = usePage();
  const stored = useWatched(store).read(DRAFT, DRAFT_FORMAT);
  const chosen = gameIn(useWatched(choices).attributes);
  const whole = (draft: Draft | null): Draft => ({ ...(draft ?? FRESH_DRAFT), game: draft?.game ?? chosen });
  return {
    draft: whole(stored),
    isStored: !!stored,
    onChange: (edit) =>
      store.update(DRAFT, DRAFT_FORMAT, (now) => ({
        ...whole(now),
        ...(typeof edit === "function" ? edit(whole(now)) : edit),
      })),
  };
}

function LookFields(props: DraftProps): JSX.Element {
  const words = useWords();
  const { draft, onChange } = props;
  return (
    <>
      <Radios
        legend={words.say("curator.screen")}
        value={draft.screen}
        entries={SCREEN_NAMES.map((value) => ({ value, label: words.say(`curator.screen.${value}`) }))}
        onChange={(screen) => onChange({ screen })}
      />
      <TextField
        label={words.say("teachers.heading")}
        value={draft.heading}
        most={LONGEST_HEADING}
        onChange={(heading) => onChange({ heading })}
      />
      <TextField
        label={words.say("curator.credit")}
        value={draft.credit}
        most={MOST.credit}
        onChange={(credit) => onChange({ credit })}
      />
      <PictureField kind="logo" value={draft.logo} onChange={(logo) => onChange({ logo })} />
      <ColourFields {...props} />
    </>
  );
}

function StaffFields({
  draft,
  onChange,
  pinBox,
}: DraftProps & { readonly pinBox: Ref<HTMLInputElement> }): JSX.Element {
  const words = useWords();
  return (
    <>
      <IdleSelect value={String(draft.idle)} onChange={(idle) => onChange({ idle: Number(idle) })} />
      <Checkbox
        label={words.say("curator.counting")}
        checked={draft.counting}
        onChange={(counting) => onChange({ counting })}
      />
      <label class="field">
        <b>{words.say("curator.pin")}</b>
        <input
          ref={pinBox}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={draft.pin}
          onInput={({ currentTarget }) => onChange({ pin: currentTarget.value.trim() })}
        />
      </label>
      <p role="status" class="fails">
        {!isPinFine(draft) && words.say("curator.pin.wrong")}
      </p>
      <small>{words.say("curator.staff.help")}</small>
    </>
  );
}

/** Where a curator makes an exhibit: its look, its game, its cards and its staff screen. */
export function MuseumPlace(): JSX.Element {
  const { words, languages } = usePage();
  const { isStored, ...props } = useDraft();
  const { draft, onChange } = props;
  const pinBox = useRef<HTMLInputElement>(null);
  const attributes = attributesOf(draft);
  const { options } = readOptions(
    attributes,
    languages.map(({ code }) => code),
  );
  const checkPin = (): string | null => {
    if (isPinFine(draft)) return null;
    pinBox.current?.focus();
    return words.say("curator.pin.wrong");
  };
  const reopen = async (file: File): Promise<string | null> => {
    const opened = draftInPage(await file.text());
    if (!opened) return words.say("list.unreadable", { name: file.name });
    if (!isStored || confirm(words.say("curator.replace", { name: file.name }))) onChange(opened);
    return null;
  };
  return (
    <>
      <Step kind="choose" title={words.say("curator.look")}>
        <LookFields {...props} />
      </Step>
      <Step kind="try" title={words.say("teachers.preview")}>
        <Preview attributes={attributesOf({ ...draft, counting: false })} screen={SCREENS[draft.screen]} />
      </Step>
      <Step kind="game-options" title={words.say("teachers.choose")}>
        <GameForm
          options={options}
          onChange={(changes) => onChange(({ game }) => ({ game: { ...game, ...changes } }))}
        />
      </Step>
      <Step kind="take" title={words.say("curator.cards")}>
        <CardFields {...props} />
      </Step>
      <Step kind="staff" title={words.say("curator.staff")}>
        <StaffFields {...props} pinBox={pinBox} />
      </Step>
      <Step kind="install" title={words.say("teachers.take")}>
        <div class="card">
          <p>{words.say("curator.file.help")}</p>
          {Object.entries(LAUNCH_LINES).map(([browser, line]) => (
            <div>
              <small>{browser}</small>
              <code>{line}</code>
            </div>
          ))}
          <small>{words.say("curator.edge")}</small>
          {checkColours(draft.colours).some(({ passes }) => !passes) && (
            <p class="warning">{words.say("curator.contrast.poor")}</p>
          )}
          <DownloadButton way="file" attributes={attributes} check={checkPin} />
        </div>
        <div class="action">
          <FileButton
            label={words.say("curator.reopen")}
            accept=".html"
            mostMegabytes={MOST_MEGABYTES}
            onFile={reopen}
          />
        </div>
      </Step>
      <WebsiteCards attributes={websiteAttributes(draft)} />
    </>
  );
}
