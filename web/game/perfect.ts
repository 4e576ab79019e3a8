import { PERFECT_LEVEL } from "../core/levels.ts";
import { enemyOf } from "../core/sides.ts";
import type { Opponent } from "./opponent.ts";
import type { Tables } from "./values/tables.ts";

/** Plays from a server's tables. Where they fail it, `standIn` plays, and `estimated` is told which of the two did. */
export function perfectOpponent(
  tables: Pick<Tables, "probe">,
  standIn: Opponent,
  estimated: (isEstimate: boolean) => void,
): Opponent {
  return {
    kind: "computer",
    level: PERFECT_LEVEL,
    name: (words) => words.say("seat.level", { level: PERFECT_LEVEL }),
    async nextTurn(table, signal) {
      const turns = (await tables.probe(table.game, "perfect"))?.perfect ?? [];
      const turn = turns[Math.floor(Math.random() * turns.length)];
      if (signal.aborted) return null;
      estimated(!turn);
      return turn ?? standIn.nextTurn?.(table, signal) ?? null;
    },
    async takesDraw(table, signal) {
      const value = (await tables.probe(table.game))?.value;
      if (!value) return standIn.takesDraw?.(table, signal) ?? false;
      const isToMove = table.offer !== null && enemyOf(table.offer) === table.standing.toMove;
      return value !== (isToMove ? "win" : "loss");
    },
  };
}
