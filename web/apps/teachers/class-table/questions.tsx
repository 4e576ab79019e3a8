// What only the teacher can say about the names in a class table.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameSet } from "../../../classroom/class-list/names.ts";
import { asNamesakes, asOnePupil, namesInDoubt, withName } from "../../../classroom/class-table.ts";
import type { AssignmentsProps } from "../assignments/use-assignments.ts";
import { useWords } from "../frame/page.tsx";
import { Button, type Entry, Select } from "../widgets/controls.tsx";

/** Codes that differ under one name stand side by side until this is answered. */
export function Doubts({ list }: AssignmentsProps): JSX.Element {
  const words = useWords();
  return (
    <>
      {namesInDoubt(list.current).map((name) => (
        <div key={name} class="action warning">
          <p>{words.say("inbox.doubt.ask", { name })}</p>
          <Button onClick={() => list.change((table) => asOnePupil(table, name))}>
            {words.say("inbox.one-pupil")}
          </Button>
          <Button onClick={() => list.change((table) => asNamesakes(table, name))}>
            {words.say("inbox.namesakes")}
          </Button>
        </div>
      ))}
    </>
  );
}

interface StrangerProps {
  readonly name: string;
  readonly entries: readonly Entry[];
  onKnown(name: string): void;
}

/** It waits for a press, because the arrow keys choose each entry that they pass. */
function Stranger({ name, entries, onKnown }: StrangerProps): JSX.Element {
  const words = useWords();
  const [chosen, choose] = useState("");
  const value = entries.some((entry) => entry.value === chosen) ? chosen : "";
  return (
    <div class="stranger">
      <Select label={words.say("inbox.who", { name })} value={value} entries={entries} onChange={choose} />
      <Button disabled={!value} onClick={() => onKnown(value)}>
        {words.say("teachers.list.same")}
      </Button>
    </div>
  );
}

interface StrangersProps extends AssignmentsProps {
  readonly pupils: readonly string[];
  readonly missing: readonly string[];
}

/** "Thabo" may be the "Thabo Dlamini" who seems not to have handed in. */
export function Strangers({ list, pupils, missing }: StrangersProps): JSX.Element | null {
  const words = useWords();
  const listed = new NameSet(pupils);
  // Two rows of one name cannot be told apart here until they are numbered.
  const inDoubt = new NameSet(namesInDoubt(list.current));
  const strangers = list.current.handIns.filter(({ name }) => !listed.has(name) && !inDoubt.has(name));
  if (strangers.length === 0 || missing.length === 0) return null;
  const entries = [{ value: "", label: "…" }, ...missing.map((name) => ({ value: name, label: name }))];
  return (
    <details class="warning">
      <summary>{words.say("inbox.strangers", { number: strangers.length })}</summary>
      <div class="stack">
        {strangers.map((row) => (
          <Stranger
            key={`${row.name} ${row.done}`}
            name={row.name}
            entries={entries}
            onKnown={(name) => list.change((table) => withName(table, row, name))}
          />
        ))}
      </div>
    </details>
  );
}
