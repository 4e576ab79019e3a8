// A speaker's corrections. The file that the option `messages` names and the teachers' page's stored copy are alike:
// { "version": 1, "messages": { "zu": { "tool.menu": "…", "note.countdown": { "one": "…", "other": "…" } } } }

import type { Catalogue, Message } from "../i18n/catalogue.ts";
import { placeholdersIn } from "../i18n/placeholders.ts";
import { Words } from "../i18n/words.ts";
import { decode, encode, type Format, isRecord } from "../platform/storage/format.ts";

export const MOST_MEGABYTES = 2;
const MOST_NAMED = 5;
const INLINE = "data:application/json,";

export interface Corrections {
  /** By language. */
  readonly messages: Readonly<Record<string, Catalogue>>;
}

export const NO_CORRECTIONS: Corrections = { messages: {} };

const isText = (value: unknown): boolean => typeof value === "string";
const isMessage = (value: unknown): boolean =>
  isText(value) || (isRecord(value) && isText(value.other) && Object.values(value).every(isText));
const isCatalogue = (value: unknown): boolean => isRecord(value) && Object.values(value).every(isMessage);

export const CORRECTIONS_FORMAT: Format<Corrections> = {
  version: 1,
  parse: ({ messages }) =>
    isRecord(messages) && Object.values(messages).every(isCatalogue) ? ({ messages } as Corrections) : null,
};

export const formsOf = (message: Message): string[] =>
  typeof message === "string" ? [message] : Object.values(message);

export const placeholdersOf = (message: Message): string =>
  placeholdersIn(formsOf(message).join(" ")).join(" ");

/** Whether a correction can stand in for a message: it is not blank, and has just the same placeholders. */
export function fits(message: Message, correction: Message): boolean {
  const needed = placeholdersOf(message);
  return formsOf(correction).every((form) => form.trim() !== "" && placeholdersOf(form) === needed);
}

export interface Corrected {
  readonly words: Words;
  /** The keys of the corrections that do not fit. */
  readonly refused: readonly string[];
  /** What the site's owner must know, if anything. */
  readonly problem: string;
}

export const tellRefused = (words: Words, keys: readonly string[]): string =>
  keys.length > 0 ? words.say("problem.placeholders", { keys: keys.slice(0, MOST_NAMED).join(", ") }) : "";

/** `corrections` is null for a file that failed. One file serves every app, so keys that `words` lack are passed over. */
export function correct(words: Words, corrections: Corrections | null): Corrected {
  if (!corrections)
    return { words, refused: [], problem: words.say("problem.messages", { most: MOST_MEGABYTES }) };
  const catalogue = { ...words.catalogue };
  const refused: string[] = [];
  for (const [key, correction] of Object.entries(corrections.messages[words.code] ?? {})) {
    const message = Object.hasOwn(catalogue, key) && catalogue[key];
    if (message && fits(message, correction)) catalogue[key] = correction;
    else if (message) refused.push(key);
  }
  return { words: new Words(words.code, catalogue), refused, problem: tellRefused(words, refused) };
}

/** An address that holds the corrections itself, for a download. */
export const inlineAddress = (corrections: Corrections): string =>
  INLINE + encodeURIComponent(encode(CORRECTIONS_FORMAT, corrections));

async function textAt(address: string): Promise<string> {
  // A page's security policy may forbid fetching even such an address.
  if (address.startsWith(INLINE)) return decodeURIComponent(address.slice(INLINE.length));
  // Offline, the browser's last copy will do.
  const response = await fetch(address).catch(() => fetch(address, { cache: "force-cache" }));
  const file = await response.blob();
  return response.ok && file.size <= MOST_MEGABYTES * 1e6 ? file.text() : "";
}

/** Null if the file does not come, or cannot be read. */
export async function loadCorrections(address: string): Promise<Corrections | null> {
  if (!address) return NO_CORRECTIONS;
  const read = decode(CORRECTIONS_FORMAT, await textAt(address).catch(() => ""));
  return typeof read === "string" ? null : read;
}
