// An assignment as its teacher keeps it, with what the class has handed in.

import { LESSON_IDS } from "../content/lesson-ids.ts";
import { type Format, isRecord } from "../platform/storage/format.ts";
import { MOST_PUPILS } from "./class-list/class-list.ts";
import { answersTo, byName, distinctName, isSameName, NameSet } from "./class-list/names.ts";
import type { HandIn } from "./hand-in-code.ts";
import {
  type Assignment,
  assignmentOf,
  gradeOf,
  readTasks,
  stepsIn,
  sum,
  type Task,
  USUAL_TASKS,
} from "./tasks.ts";

/** Two rows of one name wait for the teacher to say whether they are one pupil. */
export interface TableRow extends HandIn {
  /** The other hand-ins that are this row's: earlier ones, and its own under the name that was typed. */
  readonly also?: readonly HandIn[];
}

export interface ClassTable {
  readonly title: string;
  /** These three are the game's options `assignment`, `rules` and `lang`. */
  readonly tasks: string;
  readonly rules: string;
  readonly lang: string;
  readonly hints: boolean;
  readonly handIns: readonly TableRow[];
}

export function newClassTable(rules: string, lang: string): ClassTable {
  return { title: "", tasks: USUAL_TASKS, rules, lang, hints: true, handIns: [] };
}

export function tasksOf({ tasks }: Pick<ClassTable, "tasks">): Task[] {
  const read = readTasks(tasks, LESSON_IDS);
  return "wrong" in read ? [] : read;
}

export const assignmentIn = (table: ClassTable): Assignment => assignmentOf(tasksOf(table), table);

export function gradeIn(tasks: readonly Task[], { done }: HandIn): number {
  return gradeOf(sum(done), sum(tasks.map(stepsIn)));
}

export const CLASS_TABLE_FORMAT: Format<ClassTable> = {
  version: 1,
  parse({ title, tasks, rules, lang, hints, handIns }) {
    if (typeof title !== "string" || typeof tasks !== "string" || typeof rules !== "string") return null;
    const read = readTasks(tasks, LESSON_IDS);
    if ("wrong" in read || typeof lang !== "string" || typeof hints !== "boolean") return null;
    const fits = (done: unknown): boolean =>
      Array.isArray(done) &&
      done.length === read.length &&
      read.every((task, at) => Number.isInteger(done[at]) && done[at] >= 0 && done[at] <= stepsIn(task));
    const areRows = (rows: unknown): rows is TableRow[] =>
      Array.isArray(rows) &&
      rows.every(
        (row) => isRecord(row) && typeof row.name === "string" && fits(row.done) && areRows(row.also ?? []),
      );
    return areRows(handIns) && handIns.length <= MOST_PUPILS
      ? { title, tasks, rules, lang, hints, handIns }
      : null;
  },
};

const handInsOf = ({ name, done, also = [] }: TableRow): HandIn[] => [{ name, done }, ...also];
const isSame = (one: HandIn, other: HandIn): boolean =>
  one.done.join() === other.done.join() && isSameName(one.name, other.name);
const covers = (one: HandIn, other: HandIn): boolean =>
  one.done.every((steps, at) => steps >= (other.done[at] ?? 0));
const renamed = (row: TableRow, name: string): TableRow =>
  name === row.name ? row : { name, done: row.done, also: handInsOf(row) };

function withRows(table: ClassTable, gone: readonly TableRow[], added: readonly TableRow[]): ClassTable {
  return {
    ...table,
    handIns: [...table.handIns.filter((row) => !gone.includes(row)), ...added].sort(byName),
  };
}

function rowsNamed({ handIns }: ClassTable, name: string): TableRow[] {
  const wanted = new NameSet([name]);
  return handIns.filter((row) => wanted.has(row.name));
}

/** The rows of this name are one pupil's. The one with most done stands. */
export function asOnePupil(table: ClassTable, name: string): ClassTable {
  const rows = rowsNamed(table, name).sort((one, other) => sum(other.done) - sum(one.done));
  const [best, ...also] = rows.flatMap(handInsOf);
  return best ? withRows(table, rows, [{ ...best, also }]) : table;
}

/** The rows of this name are namesakes', and are numbered. */
export function asNamesakes(table: ClassTable, name: string): ClassTable {
  const taken = new NameSet(table.handIns.map((row) => row.name));
  const later = rowsNamed(table, name).slice(1);
  const numbered = later.map((row) => {
    const own = distinctName(row.name, taken);
    taken.add(own);
    return renamed(row, own);
  });
  return withRows(table, later, numbered);
}

/** For a namesake whose work, and so whose code, is the same as another's. */
export function withNamesake(table: ClassTable, handIn: HandIn): ClassTable {
  const name = distinctName(
    handIn.name,
    table.handIns.map((row) => row.name),
  );
  return table.handIns.length < MOST_PUPILS ? withRows(table, [], [renamed(handIn, name)]) : table;
}

/** Gives a row the name that the class list has for its pupil. */
export function withName(table: ClassTable, row: HandIn, name: string): ClassTable {
  const rows = table.handIns.filter((one) => isSame(one, row));
  return withRows(
    table,
    rows,
    rows.map((one) => renamed(one, name)),
  );
}

export function withoutRow(table: ClassTable, row: HandIn): ClassTable {
  return withRows(
    table,
    table.handIns.filter((one) => isSame(one, row)),
    [],
  );
}

/** The names that more than one row has. */
export function namesInDoubt({ handIns }: ClassTable): string[] {
  const [seen, asked] = [new NameSet(), new NameSet()];
  return handIns.flatMap(({ name }) => {
    const isInDoubt = seen.has(name) && !asked.has(name);
    (isInDoubt ? asked : seen).add(name);
    return isInDoubt ? [name] : [];
  });
}

/** "again" is the same pupil with other work, and "doubt" may be a namesake. */
export type Taken = "added" | "repeated" | "again" | "doubt" | "full";

/** A second code is taken for the same pupil's only if just one of `pupils` could sign so, and one code builds on the other. */
export function takeHandIn(
  table: ClassTable,
  handIn: HandIn,
  pupils: readonly string[],
): { readonly table: ClassTable; readonly taken: Taken } {
  const signer = new NameSet([handIn.name]);
  const rows = table.handIns.filter((row) => handInsOf(row).some(({ name }) => signer.has(name)));
  if (rows.flatMap(handInsOf).some((earlier) => isSame(earlier, handIn))) return { table, taken: "repeated" };
  if (table.handIns.length >= MOST_PUPILS) return { table, taken: "full" };
  const [row] = rows;
  const added = withRows(table, [], [renamed(handIn, row?.name ?? handIn.name)]);
  if (!row) return { table: added, taken: "added" };
  const listed = pupils.filter((pupil) => answersTo(pupil, handIn.name));
  const isOne = rows.length === 1 && listed.length === 1 && (covers(row, handIn) || covers(handIn, row));
  return isOne ? { table: asOnePupil(added, row.name), taken: "again" } : { table: added, taken: "doubt" };
}

/** The pupils of the class list from whom no code has come. */
export function pupilsMissing({ handIns }: ClassTable, pupils: readonly string[]): string[] {
  const handedIn = new NameSet(handIns.map(({ name }) => name));
  return pupils.filter((pupil) => !handedIn.has(pupil));
}
