// Tables as files that a spreadsheet opens. Strings stay text there, and numbers are numbers.

import papa from "papaparse";
import writeExcelFile from "write-excel-file/universal";

export type Rows = readonly (readonly (string | number)[])[];

/** A spreadsheet would take text that starts so for a formula, a number or a date. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@＝＋－＠\d]/;
/** Where the decimal sign is a comma, as in South Africa, a spreadsheet splits at semicolons. */
const SEPARATOR = /[,;\t]/;
/** Without it Excel misreads every letter beyond ASCII. */
const BYTE_ORDER_MARK = "\ufeff";
/** In characters. */
const COLUMN_WIDTH = { least: 6, most: 40 };

export function writeCsv(rows: Rows): string {
  const quotes = (cell: unknown): boolean => SEPARATOR.test(String(cell));
  return `${BYTE_ORDER_MARK}${papa.unparse(rows, { escapeFormulae: NOT_READ_AS_TEXT, quotes })}\r\n`;
}

/** The first row holds the headings. */
export function writeXlsx(rows: Rows): Promise<Blob> {
  const cells = rows.map((row, at) =>
    row.map((value) => (at === 0 ? { value, fontWeight: "bold" as const } : value)),
  );
  const columns = (rows[0] ?? []).map((_, at) => {
    const longest = Math.max(COLUMN_WIDTH.least, ...rows.map((row) => String(row[at] ?? "").length + 2));
    return { width: Math.min(longest, COLUMN_WIDTH.most) };
  });
  return writeExcelFile(cells, { columns, stickyRowsCount: 1 }).toBlob();
}
