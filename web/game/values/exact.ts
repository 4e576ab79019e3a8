// Every source of exact values.

import { bookTurns } from "../../core/book.ts";
import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import type { Engine } from "../../core/worker/engine.ts";
import { fromVerdict, type TurnValue } from "./value.ts";

/** What values are had from. */
export interface Sources {
  readonly engine: Pick<Engine, "run">;
}

/** Every legal turn with its proof. None if no source has them all, and null if it is worth asking again later. */
export async function exactTurns(
  { engine }: Sources,
  game: GameData,
  signal: AbortSignal,
): Promise<readonly TurnValue[] | null> {
  if (standing(game).tenMoveTurnsLeft !== null) {
    const solved = await engine.run("solveEnding", game, null, signal).catch(() => null);
    return solved?.map((scored) => ({ turn: scored.turn, ...fromVerdict(scored, true) })) ?? null;
  }
  const page = await bookTurns(game);
  // A book that could not be fetched looks like one that has nothing, and asking it again costs little.
  if (!page?.proved) return null;
  return page.turns.map(({ turn, value }) => ({
    turn,
    score: 0,
    proof: value && { result: value, winIn: null },
  }));
}
