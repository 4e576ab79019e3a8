// Takes pasted text into a class table, and says what became of every code and line.

import { assignmentIn, type ClassTable, type Taken, takeHandIn } from "./class-table.ts";
import { type FoundCode, findCodes } from "./find-codes.ts";
import { type HandIn, isFromNewerVersion, readCode } from "./hand-in-code.ts";

export const LONGEST_PASTE = 50_000;

export type Verdict =
  | { readonly kind: Taken; readonly handIn: HandIn }
  | { readonly kind: "mistyped" | "newer" }
  /** `other` is the teacher's assignment that it is for, if any is. */
  | { readonly kind: "other-assignment"; readonly other: ClassTable | undefined };

export type Finding = Verdict & {
  /** The lines that hold the code and its name, or where the name seems to be. */
  readonly source: string;
  /** Whether the code stands beside other words, such as a friend's name, than the name that it was made with. */
  readonly isMisplaced: boolean;
};

export interface Collected {
  readonly table: ClassTable;
  readonly findings: readonly Finding[];
  readonly linesWithoutCode: readonly string[];
  /** The lines of the codes that did not go in, to be corrected. */
  readonly leftOver: string;
}

const REFUSED = ["mistyped", "newer", "other-assignment", "full"];

export const isRefused = ({ kind }: Verdict): boolean => REFUSED.includes(kind);

/** Takes the hand-ins of earlier findings into the table as it is now. */
export function withFindings(
  table: ClassTable,
  findings: readonly Finding[],
  pupils: readonly string[],
): ClassTable {
  return findings.reduce(
    (all, one) => ("handIn" in one ? takeHandIn(all, one.handIn, pupils).table : all),
    table,
  );
}

export function collect(
  text: string,
  before: ClassTable,
  others: readonly ClassTable[] = [],
  pupils: readonly string[] = [],
): Collected {
  const lines = text.replace(/\p{Cf}/gu, "").split(/\r\n|[\r\n\u2028]/);
  const assignment = assignmentIn(before);
  const elsewhere = others.map(assignmentIn);
  let table = before;

  const judge = ({ code, name }: FoundCode): Verdict => {
    if (!name) return { kind: "mistyped" };
    if (isFromNewerVersion(code)) return { kind: "newer" };
    const done = readCode(assignment, code);
    if (!done)
      return { kind: "other-assignment", other: others[elsewhere.findIndex((one) => readCode(one, code))] };
    const result = takeHandIn(table, { name, done }, pupils);
    table = result.table;
    return { kind: result.taken, handIn: { name, done } };
  };

  const codes = findCodes(lines, [assignment, ...elsewhere], pupils);
  const withCodes = new Set(codes.map(({ line }) => line));
  const [accounted, refused] = [new Set(withCodes), new Set<number>()];
  const findings = codes.map((found) => {
    const { line, name, isAlone } = found;
    const nameLine = name ? found.nameLine : isAlone ? line - 1 : line;
    const own =
      nameLine < 0 || withCodes.has(nameLine) ? [line] : [Math.min(line, nameLine), Math.max(line, nameLine)];
    const verdict = judge(found);
    for (const at of own) (isRefused(verdict) ? refused : accounted).add(at);
    const source = own.map((at) => lines[at]?.trim()).join(" ");
    return { ...verdict, source, isMisplaced: !!name && !isAlone && nameLine !== line };
  });
  return {
    table,
    findings,
    linesWithoutCode: lines.filter((line, at) => line.trim() && !accounted.has(at) && !refused.has(at)),
    leftOver: lines.filter((_, at) => refused.has(at)).join("\n"),
  };
}
