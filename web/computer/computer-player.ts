import type { Player } from "../play/player.ts";
import type { Thinker } from "./thinker.ts";

export function computerPlayer(thinker: Thinker, level: number): Player {
  return {
    kind: "computer",
    level,
    nextTurn(game, signal) {
      const seed = Math.floor(Math.random() * 2 ** 32);
      return thinker.run("chooseTurn", game, { level, seed }, signal);
    },
  };
}
