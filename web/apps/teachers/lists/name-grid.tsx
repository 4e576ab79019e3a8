import type { JSX } from "preact";
import type { Row } from "../../../classroom/class-list/grid.ts";
import type { RowKind } from "../../../classroom/class-list/guess.ts";
import type { Words } from "../../../i18n/words.ts";
import { useWords } from "../frame/page.tsx";

export interface ReadRow extends Row {
  readonly kind: RowKind;
  /** What the chosen columns spell, whatever its kind. */
  readonly names: readonly string[];
}

/** "20 rows: 19 pupils, 1 heading". */
export function countRows(words: Words, rows: readonly ReadRow[]): string {
  const of = (kind: RowKind): ReadRow[] => rows.filter((row) => row.kind === kind);
  const [headings, others] = [of("heading").length, of("other").length];
  const parts = [
    words.say("teachers.list.pupils", { count: of("pupil").flatMap(({ names }) => names).length }),
    headings > 0 && words.say("teachers.list.headings", { count: headings }),
    others > 0 && words.say("teachers.list.others", { count: others }),
  ];
  return `${words.say("teachers.list.rows", { count: rows.length })}: ${parts.filter(Boolean).join(", ")}`;
}

interface NameGridProps {
  readonly rows: readonly ReadRow[];
  /** Those that make the name. */
  readonly columns: readonly number[];
  onColumn(at: number, isChosen: boolean): void;
  onRow(at: number, isPupil: boolean): void;
}

/** Every row of a list as it came, beside what is made of it. */
export function NameGrid({ rows, columns, onColumn, onRow }: NameGridProps): JSX.Element {
  const words = useWords();
  const [{ cells: first = [] } = {}] = rows;
  // A single column is the name, so it is not shown twice.
  const shown = first.length > 1 ? first.map((_, at) => at) : [];
  const marked = (at: number): string | undefined => (columns.includes(at) ? "chosen" : undefined);
  const heading = (at: number): JSX.Element => {
    const letter = String.fromCharCode(65 + at);
    return (
      <th scope="col" class={marked(at)}>
        <label class="choice">
          <input
            type="checkbox"
            checked={columns.includes(at)}
            aria-label={words.say("teachers.list.column", { letter })}
            onChange={({ currentTarget }) => onColumn(at, currentTarget.checked)}
          />
          {letter}
        </label>
      </th>
    );
  };
  const line = ({ kind, names, cells }: ReadRow, nth: number): JSX.Element => (
    <tr class={kind}>
      <th scope="row">
        <label class="choice">
          <input
            type="checkbox"
            checked={kind === "pupil"}
            disabled={names.length === 0}
            onChange={({ currentTarget }) => onRow(nth, currentTarget.checked)}
          />
          <span>
            {names.join(" · ") || (shown.length === 0 && cells[0])}{" "}
            {kind !== "pupil" && <small>{words.say(`teachers.list.${kind}`)}</small>}
          </span>
        </label>
      </th>
      {shown.map((at) => (
        <td class={marked(at)}>{cells[at]}</td>
      ))}
    </tr>
  );
  return (
    <div class="name-grid scrolls">
      <table>
        <thead>
          <tr>
            <th scope="col">{words.say("list.name")}</th>
            {shown.map(heading)}
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
      </table>
    </div>
  );
}
