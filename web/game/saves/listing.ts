import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { type Entry, scopeOfProfile } from "../../platform/storage/entries.ts";
import { decode, type Format, isRecord } from "../../platform/storage/format.ts";
import { SAVE_PREFIX, type SavedGame } from "./saved-game.ts";

/** A save that has not been replayed: enough to sort and search by. `Saves.read` gives the game. */
export interface Listed extends Pick<SavedGame, "key" | "time" | "notes"> {
  readonly data: Readonly<Record<string, unknown>>;
}

const UNCHECKED: Format<Readonly<Record<string, unknown>>> = {
  version: Number.MAX_SAFE_INTEGER,
  parse: (data) => data,
};

export function listed(key: string, entry: Entry): Listed {
  const read = decode(UNCHECKED, entry.at(-1) ?? "");
  const data = typeof read === "string" ? {} : read;
  const { time, notes } = data;
  return {
    key,
    data,
    time: typeof time === "number" ? time : 0,
    notes: typeof notes === "string" ? notes : null,
  };
}

/** Every save of a profile that has been loaded, the latest first. Those that cannot be read come too. */
export function listSaves({ database, profile: own }: DeviceStore, profile = own ?? ""): Listed[] {
  const scope = scopeOfProfile(profile);
  return database
    .keys(scope + SAVE_PREFIX)
    .map((key) => listed(key.slice(scope.length), database.get(key)))
    .sort((one, other) => other.time - one.time);
}

/** A field of a listed game's `exchange`, `seating` or `game`. */
export function fieldOf({ data }: Listed, part: keyof SavedGame, name: string): unknown {
  const fields = data[part];
  return isRecord(fields) ? fields[name] : undefined;
}
