import type { GameRecord } from "../../core/records.ts";
import { writeRecord } from "../../core/write-record.ts";
import { fieldOf, listSaves } from "../../game/saves/listing.ts";
import { newKey, type SavedGame, unlisted } from "../../game/saves/saved-game.ts";
import type { Saves } from "../../game/saves/saves.ts";
import { freshState, type Seating, USUAL_TERMS } from "../../game/session-state.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { documentOf } from "./documents.ts";

/**
 * Each record as a saved game: the one in the list that says the same, or else a new one without a key. A new
 * one is for two people, so that no computer adds a turn to it.
 */
export function gamesOfRecords(
  records: readonly GameRecord[],
  store: DeviceStore,
  saves: Saves,
  seating: Seating,
): SavedGame[] {
  const keysByTurns = new Map<string, string[]>();
  for (const listed of listSaves(store)) {
    const turns = String(fieldOf(listed, "game", "turns"));
    keysByTurns.set(turns, [...(keysByTurns.get(turns) ?? []), listed.key]);
  }
  const now = Date.now();
  return records.map(({ game, text }, index) => {
    const notes = text === writeRecord(game) ? null : text;
    const alike = (keysByTurns.get(String(game.turns)) ?? []).flatMap((key) => saves.read(key) ?? []);
    const known = alike.find(
      (saved) =>
        (notes === null ? writeRecord(saved.game) : documentOf(saved)) === text &&
        (records.length > 1 || saved.seating.opponent === "human"),
    );
    // The list shows the latest first, and so keeps the file's order.
    return (
      known ?? {
        ...unlisted(freshState(game, { ...seating, ...USUAL_TERMS, opponent: "human" }), notes),
        time: now - index,
        origin: "record",
      }
    );
  });
}

/** Lists the games that have no key yet, all or none. Gives how many; null if the device has refused them. */
export async function addGames(
  store: DeviceStore,
  saves: Saves,
  games: readonly SavedGame[],
): Promise<number | null> {
  const { profile } = store;
  const added = games.filter(({ key }) => !key).map((game) => ({ ...game, key: newKey() }));
  const isDone = await store.database.attempt((entries) => {
    const values = store.valuesIn(entries, profile);
    for (const game of added) values.write(game.key, saves.format, game);
  });
  return isDone ? added.length : null;
}
