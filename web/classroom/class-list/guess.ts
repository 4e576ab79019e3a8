// Guesses which columns make a name, and which rows are pupils. Each row is judged by how it fits the others, and
// none takes another out with it, so a wrong guess costs one row, which the teacher sees.

import { LEAST_CLASS } from "./class-list.ts";
import type { Row } from "./grid.ts";
import {
  isHeadingText,
  isOnlyMark,
  namesFamily,
  namesGiven,
  namesPupil,
  type Shape,
  shapeOf,
  withoutMark,
  wordsOf,
} from "./shapes.ts";

export type RowKind = "pupil" | "heading" | "other";

export interface NameColumns {
  /** In the order in which a name is said. */
  readonly columns: readonly number[];
  /** More than one where lists stand side by side. They share `columns` evenly. */
  readonly perRow: number;
}

interface Column {
  readonly at: number;
  readonly cells: readonly string[];
  /** That of most of the cells that are filled. */
  readonly shape: Shape;
  readonly isMostlyFilled: boolean;
  /** The share of its values that differ. */
  readonly variety: number;
  /** A few words over and over, such as a role or a gender. */
  readonly isCategory: boolean;
  readonly hasLongNames: boolean;
}

const count = <Item>(items: readonly Item[], is: (item: Item) => unknown): number => items.filter(is).length;
const most = <Item>(items: readonly Item[], is: (item: Item) => unknown): boolean =>
  count(items, is) * 2 > items.length;
const hasWords = ({ cells }: Row): boolean => cells.some((cell) => shapeOf(cell) === "words");

function columnsOf(grid: readonly Row[]): Column[] {
  // Titles and empty numbered rows would blur the picture.
  const sizes = grid.filter(hasWords).map(({ cells }) => count(cells, Boolean));
  const usualSize = sizes.sort((one, other) => one - other)[sizes.length >> 1] ?? 0;
  const body = grid.filter((row) => hasWords(row) && count(row.cells, Boolean) * 2 >= usualSize);
  return (grid[0]?.cells ?? []).map((_, at) => {
    const cells = body.map((row) => row.cells[at] ?? "");
    const values = cells.filter(Boolean);
    // On a tie the lowest row wins, because headings stand at the top.
    const shapes = values.map(shapeOf).reverse();
    const often = (shape: Shape): number => count(shapes, (other) => other === shape);
    const [shape = "empty"] = [...new Set(shapes)].sort((one, other) => often(other) - often(one));
    const below = new Set(values.slice(1)).size;
    return {
      at,
      cells,
      shape,
      isMostlyFilled: most(cells, Boolean),
      variety: new Set(values).size / Math.max(1, values.length),
      isCategory: shape === "words" && below > 0 && below <= 3 && below * 2 <= values.length - 1,
      hasLongNames: most(values, (cell) => wordsOf(cell).length > 1),
    };
  });
}

/** A surname beside the full name, or a login, adds nothing to it. */
function repeats(part: Column, whole: Column): boolean {
  return most(
    part.cells.map((cell, row) => [wordsOf(cell), wordsOf(whole.cells[row] ?? "")] as const),
    ([words, all]) => words.length > 0 && words.every((word) => all.includes(word)),
  );
}

function withoutRepeats([one, other]: readonly (Column | undefined)[]): Column[] {
  if (!one || !other) return [one ?? other ?? []].flat();
  return repeats(other, one) ? [one] : repeats(one, other) ? [other] : [one, other];
}

/** Names are words that mostly differ. Two such columns side by side are the two halves of a name. */
function byShape(columns: readonly Column[]): Column[] {
  const worded = columns.filter(({ shape, isMostlyFilled }) => shape === "words" && isMostlyFilled);
  const varied = worded.filter(({ isCategory }) => !isCategory);
  const first = varied.find(({ variety }) => variety >= 0.7) ?? varied[0] ?? worded[0];
  if (!first) return columns.slice(0, 1);
  const second = varied.find(
    ({ at, hasLongNames, variety }) =>
      Math.abs(at - first.at) === 1 && (!first.hasLongNames || (!hasLongNames && variety >= 0.7)),
  );
  return withoutRepeats(second && second.at < first.at ? [second, first] : [first, second]);
}

function byLabels(columns: readonly Column[], labels: readonly string[], guess: Column[]): Column[] {
  const labelled = (is: (label: string) => boolean): Column[] =>
    columns.filter(({ at, shape }) => shape === "words" && is(labels[at] ?? ""));
  // "Parent's name" is a name too, so a label that says nothing else comes first.
  const best = (is: (label: string) => boolean): Column | undefined =>
    labelled((label) => is(label) && isHeadingText(label))[0] ??
    labelled(is).find((one) => guess.includes(one));
  const given = best(namesGiven) ?? best((label) => namesPupil(label) && !namesFamily(label));
  const family = best(namesFamily);
  if (given && (family || given.hasLongNames || !guess.includes(given)))
    return withoutRepeats([given, family]);
  return family && guess.includes(family) ? [...guess.filter((one) => one !== family), family] : guess;
}

/**
 * The offsets at which the first list's columns stand again: after a gap, numbers or other full names, or under the
 * same label. Beside a column that is labelled as the pupils', one with another label holds parents or teachers.
 */
function repeatsOfList(columns: readonly Column[], labels: readonly string[], name: Column[]): number[] {
  const places = name.map(({ at }) => at);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return columns.flatMap((_, offset) => {
    if (first + offset <= last) return [];
    const isAlike = name.every(({ at, hasLongNames }) => {
      const twin = columns[at + offset];
      return twin?.shape === "words" && !twin.isCategory && twin.hasLongNames === hasLongNames;
    });
    const before = columns[first + offset - 1];
    const isSetApart =
      before?.shape === "empty" ||
      (before?.shape === "number" && columns[first - 1]?.shape === "number") ||
      (name.length === 1 && name[0]?.hasLongNames && before?.hasLongNames);
    const isLabelled = [namesGiven, namesFamily, namesPupil].some((is) => is(labels[first] ?? ""));
    const isLabelledAlike = places.every((at) => labels[at] && labels[at] === labels[at + offset]);
    return isAlike && (isLabelledAlike || (isSetApart && !isLabelled)) ? [offset] : [];
  });
}

export function guessColumns(grid: readonly Row[]): NameColumns {
  const columns = columnsOf(grid);
  const shaped = byShape(columns);
  const kinds = guessRows(grid, { columns: shaped.map(({ at }) => at), perRow: 1 });
  const labels = grid[kinds.lastIndexOf("heading", Math.max(0, kinds.indexOf("pupil")))]?.cells ?? [];
  const name = byLabels(columns, labels, shaped);
  const offsets = [0, ...repeatsOfList(columns, labels, name)];
  return { columns: offsets.flatMap((offset) => name.map(({ at }) => at + offset)), perRow: offsets.length };
}

/** Ticks or unticks a column. Columns of full names are lists side by side. */
export function withColumn(
  grid: readonly Row[],
  before: NameColumns,
  at: number,
  isChosen: boolean,
): NameColumns {
  const columns = [...before.columns.filter((other) => other !== at), ...(isChosen ? [at] : [])];
  const all = columnsOf(grid);
  const hasFullName = (one: number): boolean => !!all[one]?.hasLongNames;
  const areLists = before.perRow > 1 && before.perRow === before.columns.length;
  return asLists(columns, areLists || columns.every(hasFullName));
}

/** Columns that are each a list of pupils, or else the parts of one name. */
export function asLists(columns: readonly number[], areLists: boolean): NameColumns {
  return { columns, perRow: areLists ? Math.max(1, columns.length) : 1 };
}

/** For each pupil of a row, the columns of their name. */
function groupsOf({ columns, perRow }: NameColumns): number[][] {
  const size = columns.length / perRow;
  const sorted = [...columns].sort((one, other) => one - other);
  return Array.from({ length: perRow }, (_, group) =>
    columns.filter((at) => Math.floor(sorted.indexOf(at) / size) === group),
  );
}

/** Whether a cell is unlike the rest of a column that holds numbers, letters or a few words over and over. */
function standsOut(cell: string, { shape, isCategory, cells }: Column): boolean {
  if (!isCategory) return /\p{L}/u.test(cell) && shapeOf(cell) !== shape;
  return cells.every((other) => !other || (other === cell) === (count(cells, (one) => one === other) === 1));
}

/** How each row differs from the others. */
function signsIn(grid: readonly Row[], chosen: NameColumns) {
  const [group = []] = groupsOf(chosen);
  const all = columnsOf(grid);
  const others = all.filter(({ at, isMostlyFilled }) => isMostlyFilled && !chosen.columns.includes(at));
  const telling = others.filter(({ shape, isCategory }) => shape !== "words" || isCategory);
  const lengthOf = ({ cells }: Row): number => group.flatMap((at) => wordsOf(cells[at] ?? "")).length;
  const lengths = grid.flatMap((row) => (!row.opensBlock && lengthOf(row)) || []);
  const areMostLong = most(lengths, (length) => length > 1);
  const areAllLong = lengths.length > 2 && !lengths.includes(1);
  // A few latecomers have no title over them.
  const areWords = grid.length >= LEAST_CLASS && group.every((at) => all[at]?.shape === "words");
  const isMarked = ({ cells: [first = ""] }: Row): boolean => withoutMark(first) !== first;
  const areMarked = most(grid, isMarked);
  return grid.map((row, nth) => {
    const { cells, opensBlock } = row;
    const parts = chosen.columns.flatMap((at) => cells[at] || []).filter((part) => !isOnlyMark(part));
    const numbers = telling.filter(
      ({ at, shape }) => shape === "number" && shapeOf(cells[at] ?? "") === shape,
    );
    const told = telling.filter(({ at }) => cells[at]);
    const isShort = areMostLong && lengthOf(row) === 1;
    return {
      text: cells.join(),
      opensBlock,
      hasNoName: !parts.some((part) => /[\p{L}\d]/u.test(part)) || parts.some((part) => part.includes(":")),
      /** It lacks most of what the other rows have beside a name. */
      isBare: others.length > 0 && most(others, ({ at }) => !cells[at]),
      /** It has a number where the others do, and so is one of them whatever its name. */
      isNumbered: numbers.length > 0,
      /** Its number stands before the name, so it is no mark or total. */
      isCounted: numbers.some(({ at }) => at < Math.min(...group)),
      lacksMark: areMarked && !isMarked(row),
      hasDigits: areWords && parts.some((part) => ["number", "mixed"].includes(shapeOf(part))),
      isUnlike: most(told, (column) => standsOut(cells[column.at] ?? "", column)),
      readsAsLabels: parts.every(isHeadingText) || count(cells, isHeadingText) > 1,
      isShort,
      /** "Boys", over a block of full names. */
      headsBlock: opensBlock && isShort && areAllLong && grid[nth + 1]?.opensBlock === false,
    };
  });
}

export function guessRows(grid: readonly Row[], chosen: NameColumns): RowKind[] {
  const headings = new Set<string>();
  let stage: "titles" | "labels" | "pupils" = "titles";
  const rows = signsIn(grid, chosen);
  const judge = (row: (typeof rows)[number], next: typeof row | undefined): RowKind | "labels" => {
    const isAbove = stage !== "pupils";
    const aside = isAbove ? "heading" : "other";
    if (headings.has(row.text)) return "heading";
    if (row.hasNoName || (isAbove && row.lacksMark)) return aside;
    if (row.isCounted && !row.hasDigits) return "pupil";
    if (row.isBare && (row.isShort || row.hasDigits)) return aside;
    if (row.isNumbered && !row.isBare) return "pupil";
    if (!isAbove && row.isUnlike && row.hasDigits) return aside;
    if (row.readsAsLabels && (isAbove || row.opensBlock || row.isShort)) return "labels";
    // A title has a gap or labels under it. With a pupil there, this is the first of them, who has no marks yet.
    const leadsPupils =
      next && !(next.opensBlock || next.hasNoName || next.hasDigits || next.readsAsLabels || next.isUnlike);
    if (row.isBare && !row.isNumbered && !row.isUnlike && leadsPupils) return "pupil";
    if (row.isUnlike && (stage === "titles" || row.opensBlock)) return row.isBare ? "heading" : "labels";
    // Among the pupils, "007" and "Thabo 2" are nicknames.
    if (isAbove && (row.isBare || row.hasDigits))
      return stage === "titles" || row.isNumbered ? aside : "pupil";
    const isTitle =
      stage === "titles" && next?.readsAsLabels && !next.hasNoName && (next.isShort || next.opensBlock);
    return row.headsBlock || isTitle ? "heading" : "pupil";
  };
  return rows.map((row, at) => {
    const kind = grid[at]?.isName ? "pupil" : judge(row, rows[at + 1]);
    if (kind === "pupil") stage = "pupils";
    else if (kind === "labels") {
      headings.add(row.text);
      if (stage === "titles") stage = "labels";
    }
    return kind === "labels" ? "heading" : kind;
  });
}

/**
 * The names in each row. Where most are written "Surname, Name", they are turned round. A row with nothing in the
 * chosen columns has its other words for a name, so that it can be ticked too.
 */
export function namesOf(grid: readonly Row[], chosen: NameColumns): string[][] {
  const turned = /^([^,]+), ?([^,]+)$/;
  const turns = (at: number): boolean =>
    most(
      grid.flatMap(({ cells }) => cells[at] || []),
      (cell) => turned.test(cell),
    );
  const turning = new Set(chosen.columns.filter(turns));
  const part = ({ cells, isName }: Row, at: number): string => {
    if (isName) return cells[at] ?? "";
    const text = withoutMark(cells[at] ?? "");
    return turning.has(at) ? text.replace(turned, "$2 $1") : text;
  };
  const groups = groupsOf(chosen);
  return grid.map((row) => {
    const spell = (group: readonly number[]): string => group.flatMap((at) => part(row, at) || []).join(" ");
    const names = groups.map(spell).filter(Boolean);
    const worded = row.cells.flatMap((cell, at) => (shapeOf(cell) === "words" ? at : []));
    return names.length > 0 || worded.length === 0 ? names : [spell(worded)];
  });
}
