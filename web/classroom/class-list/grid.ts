// Turns what a teacher pastes or opens into rows of cells. Nothing here decides what a row is.

import papa from "papaparse";
import { tidyName } from "../../platform/names.ts";
import { isHeadingText, shapeOf } from "./shapes.ts";

export const LONGEST_LIST = 100_000;
export const MOST_ROWS = 600;
/** A to Z. A gradebook's later columns hold marks. */
const MOST_COLUMNS = 26;
/** As an e-mail program writes it after a name. */
const MAIL_ADDRESS = /<[^<>@\s]+@[^<>\s]+>/g;

export interface Row {
  /** As many as every other row's. */
  readonly cells: readonly string[];
  /** Whether it is the first row, or follows an empty one. */
  readonly opensBlock: boolean;
  /** Set where its one cell is known to be a pupil's name, so that nothing is guessed. */
  readonly isName?: true;
}

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim() !== "");

export function gridOf(table: readonly (readonly string[])[]): Row[] {
  const rows = table.map((cells) => cells.slice(0, MOST_COLUMNS).map(tidyName));
  const width = rows.reduce((most, cells) => Math.max(most, cells.map(Boolean).lastIndexOf(true) + 1), 0);
  return rows.flatMap((cells, at) => {
    const opensBlock = filled(rows[at - 1] ?? []).length === 0;
    const padded = Array.from({ length: width }, (_, column) => cells[column] ?? "");
    return filled(cells).length > 0 ? [{ cells: padded, opensBlock }] : [];
  });
}

export const gridOfNames = (names: readonly string[]): Row[] =>
  names.map((name) => ({ cells: [name], opensBlock: false, isName: true }));

function split(text: string, delimiter: string): string[][] {
  const { data, errors } = papa.parse(text, { delimiter });
  // A stray quotation mark would swallow the lines after it.
  const hasSwallowed = data.some((cells) => cells.some((cell) => cell.split("\n").length > 3));
  return errors.length > 0 || hasSwallowed ? text.split("\n").map((line) => line.split(delimiter)) : data;
}

/** Whether at least `share` of the rows have more than one cell. */
function isTable(table: readonly (readonly string[])[], share: number): boolean {
  const rows = table.filter((cells) => filled(cells).length > 0);
  const wide = rows.filter((cells) => cells.length > 1);
  return wide.length >= rows.length * share && wide.length >= Math.min(2, rows.length);
}

/** "Thandi, Pieter, Lerato": names that run on, over one line or several, as in a sentence. */
function runsOn(table: readonly (readonly string[])[]): boolean {
  const rows = table.map(filled).filter((cells) => cells.length > 0);
  const cells = rows.flat();
  const [first = []] = rows;
  const isLong =
    cells.length > rows.length * 2.2 || (rows.length === 1 && first.every((cell) => /\S \S/.test(cell)));
  const isTyped = rows.length === 1 || first.slice(1).every((cell) => cell.startsWith(" "));
  const areNames = cells.every((cell) => shapeOf(tidyName(cell)) === "words" && !isHeadingText(cell));
  return isLong && isTyped && areNames && new Set(cells.map(tidyName)).size >= cells.length * 0.8;
}

export function readGrid(pasted: string): Row[] {
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff?(sep=.\n)?/i, "")
    .replace(MAIL_ADDRESS, "");
  // Columns that were copied from a PDF are set apart by runs of spaces. So are some words of a typed list.
  const spaced = text
    .replace(/^ +| +$/gm, "")
    .replace(/^(\d+[.)]) +/gm, "$1 ")
    .replace(/ {2,}/g, "\t");
  const table =
    ["\t", ";", "|", ","].map((delimiter) => split(text, delimiter)).find((one) => isTable(one, 0.5)) ??
    [split(spaced, "\t")].find((one) => isTable(one, 0.75)) ??
    split(text, "\t").map((cells) => [cells.join(" ")]);
  return gridOf(runsOn(table) ? filled(table.flat()).map((cell) => [cell]) : table);
}
