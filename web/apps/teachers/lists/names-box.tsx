import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { entrantsOf, isPastedAgain } from "../../../classroom/class-list/class-list.ts";
import { LONGEST_LIST, MOST_ROWS, type Row, readGrid } from "../../../classroom/class-list/grid.ts";
import { type Sheet, sheetsIn } from "../../../classroom/class-list/open-file.ts";
import { LONGEST_NAME } from "../../../platform/names.ts";
import { useWords } from "../frame/page.tsx";
import { Button, Checkbox, FileButton, Radios, Select } from "../widgets/controls.tsx";
import { countRows, NameGrid } from "./name-grid.tsx";
import { useReading } from "./use-reading.ts";

const MOST_MEGABYTES = 2;

export interface NamesBoxProps {
  /** The names that are in already. */
  readonly present: readonly string[];
  readonly most: number;
  readonly tooMany: string;
  addLabel(count: number): string;
  /** Gets the new names, which differ from each other and from those present, and then all that the list has. */
  onAdd(fresh: string[], all: string[]): void;
  /** Lists that one press brings up, beside those that are pasted or opened. */
  readonly offered?: readonly Sheet[];
  /** What stands before the button that adds these names. */
  terms?(all: string[]): ComponentChildren;
}

/** Shows what is made of a list, and asks about namesakes, before any name is added. */
function Found(props: NamesBoxProps & { readonly grid: readonly Row[] }): JSX.Element {
  const { grid, present, most, tooMany, addLabel, onAdd, terms } = props;
  const words = useWords();
  const reading = useReading(grid);
  const [answers, setAnswers] = useState<ReadonlyMap<string, string>>(new Map());
  const given = reading.rows.flatMap(({ kind, names }) => (kind === "pupil" ? names : []));
  const asGiven = entrantsOf(given, present);
  const known = asGiven.filter(({ isKnown }) => isKnown).map(({ name }) => name);
  const usual = isPastedAgain(asGiven) ? "same" : "";
  const answerFor = (name = ""): string => answers.get(name) ?? usual;
  const entrants = entrantsOf(given, present, (at) => answerFor(asGiven[at]?.name) === "other");
  const all = entrants.map(({ name }) => name);
  const fresh = entrants.filter(({ isKnown }) => !isKnown).map(({ name }) => name);
  const long = given.find((name) => name.length > LONGEST_NAME);
  const problem = long
    ? words.say("desk.long-name", { name: long.slice(0, 30), most: LONGEST_NAME })
    : present.length + fresh.length > most && tooMany;
  const isAnswered = known.every((name) => answerFor(name));
  return (
    <>
      <p role="status">
        <b>{countRows(words, reading.rows)}</b>
      </p>
      <small>{words.say("teachers.list.help")}</small>
      <NameGrid {...reading} />
      {reading.columns.length > 1 && (
        <Checkbox
          label={words.say("teachers.list.apart")}
          checked={reading.areLists}
          onChange={reading.onLists}
        />
      )}
      {known.length > 0 && (
        <details open={!usual}>
          <summary>{words.say("teachers.list.known", { number: known.length })}</summary>
          <div class="stack">
            {known.map((name) => (
              <Radios
                key={name}
                legend={words.say("teachers.list.namesake", { name })}
                value={answerFor(name)}
                entries={[
                  { value: "same", label: words.say("teachers.list.same") },
                  { value: "other", label: words.say("teachers.list.another") },
                ]}
                onChange={(answer) => setAnswers(new Map(answers).set(name, answer))}
              />
            ))}
          </div>
        </details>
      )}
      <p role="alert" class="warning">
        {problem}
      </p>
      {terms?.(all)}
      <Button
        look="primary"
        disabled={!!problem || !isAnswered || fresh.length === 0}
        onClick={() => onAdd(fresh, all)}
      >
        {addLabel(fresh.length)}
      </Button>
    </>
  );
}

/** Takes a list of names that is pasted, typed or opened from a spreadsheet. */
export function NamesBox({ offered = [], ...props }: NamesBoxProps): JSX.Element {
  const words = useWords();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [opened, setOpened] = useState({ sheets: [] as readonly Sheet[], at: 0 });
  const isTooLong = text.length > LONGEST_LIST;
  const pasted = useMemo(() => readGrid(isTooLong ? "" : text), [text]);
  const sheet = opened.sheets[opened.at];
  const grid = sheet?.grid ?? pasted;
  const show = (text: string, sheets: readonly Sheet[] = []): void => {
    setText(text);
    setOpened({ sheets, at: 0 });
  };
  const open = async (file: File): Promise<string | null> => {
    const sheets = await sheetsIn(file).catch(() => []);
    if (sheets.length === 0) return words.say("teachers.list.unreadable", { name: file.name });
    show("", sheets);
    return null;
  };
  const add = (fresh: string[], all: string[]): void => {
    props.onAdd(fresh, all);
    show("");
    box.current?.focus();
  };
  const problem = isTooLong
    ? words.say("list.too-long", { most: LONGEST_LIST })
    : grid.length > MOST_ROWS && words.say("teachers.list.too-many-rows", { most: MOST_ROWS });
  return (
    <div class="stack names-box">
      <label class="field">
        <b>{words.say("desk.paste")}</b>
        <textarea
          ref={box}
          rows={4}
          spellcheck={false}
          placeholder={words.say("desk.paste.help")}
          value={text}
          onInput={({ currentTarget }) => show(currentTarget.value)}
        />
      </label>
      <div class="actions">
        {offered.map((one) => (
          <Button icon="people" onClick={() => show("", [one])}>
            {one.name}
          </Button>
        ))}
        <FileButton
          label={words.say("teachers.list.open")}
          accept=".xlsx,.csv,.tsv,.txt"
          mostMegabytes={MOST_MEGABYTES}
          onFile={open}
        />
      </div>
      {opened.sheets.length > 1 && (
        <Select
          label={words.say("teachers.list.sheet")}
          value={String(opened.at)}
          entries={opened.sheets.map(({ name }, at) => ({ value: String(at), label: name }))}
          onChange={(at) => setOpened({ ...opened, at: Number(at) })}
        />
      )}
      <p role="alert" class="warning">
        {problem}
      </p>
      {!problem && grid.length > 0 && <Found key={sheet} {...props} grid={grid} onAdd={add} />}
    </div>
  );
}
