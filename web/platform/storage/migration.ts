// Earlier releases kept everything in localStorage. A tab of one may still be open, and goes wrong if its values
// vanish. So they are copied, are copied again when they change, and are deleted only after a month of rest.

import { type Change, DEVICE_SCOPE, type Entries, scopeOfProfile, takeIn } from "./entries.ts";
import { decode, encode, type Format, isRecord } from "./format.ts";
import { hashOf } from "./hash.ts";
import { type Areas, inArea, itemsIn, PREFIX } from "./web-storage.ts";

const REST_MS = 30 * 24 * 60 * 60 * 1000;
/** These were the first profile's, though their keys named none. */
const PERSONAL = /^(game:|place:|seat:|(progress|analysis|deleted|set-up|hall)$)/;

/** The name, in each scope, of what has been copied: the hashes of each key's texts, and when that last grew. */
const MIGRATED = "migrated";

/** The texts in localStorage, by the keys that they have in the database. */
type Originals = ReadonlyMap<string, string[]>;

interface Migrated {
  readonly time: number;
  readonly hashes: Readonly<Record<string, readonly number[]>>;
}

const FORMAT: Format<Migrated> = {
  version: 1,
  parse: ({ time, hashes }) =>
    typeof time === "number" && isRecord(hashes) ? { time, hashes: hashes as Migrated["hashes"] } : null,
};

/** A value that followed an unreadable one had `~1`, `~2` and so on after its name. */
function keyFor(localKey: string): string {
  if (!localKey.startsWith(PREFIX)) return "";
  const name = localKey.slice(PREFIX.length).replace(/~\d+$/, "");
  return name.startsWith("@") ? name : (PERSONAL.test(name) ? scopeOfProfile("") : DEVICE_SCOPE) + name;
}

function migratedIn(entries: Pick<Entries, "get">, scope: string): Migrated {
  const migrated = decode(FORMAT, entries.get(scope + MIGRATED)[0] ?? "");
  return typeof migrated === "string" ? { time: Date.now(), hashes: {} } : migrated;
}

/** Deletes the originals of the entries whose keys pass a test. */
export function removeOriginals(areas: Areas, isGone: (key: string) => boolean): void {
  for (const [localKey] of itemsIn(areas, "localStorage", (one) => isGone(keyFor(one))))
    inArea(areas, "localStorage", (area) => area.removeItem(localKey));
}

function originalsIn(areas: Areas, scope: string): Originals {
  const originals = new Map<string, string[]>();
  for (const [localKey, text] of itemsIn(areas, "localStorage", (one) => keyFor(one).startsWith(scope)))
    originals.set(keyFor(localKey), [...(originals.get(keyFor(localKey)) ?? []), text]);
  return originals;
}

function newSince({ hashes }: Migrated, originals: Originals): [string, string[]][] {
  return [...originals].filter(([key, texts]) => String(hashes[key]) !== String(texts.map(hashOf)));
}

/** Deletes a scope's originals once their copies have lain on the disk for a month. */
export function removeRested(areas: Areas, scope: string, onDisk: Pick<Entries, "get">): void {
  const migrated = migratedIn(onDisk, scope);
  if (Date.now() - migrated.time <= REST_MS) return;
  const originals = originalsIn(areas, scope);
  if (newSince(migrated, originals).length === 0) removeOriginals(areas, (key) => originals.has(key));
}

/**
 * The change that copies what is new in a scope; null if nothing is. It notes what it copied in the same
 * transaction, so it can be cut off at any point.
 */
export function migrationOf(areas: Areas, scope: string, known: Pick<Entries, "get">): Change | null {
  const originals = originalsIn(areas, scope);
  if (newSince(migratedIn(known, scope), originals).length === 0) return null;
  const time = Date.now();
  return (entries) => {
    const before = migratedIn(entries, scope);
    const hashes = { ...before.hashes };
    for (const [key, texts] of newSince(before, originals)) {
      takeIn(entries, key, texts, hashes[key]);
      hashes[key] = texts.map(hashOf);
    }
    entries.set(scope + MIGRATED, [encode(FORMAT, { time, hashes })]);
  };
}
