import type { JSX } from "preact";
import { tasksOf } from "../../../classroom/class-table.ts";
import { gradedIn } from "../../../classroom/graded.ts";
import { taskNames } from "../../../classroom/task-names.ts";
import { LONGEST_HEADING } from "../../../content/read-options.ts";
import { THEMES } from "../../../platform/storage/settings.ts";
import { PlaceLink, usePage, useWatched, useWords } from "../frame/page.tsx";
import { DownloadCard, LinkCard, WebsiteCards } from "../take-away/cards.tsx";
import { Checkbox, Fieldset, Select, TextField } from "../widgets/controls.tsx";
import { IdleSelect } from "../widgets/game-fields.tsx";
import { type FormProps, GameForm, Switch } from "../widgets/game-form.tsx";
import { Step } from "../widgets/layout.tsx";
import { Preview } from "../widgets/preview.tsx";
import { Paper } from "./paper.tsx";

/** How the game stands in its page. An exhibit has fields of its own for these. */
function Surroundings(props: FormProps): JSX.Element {
  const words = useWords();
  const { options, onChange } = props;
  return (
    <>
      <TextField
        label={words.say("teachers.heading")}
        value={options.heading}
        most={LONGEST_HEADING}
        onChange={(heading) => onChange({ heading })}
      />
      <Select
        label={words.say("settings.theme")}
        value={options.theme}
        entries={THEMES.map((value) => ({ value, label: words.say(`settings.theme.${value}`) }))}
        onChange={(theme) => onChange({ theme })}
      />
      <Fieldset legend={words.say("teachers.museum")}>
        <Switch {...props} name="kiosk" label={words.say("teachers.kiosk")} />
        {options.kiosk && <IdleSelect value={String(options.idle)} onChange={(idle) => onChange({ idle })} />}
        <Checkbox
          label={words.say("teachers.tabletop")}
          checked={options.layout === "tabletop"}
          onChange={(on) => onChange({ layout: on ? "tabletop" : "upright" })}
        />
      </Fieldset>
      {!options.kiosk && (
        <>
          <Switch {...props} name="links" label={words.say("teachers.links")} />
          <Switch {...props} name="storage" label={words.say("teachers.storage")} />
        </>
      )}
    </>
  );
}

export function GamePlace(): JSX.Element {
  const { words, choices } = usePage();
  const { options, attributes } = useWatched(choices);
  const form: FormProps = { options, onChange: (changes) => choices.change(changes) };
  const graded = taskNames(words, tasksOf({ tasks: gradedIn((option) => attributes[option]) }));
  return (
    <>
      <Step kind="choose" title={words.say("teachers.choose")}>
        <GameForm {...form}>
          <Surroundings {...form} />
        </GameForm>
      </Step>
      <Step kind="try" title={words.say("teachers.preview")}>
        <Preview attributes={attributes} />
      </Step>
      <Step kind="take" title={words.say("teachers.take")}>
        <div class="cards">
          <LinkCard attributes={attributes} />
          <DownloadCard way="file" attributes={attributes} />
          <DownloadCard way="scorm" attributes={attributes}>
            <small>
              {words.say("teachers.graded", { tasks: graded.join(" · ") })}{" "}
              <PlaceLink to="assignment">{words.say("teachers.graded.change")}</PlaceLink>
            </small>
          </DownloadCard>
        </div>
      </Step>
      <Paper options={options} />
      <WebsiteCards attributes={attributes} />
    </>
  );
}
