import readExcelFile from "read-excel-file/universal";
import { gridOf, type Row, readGrid } from "./grid.ts";

export interface Sheet {
  readonly name: string;
  readonly grid: readonly Row[];
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? "");

/** The sheets of an .xlsx file that hold anything, or the one of a text file. Rejects any other file. */
export async function sheetsIn(file: File): Promise<Sheet[]> {
  const bytes = await file.arrayBuffer();
  if (/\.xlsx$/i.test(file.name)) {
    const sheets = await readExcelFile(bytes);
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, grid: gridOf(data.map((row) => row.map(cellText))) }))
      .filter(({ grid }) => grid.length > 0);
  }
  // In any other encoding, a name such as Zoë would be misspelt without a sign.
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  if (text.includes("\0")) throw new Error("That is not text");
  return [{ name: file.name, grid: readGrid(text) }].filter(({ grid }) => grid.length > 0);
}
