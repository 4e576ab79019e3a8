// A saved game as a document: its record with names, comments, variations and clock times.

import { type Edit, editTree } from "../../core/tree.ts";
import type { GameData } from "../../core/types.ts";
import { ALIASES, type Details, detailsIn } from "../../game/details.ts";
import { recordOf } from "../../game/saves/record-of.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";

function clockEdits({ seating, clock }: SavedGame): Edit[] {
  if (!seating.clock) return [];
  const value = `${Math.round(seating.clock.minutes * 60)}+${seating.clock.increment}`;
  return [
    { kind: "tag", name: "TimeControl", value },
    { kind: "clocks", ms: clock?.times ?? [] },
  ];
}

/** Null if the result would be too large, or the notes cannot be read. */
function edited(
  saved: SavedGame,
  game: GameData,
  edits: readonly Edit[],
): ReturnType<typeof editTree> | null {
  try {
    return editTree(saved.notes ?? recordOf(game, saved.time), { kind: "game", game }, ...edits);
  } catch {
    return null;
  }
}

/** The whole record of a saved game, or of `game` where the board shows only part of it. */
export function documentOf(saved: SavedGame, game = saved.game): string {
  const tree = saved.notes !== null || saved.seating.clock ? edited(saved, game, clockEdits(saved)) : null;
  return tree?.ok ? tree.value.text : recordOf(game, saved.time);
}

export function detailsOf(saved: SavedGame): Details {
  const tree = edited(saved, saved.game, []);
  return detailsIn(tree?.ok ? tree.value.tags : []);
}

/** The game's notes with some details changed; null if they do not fit in a record. */
export function notesWith(saved: SavedGame, changes: Partial<Details>): string | null {
  const edits = Object.entries(changes).flatMap(([name, value]): Edit[] => [
    { kind: "tag", name: ALIASES[name] ?? name, value: null },
    { kind: "tag", name, value: value.trim() || null },
  ]);
  const tree = edited(saved, saved.game, edits);
  return tree?.ok ? tree.value.text : null;
}
