import { fieldOf, listSaves } from "../../game/saves/listing.ts";
import { joinNotes } from "../../game/saves/notes.ts";
import { branchKey, type SavedGame } from "../../game/saves/saved-game.ts";
import type { Saves } from "../../game/saves/saves.ts";
import { leadsTo } from "../../game/session-state.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { type Entries, scopeOfProfile } from "../../platform/storage/entries.ts";
import { decode, type Unreadable } from "../../platform/storage/format.ts";

type Merge = (
  entries: Entries,
  profile: string,
  key: string,
  text: string,
) => "added" | "known" | "unreadable";

const markOf = (time: number, turns: unknown, notes: string | null): string =>
  JSON.stringify([time, turns, notes]);

/** Two saves of one game: its later stage, with the notes of both. Null if they have gone different ways. */
function joined(ours: SavedGame, theirs: SavedGame): SavedGame | null {
  const [isBehind, isAhead] = [leadsTo(ours.game, theirs.game), leadsTo(theirs.game, ours.game)];
  if (!isBehind && !isAhead) return null;
  const later = isBehind && (!isAhead || theirs.time > ours.time) ? theirs : ours;
  const [newer, older] = theirs.noted > ours.noted ? [theirs, ours] : [ours, theirs];
  if (newer.notes === null || older.notes === null)
    return { ...later, notes: newer.notes ?? older.notes, noted: newer.noted };
  const notes = joinNotes(newer.notes, older.notes);
  return notes === null ? null : { ...later, notes, noted: newer.noted };
}

/** Gives the way to take a backup's save into a transaction. A game is known by its key, however it has changed. */
export function gameMerger(store: DeviceStore, { format, session }: Saves): Merge {
  // A transaction runs more than once, and checking a save means replaying it.
  const decoded = new Map<string, SavedGame | Unreadable>();
  // Earlier releases gave a restored game another key.
  const marks = new Map<string, Set<string>>();
  const marksOf = (profile: string): Set<string> => {
    const found =
      marks.get(profile) ??
      new Set(
        listSaves(store, profile).map((one) => markOf(one.time, fieldOf(one, "game", "turns"), one.notes)),
      );
    marks.set(profile, found);
    return found;
  };

  const merge: Merge = (entries, profile, key, text) => {
    const entryKey = scopeOfProfile(profile) + key;
    const entry = entries.get(entryKey);
    const theirs = decoded.get(text) ?? decode(format, text);
    decoded.set(text, theirs);
    if (typeof theirs === "string") {
      if (!entry.includes(text)) entries.set(entryKey, [text, ...entry]);
      return "unreadable";
    }
    if (entry.includes(text)) return "known";
    const values = store.valuesIn(entries, profile);
    const ours = values.read(key, format);
    if (!ours && marksOf(profile).has(markOf(theirs.time, theirs.game.turns, theirs.notes))) return "known";
    const both = ours ? joined(ours, theirs) : theirs;
    if (!both) return merge(entries, profile, branchKey({ ...theirs, key }), text);
    // A backup holds no seat. If this device has it after all, opening the game finds that out.
    const isSeatless = (!ours || ours.exchange?.idle === "gone") && session.isInPlayElsewhere(both);
    const exchange =
      both.exchange && isSeatless ? { ...both.exchange, idle: "gone" as const } : both.exchange;
    values.write(key, format, { ...both, key, exchange });
    return ours ? "known" : "added";
  };
  return merge;
}
