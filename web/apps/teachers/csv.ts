import papa from "papaparse";

/** A spreadsheet would take text that starts so for a formula, a number or a date. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@＝＋－＠\d]/;
/** Without it Excel misreads every letter beyond ASCII. */
const BYTE_ORDER_MARK = "\ufeff";

/** Strings stay text in a spreadsheet, and numbers are numbers. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `${BYTE_ORDER_MARK}${papa.unparse(rows, { escapeFormulae: NOT_READ_AS_TEXT })}\r\n`;
}
