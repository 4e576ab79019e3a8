// Finds the names in whatever a teacher pastes: a column, a whole sheet, or a typed list.

import papa from "papaparse";
import { nameKey, tidyName } from "../../../platform/names.ts";

export const LONGEST_LIST = 100_000;

export interface Column {
  /** Its heading, or else its first cell. */
  readonly label: string;
  readonly cells: readonly string[];
}

export interface ClassList {
  readonly columns: readonly Column[];
  /** The columns that seem to hold the names, in the order in which a name is said. */
  readonly guess: readonly number[];
}

type Row = readonly string[];

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(" ", "|")})$`);

// As `nameKey` spells them, in the game's languages.
const OWNER = "(learner|pupil|student|player|child|leerder|speler)?s?";
const GIVEN_NAME = anyOf(
  `${OWNER}(first|given|full|fore|preferred)?names?(andsurname|surname)?(of(the)?${OWNER})? surname(and)?(first)?names? (voor|noem|volle)?(naam|name)(envan)? i?gama amagama lebitso mabitso leina maina (primeiro)?nomes?(completo|proprio|doaluno)?`,
);
const FAMILY_NAME = anyOf(`${OWNER}(sur|last|family)names? van isibongo ifani s?e?fane apelidos? sobrenome`);
const PERSON = anyOf("learners? pupils? students? players? leerders? spelers? alunos? abafundi baithuti");
const SUMMARY = /^(total|totaal|average|count|sum)\b/i;
const LIST_MARK = /^(\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-*•]\s+)(?=\p{L})/u;

const isGiven = (cell: string): boolean => GIVEN_NAME.test(nameKey(cell));
const isFamily = (cell: string): boolean => FAMILY_NAME.test(nameKey(cell));
const isPerson = (cell: string): boolean => PERSON.test(nameKey(cell));
const isHeading = (cell: string): boolean => isGiven(cell) || isFamily(cell) || isPerson(cell);
const filled = (row: Row): string[] => row.filter((cell) => cell !== "");
const couldBeName = (cell: string): boolean => /\p{L}.*\p{L}/u.test(cell) && !/[\d@]/.test(cell);

function readRows(text: string): Row[] {
  const lines = text.replace(/\r\n?/g, "\n").replace(/^\ufeff?sep=.\n/i, "");
  const split = (delimiter: string): Row[] => {
    const { data, errors } = papa.parse(lines, { delimiter });
    // A stray quotation mark would swallow the lines after it.
    const rows = errors.length > 0 ? lines.split("\n").map((line) => line.split(delimiter)) : data;
    return rows.map((row) => row.map(tidyName)).filter((row) => filled(row).length > 0);
  };
  const isTable = (rows: Row[]): boolean => rows.filter((row) => row.length > 1).length * 2 > rows.length;
  return ["\t", ";", "|", ","].map(split).find(isTable) ?? split("\t");
}

function columnsOf(rows: readonly Row[], headings: Row = []): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => (row[index] ?? "").replace(LIST_MARK, ""));
    return { label: headings[index] || (filled(cells)[0] ?? ""), cells };
  }).filter(({ cells }) => filled(cells).length > 0);
}

function underHeadings(headings: Row, below: readonly Row[]): ClassList {
  const isPupil = (row: Row): boolean =>
    row.join() !== headings.join() && !SUMMARY.test(filled(row)[0] ?? "") && /[\p{L}\d]/u.test(row.join(""));
  const columns = columnsOf(below.filter(isPupil), headings);
  const first = (is: (cell: string) => boolean): number => columns.findIndex(({ label }) => is(label));
  const given = first(isGiven) >= 0 ? first(isGiven) : first(isPerson);
  return { columns, guess: [given, first(isFamily)].filter((index) => index >= 0) };
}

/** Names are words, and unlike a class or a gender they mostly differ. */
function withoutHeadings(rows: readonly Row[]): ClassList {
  const columns = columnsOf(rows);
  const holdsNames = ({ cells }: Column): boolean =>
    cells.filter(couldBeName).length * 2 > cells.length &&
    new Set(cells).size >= Math.min(3, Math.ceil(cells.length * 0.6));
  const found = columns.flatMap((column, index) => (holdsNames(column) ? [index] : []));
  return { columns, guess: found.length > 0 ? found.slice(0, 2) : columns.slice(0, 1).map(() => 0) };
}

export function readClassList(text: string): ClassList {
  const rows = readRows(text);
  const [only] = rows;
  if (only && rows.length === 1 && filled(only).filter(couldBeName).length > 2 && !only.some(isHeading))
    return withoutHeadings(filled(only).map((cell) => [cell]));
  // A title may be a word like "Learners" too, so the widest row with such a word is the one.
  const [headings] = rows
    .slice(0, 12)
    .filter((row) => row.some(isHeading))
    .reverse()
    .sort((one, other) => filled(other).length - filled(one).length);
  if (!headings) return withoutHeadings(rows);
  return underHeadings(headings, rows.slice(rows.indexOf(headings) + 1));
}

export function namesIn({ columns }: ClassList, chosen: readonly number[]): string[] {
  const nameAt = (row: number): string => tidyName(chosen.map((at) => columns[at]?.cells[row]).join(" "));
  return filled(columns[0]?.cells.map((_, row) => nameAt(row)) ?? []);
}
