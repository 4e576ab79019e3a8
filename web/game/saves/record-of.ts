import type { GameData } from "../../core/types.ts";
import { writeRecord } from "../../core/write-record.ts";
import { writeDay } from "../../platform/day.ts";

/** A game's record, dated by its last change. */
export function recordOf(game: GameData, time = Date.now()): string {
  return writeRecord(game, { Date: writeDay(time, ".") });
}
