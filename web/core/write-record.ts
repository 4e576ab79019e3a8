// A game as a record. It is apart from the reader, which loads later.

import { copyGame, describe, requireObject, requireText } from "./arguments.ts";
import { rulesPart } from "./parts/rules.ts";
import type { GameData } from "./types.ts";

/** Few enough that whatever is written can be read again. */
const MAX_TAG_CHARACTERS = 100_000;

export function requireTagName(name: string): string {
  if (/^[a-z]{2}\w*$/i.test(requireText(name, "a tag's name"))) return name;
  throw new TypeError(`${describe(name)} cannot be the name of a tag`);
}

/** `tags` are such as `{ Date: "2026.12.25", Dark: "Naledi" }`. */
export function writeRecord(game: GameData, tags: Readonly<Record<string, string>> = {}): string {
  const copy = copyGame(game);
  requireObject(tags, "tags");
  const pairs = Object.entries(tags).map(([name, value]): [string, string] => [
    requireTagName(name),
    requireText(value, name),
  ]);
  if (pairs.flat().join(" ").length > MAX_TAG_CHARACTERS) {
    throw new Error(`the tags may have ${MAX_TAG_CHARACTERS} characters in all`);
  }
  return rulesPart.call((core) => core.writeRecord(copy, pairs));
}
