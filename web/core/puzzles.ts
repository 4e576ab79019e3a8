// Puzzle ids, and the exact prover as jobs that run a short slice at a time.

import { copyGame, shortText } from "./arguments.ts";
import type * as rust from "./generated/engine.js";
import { enginePart } from "./parts/engine.ts";
import type { Job } from "./thinking.ts";
import type { Frozen, GameData } from "./types.ts";

/** Shoot before the enemy does, win, or lose nothing. */
export type Goal = rust.Goal;

/** A goal, and how many of its own turns the solver has left for it. */
export type Aim = Frozen<rust.Aim>;

/** The position and aim that an id spells, or null if it spells no game in play. */
export function readPuzzle(id: string): Frozen<rust.PuzzleData> | null {
  const text = shortText(id, "a puzzle's id");
  return enginePart.call((core) => core.readPuzzle(text));
}

/** A few milliseconds on a slow phone. Each slice is a little longer, so that every proof gets ahead. */
const SLICE_NODES = { first: 10_000, more: 100 };
/** Some five million positions: several times what any mined puzzle takes. */
const MOST_SLICES = 230;

function* prove(game: GameData, { goal, turns }: Aim, defending: boolean): Job<string[]> {
  const copy = copyGame(game);
  const generation = enginePart.generation;
  const proof = enginePart.call((core) => core.Proof.begin(copy, { goal, turns }, defending));
  try {
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      // A trap in another call took the proof with it.
      if (generation !== enginePart.generation) return yield* prove(game, { goal, turns }, defending);
      const answer = enginePart.call(() => proof.advance(SLICE_NODES.first + slice * SLICE_NODES.more));
      if (answer) return answer;
      yield;
    }
    return [];
  } finally {
    if (generation === enginePart.generation) enginePart.call(() => proof.free());
  }
}

/** Every turn by which the side to move forces its aim. None if that cannot be proved. */
export function rightTurns(game: GameData, aim: Aim): Job<string[]> {
  return prove(game, aim, false);
}

/** The side to move's best answer to its enemy's aim: one that spoils it, or else the most stubborn. */
export function* bestDefence(game: GameData, aim: Aim): Job<string | null> {
  return (yield* prove(game, aim, true))[0] ?? null;
}
