// What the database holds: under each key, the JSON texts of one value.

import { hashOf } from "./hash.ts";

/**
 * Usually one text, and none if nothing is stored. Beside it lie those that cannot be read, and those from
 * elsewhere that have yet to be merged.
 */
export type Entry = readonly string[];

export interface Entries {
  get(key: string): Entry;
  set(key: string, entry: Entry): void;
}

/** It runs more than once: on the copy in memory, and in the transaction on what is really stored. */
export type Change = (entries: Entries) => void;

/** A key is a scope and a name. The scope is the device's, or a profile's. */
export const DEVICE_SCOPE = "device:";

export const scopeOfProfile = (id: string): string => `@${id}:`;

export const scopeOf = (key: string): string => key.slice(0, key.indexOf(":") + 1);

/**
 * Adds an entry that was written elsewhere, in place of the texts that it grew from, whose hashes are `ancestors`.
 * It replaces nothing else: one of many (`kind:id`) is kept as a copy, and a single value is left to be merged.
 */
export function takeIn(entries: Entries, key: string, entry: Entry, ancestors: readonly number[] = []): void {
  const others = entries
    .get(key)
    .filter((text) => !ancestors.includes(hashOf(text)) && !entry.includes(text));
  const isOneOfMany = key.includes(":", scopeOf(key).length);
  if (others.length === 0) entries.set(key, entry);
  else if (entry.every((text) => entries.get(key).includes(text))) return;
  else if (isOneOfMany) takeIn(entries, `${key}~`, entry, ancestors);
  else entries.set(key, [...others, ...entry]);
}
