import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOST_PUPILS } from "../../../classroom/class-list/class-list.ts";
import { assignmentIn, gradeIn, tasksOf, withNamesake } from "../../../classroom/class-table.ts";
import { type Collected, type Finding, isRefused } from "../../../classroom/collect.ts";
import type { AssignmentsProps } from "../assignments/use-assignments.ts";
import { useWords } from "../frame/page.tsx";
import { labelOf } from "../lists/list-bar.tsx";
import { Button } from "../widgets/controls.tsx";

const LONGEST_QUOTE = 120;

type FindingProps = AssignmentsProps & { readonly finding: Finding };

/** The end of a line, because that is where a chat has its code. */
const quote = (line: string): string =>
  `“${line.length > LONGEST_QUOTE ? "…" : ""}${line.slice(-LONGEST_QUOTE)}”`;

function Refusal({ list, finding }: FindingProps): JSX.Element {
  const words = useWords();
  const { kind, source } = finding;
  const wanted = "other" in finding && finding.other && assignmentIn(finding.other).fingerprint;
  const other = list.all.find(({ item }) => assignmentIn(item).fingerprint === wanted);
  const why = (): string => {
    if (other) return words.say("inbox.for", { name: labelOf(words, list.all, other) });
    if (kind === "newer") return words.say("open.newer-version");
    if (kind === "full") return words.say("inbox.full", { most: MOST_PUPILS });
    return words.say(kind === "mistyped" ? "inbox.mistyped" : "inbox.other-assignment");
  };
  return (
    <li class="warning">
      <small>{quote(source)}</small>
      <span>{why()}</span>
      {other && <Button onClick={() => list.open(other.id)}>{words.say("inbox.go-there")}</Button>}
    </li>
  );
}

function Receipt({ list, finding }: FindingProps): JSX.Element | null {
  const words = useWords();
  const [isNamesake, setNamesake] = useState(false);
  if (!("handIn" in finding)) return null;
  const { kind, handIn, source, isMisplaced } = finding;
  const addNamesake = (): void => {
    setNamesake(true);
    list.change((table) => withNamesake(table, handIn));
  };
  const remark = kind === "repeated" || kind === "again" || kind === "doubt" ? kind : null;
  return (
    <li class={isMisplaced ? "warning" : undefined}>
      {isMisplaced && <small>{quote(source)}</small>}
      <span>
        <b>{handIn.name}</b> {gradeIn(tasksOf(list.current), handIn)}%{" "}
        {isMisplaced && `${words.say("inbox.misplaced")} `}
        {remark && !isNamesake && words.say(`inbox.${remark}`)}
      </span>
      {kind === "repeated" && !isMisplaced && !isNamesake && (
        <Button onClick={addNamesake}>{words.say("teachers.list.another")}</Button>
      )}
    </li>
  );
}

/** What became of every code, with those that need the teacher first. Lines that held none are folded away. */
export function Findings(
  props: AssignmentsProps & Pick<Collected, "findings" | "linesWithoutCode">,
): JSX.Element {
  const words = useWords();
  const { list, findings, linesWithoutCode: lines } = props;
  const refused = findings.filter(isRefused);
  const isPlain = ({ kind, isMisplaced }: Finding): number => Number(kind === "added" && !isMisplaced);
  const taken = findings.filter((one) => !isRefused(one)).sort((one, other) => isPlain(one) - isPlain(other));
  const counts = { all: findings.length, taken: taken.length, refused: refused.length };
  return (
    <>
      <p role="status">{findings.length + lines.length > 0 && <b>{words.say("inbox.found", counts)}</b>}</p>
      {findings.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to scroll it
        <ul class="findings" tabIndex={0}>
          {refused.map((finding) => (
            <Refusal key={finding} list={list} finding={finding} />
          ))}
          {taken.map((finding) => (
            <Receipt key={finding} list={list} finding={finding} />
          ))}
        </ul>
      )}
      {lines.length > 0 && (
        <details>
          <summary>{words.say("inbox.other-lines", { number: lines.length })}</summary>
          <p class="other-lines">{lines.join("\n")}</p>
        </details>
      )}
    </>
  );
}
