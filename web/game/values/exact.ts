// Every source of exact values.

import { bookTurns } from "../../core/book.ts";
import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import type { Engine } from "../../core/worker/engine.ts";
import type { Tables } from "./tables.ts";
import { fromVerdict, type Result, type TurnValue } from "./value.ts";

/** What values are had from. */
export interface Sources {
  readonly engine: Pick<Engine, "run">;
  readonly tables: Pick<Tables, "hold" | "probe">;
}

function proved(turn: string, result: Result | null): TurnValue {
  return { turn, score: 0, proof: result && { result, winIn: null } };
}

async function fromTables({ tables }: Sources, game: GameData): Promise<readonly TurnValue[] | null> {
  return (await tables.probe(game))?.turns.map(({ turn, value }) => proved(turn, value)) ?? null;
}

/** Every legal turn with its proof. None if no source has them all, and null if it is worth asking again later. */
export async function exactTurns(
  sources: Sources,
  game: GameData,
  signal: AbortSignal,
): Promise<readonly TurnValue[] | null> {
  const { outcome, tenMoveTurnsLeft } = standing(game);
  if (outcome) return [];
  if (tenMoveTurnsLeft !== null) {
    const solved = await sources.engine.run("solveEnding", game, null, signal).catch(() => null);
    const turns = solved?.map((scored) => ({ turn: scored.turn, ...fromVerdict(scored, true) })) ?? null;
    return turns?.length || !(await sources.tables.hold(game.rules)) ? turns : fromTables(sources, game);
  }
  const page = await bookTurns(game);
  // A book that could not be fetched looks like one that has nothing, and asking it again costs little.
  return page?.proved ? page.turns.map(({ turn, value }) => proved(turn, value)) : fromTables(sources, game);
}
