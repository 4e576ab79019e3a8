// Games as text, in the manner of PGN.

import { describe, packGame, packRules, requireObject, requireText } from "./arguments.ts";
import { withCore } from "./instance.ts";
import type { SetupProblem } from "./setup.ts";
import type { Checked, Explained, GameData, Refusal, Rules } from "./types.ts";

/** A larger file is refused, so there is no need to read more than one byte past this. */
export const MAX_RECORD_BYTES = 1_000_000;
/** Few enough that whatever is written can be read again. */
const MAX_TAG_CHARACTERS = 100_000;

export interface GameRecord {
  readonly game: GameData;
  /** False when the game's rules are only the first under which it is legal: tell the player which. */
  readonly rulesStated: boolean;
  /** Names and values of the tags that the game itself does not give, such as Date. */
  readonly tags: readonly (readonly [string, string])[];
}

export type RecordReason =
  | "too-large"
  | "not-text"
  | "no-turns"
  | "newer-version"
  | "unknown-rules"
  | "bad-start"
  | "unclosed-comment"
  | "several-games"
  | "missing-turns"
  | "wrong-result"
  | "illegal-turn";

export interface RecordProblem {
  readonly reason: RecordReason;
  /** Counted from 1; null for "too-large", "not-text" and "no-turns". */
  readonly line: number | null;
  /** For "illegal-turn": counting both sides' turns from 1. */
  readonly turn: number | null;
  /** Up to 40 characters of the text at fault. */
  readonly text: string;
  /** For "illegal-turn", which includes a turn that is unreadable. */
  readonly refusal: Refusal | null;
  /** For "bad-start". */
  readonly setup: SetupProblem | null;
  /** The rules under which the game failed, if it got as far as being played. */
  readonly rules: Rules | null;
}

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
  const preferred = rules ? packRules(rules) : "one-shot";
  return withCore((core) => core.readRecord(bytes, preferred));
}

/** A plain copy, so that the core meets no subclass or proxy and never more than it needs to refuse. */
function leadingBytes(input: string | Uint8Array, most: number): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input.slice(0, most)).subarray(0, most);
  if (!ArrayBuffer.isView(input)) {
    throw new TypeError(`a record must be a string or a Uint8Array, not ${describe(input)}`);
  }
  return new Uint8Array(input.buffer, input.byteOffset, Math.min(input.byteLength, most)).slice();
}

/** `tags` are such as `{ Date: "2026.12.25", Dark: "Naledi" }`. */
export function writeRecord(game: GameData, tags: Readonly<Record<string, string>> = {}): string {
  const packed = packGame(game);
  requireObject(tags, "tags");
  const lines = Object.entries(tags).flatMap(([name, value]) => {
    if (!/^[a-z]{2}\w*$/i.test(name)) throw new TypeError(`${describe(name)} cannot be the name of a tag`);
    return [name, requireText(value, name).replaceAll("\n", " ")];
  });
  const packedTags = lines.join("\n");
  if (packedTags.length > MAX_TAG_CHARACTERS) {
    throw new Error(`the tags may have ${MAX_TAG_CHARACTERS} characters in all`);
  }
  return withCore((core) => core.writeRecord(packed, packedTags));
}
