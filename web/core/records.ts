// Games as text, in the manner of PGN.

import { copyRules, describe } from "./arguments.ts";
import type * as rust from "./generated/records.js";
import { recordsPart } from "./parts/records.ts";
import type { Checked, Explained, Frozen, Rules, Unexplained } from "./types.ts";

export { writeRecord } from "./write-record.ts";

/** A larger file is refused, so there is no need to read more than one byte past this. */
export const MAX_RECORD_BYTES = 1_000_000;

export type GameRecord = Frozen<rust.RecordData>;
export type RecordProblem = Unexplained<rust.RecordProblem>;

/**
 * Reads a record, or any list of turns, from text or from a file's bytes.
 * If it states no rules, `options.rules` are tried first.
 */
export function readRecord(
  input: string | Uint8Array,
  options: { readonly rules?: Rules | undefined } = {},
): Checked<GameRecord, Explained<RecordProblem>> {
  const bytes = leadingBytes(input, MAX_RECORD_BYTES + 1);
  const { rules } = options;
  const preferred = rules ? copyRules(rules) : undefined;
  return recordsPart.call((core) => core.readRecord(bytes, preferred));
}

/** Reads each game of a text, as `readRecord` does. The outer problem is about the whole text. */
export function readRecords(
  input: string | Uint8Array,
  { rules }: { readonly rules?: Rules | undefined } = {},
): Checked<readonly Checked<GameRecord, RecordProblem>[], Explained<RecordProblem>> {
  const [bytes, preferred] = [
    leadingBytes(input, MAX_RECORD_BYTES + 1),
    rules ? copyRules(rules) : undefined,
  ];
  return recordsPart.call((core) => core.readRecords(bytes, preferred));
}

/** Records as one file, or as several if one would be too large to read again. */
export function joinRecords(texts: readonly string[]): string[] {
  const files: string[][] = [];
  let room = 0;
  for (const text of texts) {
    const size = new TextEncoder().encode(text).length + 1;
    if (size > room) {
      files.push([]);
      room = MAX_RECORD_BYTES;
    }
    files.at(-1)?.push(text);
    room -= size;
  }
  return files.map((file) => file.join("\n"));
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decodeText(file: Uint8Array): Checked<string, Explained<RecordProblem>> {
  const bytes = leadingBytes(file, MAX_RECORD_BYTES + 1);
  return recordsPart.call((core) => core.decodeFile(bytes));
}

/** A plain copy, so that the core meets no subclass or proxy and never more than it needs to refuse. */
function leadingBytes(input: string | Uint8Array, most: number): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input.slice(0, most)).subarray(0, most);
  if (!ArrayBuffer.isView(input)) {
    throw new TypeError(`a record must be a string or a Uint8Array, not ${describe(input)}`);
  }
  return new Uint8Array(input.buffer, input.byteOffset, Math.min(input.byteLength, most)).slice();
}
