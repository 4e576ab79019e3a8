// All that a device has stored, or all of one player's, as one file.

import { PROGRESS } from "../../game/progress.ts";
import { ALONE, loadProfiles, type Profile, ROSTER, ROSTER_FORMAT, readRoster } from "../../game/roster.ts";
import { fieldOf, listed, listSaves } from "../../game/saves/listing.ts";
import { SAVE_PREFIX } from "../../game/saves/saved-game.ts";
import type { Saves } from "../../game/saves/saves.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { DEVICE_SCOPE, type Entry, scopeOf, scopeOfProfile, takeIn } from "../../platform/storage/entries.ts";
import { decode, encode, type Format, isRecord, type Unreadable } from "../../platform/storage/format.ts";
import { hashOf } from "../../platform/storage/hash.ts";
import { gameMerger } from "./merge-games.ts";

export const MOST_BACKUP_MEGABYTES = 200;
const KIND = "morabaraba-backup";
/** The secrets of seats and halls, and what means nothing on another device. */
const LEFT_OUT = /^((seat|hall|place):|(hall|player|deleted|noticed|migrated)$)/;

export interface Backup {
  readonly kind: typeof KIND;
  /** Whether it is the whole device's. Otherwise all its keys are those of one profile. */
  readonly isWhole: boolean;
  /** As they were stored, whatever their kind, and even if they could not be read. */
  readonly entries: Readonly<Record<string, Entry>>;
}

const nameOf = (key: string): string => key.slice(scopeOf(key).length);

function isStored([key, entry]: [string, unknown]): boolean {
  return (
    /^(device|@\w*):./.test(key) && Array.isArray(entry) && entry.every((text) => typeof text === "string")
  );
}

/** Version 1 held one player's `progress` as text, and their `games` as saves. */
function entriesOfVersion1({ progress, games }: Readonly<Record<string, unknown>>): Backup["entries"] | null {
  if (typeof progress !== "string" || !Array.isArray(games)) return null;
  const saves = games.map((game: unknown) => {
    const text = JSON.stringify(game);
    const key = isRecord(game) ? String(game.key) : "";
    return [scopeOfProfile("") + (key.startsWith(SAVE_PREFIX) ? key : SAVE_PREFIX + hashOf(text)), [text]];
  });
  return { [scopeOfProfile("") + PROGRESS]: [progress], ...Object.fromEntries(saves) };
}

const FORMAT: Format<Backup> = {
  version: 2,
  parse(data, version) {
    const entries = version === 1 ? entriesOfVersion1(data) : data.entries;
    const intact = data.kind === KIND && isRecord(entries) && Object.entries(entries).every(isStored);
    return intact
      ? { kind: KIND, isWhole: data.isWhole === true, entries: entries as Backup["entries"] }
      : null;
  },
};

export interface Restored {
  /** Games that the device lacked, and games that could not be read. Those are set aside. */
  readonly added: number;
  readonly unreadable: number;
}

/** By its first lines. */
export function looksLikeBackup(start: string): boolean {
  return start.trimStart().startsWith("{") && start.slice(0, 200).includes(`"${KIND}"`);
}

export const readBackup = (text: string): Backup | Unreadable => decode(FORMAT, text.trim());

/** The whole device, or only the store's own profile. */
export async function writeBackup(store: DeviceStore, isWhole: boolean): Promise<string> {
  const { database } = store;
  if (isWhole) await loadProfiles(store);
  const keys = database.keys(isWhole ? "" : scopeOfProfile(store.profile ?? ""));
  const entries = keys.filter((key) => !LEFT_OUT.test(nameOf(key))).map((key) => [key, database.get(key)]);
  return encode(FORMAT, { kind: KIND, isWhole, entries: Object.fromEntries(entries) });
}

/** Whether a profile has any of the games that the backup holds in a scope. Two who played live share only its key. */
function sharesGame(store: DeviceStore, profile: string, { entries }: Backup, scope: string): boolean {
  return listSaves(store, profile).some((own) => {
    const entry = entries[scope + own.key];
    return entry && fieldOf(listed(own.key, entry), "seating", "side") === fieldOf(own, "seating", "side");
  });
}

/** Whether one player's backup is known to be this profile's. The first profile's id tells nothing: every device has it. */
export function isBackupOf(store: DeviceStore, backup: Backup, profile: string): boolean {
  const scope = scopeOf(Object.keys(backup.entries)[0] ?? "");
  return (profile !== "" && scope === scopeOfProfile(profile)) || sharesGame(store, profile, backup, scope);
}

/**
 * The id that a whole backup's first profile takes here. It is another person than the first profile here if their
 * names differ and they share no game, unless nobody has used that one yet.
 */
function idOfFirst(store: DeviceStore, backup: Backup, theirs: Profile | undefined): string {
  const scope = scopeOfProfile("");
  const [own = "", other = ""] = [readRoster(store).profiles[0]?.nickname, theirs?.nickname];
  const hasPlayed = [SAVE_PREFIX, PROGRESS].some((start) => store.database.keys(scope + start).length > 0);
  const isUsed = hasPlayed || (own !== "" && other !== "");
  const isOther = own !== other && isUsed && !sharesGame(store, "", backup, scope);
  return isOther ? `first${hashOf(other).toString(36)}` : "";
}

/**
 * Adds what the device lacks and removes nothing, in one transaction; null if the device refuses that. One player's
 * backup goes to the store's profile.
 */
export async function restoreBackup(
  store: DeviceStore,
  saves: Saves,
  backup: Backup,
): Promise<Restored | null> {
  const owner = backup.isWhole ? null : (store.profile ?? "");
  const rosterKey = DEVICE_SCOPE + ROSTER;
  const roster = decode(ROSTER_FORMAT, backup.entries[rosterKey]?.at(-1) ?? "");
  const players = typeof roster === "string" ? ALONE.profiles : roster.profiles;
  await loadProfiles(store);
  const first = owner ?? idOfFirst(store, backup, players[0]);
  const newcomers = players.map((player) => ({ ...player, id: player.id || first }));
  const profileOf = (key: string): string => owner ?? (scopeOf(key).slice(1, -1) || first);
  const mergeGame = gameMerger(store, saves);

  let counts = { added: 0, unreadable: 0 };
  const isDone = await store.database.attempt((entries) => {
    counts = { added: 0, unreadable: 0 };
    for (const [key, entry] of Object.entries(backup.entries)) {
      const name = nameOf(key);
      if (LEFT_OUT.test(name) || (key === rosterKey && typeof roster !== "string")) continue;
      if (scopeOf(key) === DEVICE_SCOPE) takeIn(entries, key, entry);
      else if (!name.startsWith(SAVE_PREFIX)) takeIn(entries, scopeOfProfile(profileOf(key)) + name, entry);
      else
        for (const save of entry) {
          const outcome = mergeGame(entries, profileOf(key), name, save);
          if (outcome !== "known") counts[outcome]++;
        }
    }
    if (!backup.isWhole || (typeof roster === "string" && first === "")) return;
    const values = store.valuesIn(entries, null);
    // A device that has never had a roster takes the backup's first player as it is.
    const ours = values.read(ROSTER, ROSTER_FORMAT)?.profiles ?? (first ? readRoster(values).profiles : []);
    const added = newcomers.filter(({ id }) => ours.every((known) => known.id !== id));
    values.write(ROSTER, ROSTER_FORMAT, { profiles: [...ours, ...added] });
  });
  return isDone ? counts : null;
}
