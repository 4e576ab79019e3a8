// Keeps the cost of a call flat however long the game is. Nothing before a shot or a placement can come
// back, so the core need replay only from the last one, which the fifty-move rule keeps near.

import { copyGame } from "./arguments.ts";
import type * as rust from "./generated/rules.js";
import type { GameData, PlayedTurn, Rules } from "./types.ts";

interface Known {
  readonly rules: Rules;
  readonly start: string | null;
  /** The position after `skipped` turns. */
  readonly checkpoint: string | null;
  readonly skipped: number;
  readonly history: readonly PlayedTurn[] | null;
}

/** By the lists of turns that `play` made. Any other game is replayed and checked in full. */
const known = new WeakMap<readonly string[], Known>();

function knownOf(game: GameData): Known | undefined {
  const entry = known.get(game?.turns);
  return entry && entry.rules === game.rules && entry.start === game.start ? entry : undefined;
}

/** A game with the same standing and the same last turn, copied for the core. */
export function copyRecent(game: GameData): rust.GameData {
  const entry = knownOf(game);
  return copyGame(
    entry ? { ...game, start: entry.checkpoint, turns: game.turns.slice(entry.skipped) } : game,
  );
}

/** The game after a turn that the core has accepted. `checkpoint` is the position before it, if it serves as one. */
export function extend(game: GameData, turn: PlayedTurn, checkpoint: string | null): GameData {
  const { rules, start } = game;
  const before = knownOf(game) ?? { rules, start, checkpoint: start, skipped: 0, history: null };
  const turns = game.turns.concat(turn.text);
  known.set(turns, {
    ...before,
    ...(checkpoint !== null && { checkpoint, skipped: game.turns.length }),
    history: before.history?.concat(turn) ?? null,
  });
  return { rules, start, turns, concession: null };
}

/** Once a game's history has been asked for, each further turn adds to it. */
export function historyOf(game: GameData, replay: () => PlayedTurn[]): PlayedTurn[] {
  const entry = knownOf(game);
  if (!entry) return replay();
  const history = entry.history ?? replay();
  known.set(game.turns, { ...entry, history });
  return [...history];
}
