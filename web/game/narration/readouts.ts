import { layoutOf } from "../../core/layout.ts";
import { neighboursOf } from "../../core/neighbours.ts";
import { SIDES } from "../../core/sides.ts";
import type { Junction } from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import type { Table } from "../table.ts";
import { describeJunction, tellCows, tellHerd, tellTurn } from "./sentences.ts";

export type Readout = "position" | "herds" | "neighbours" | "last";

/** The answer to one of the board's reading keys, pressed on the junction `at`. */
export function readOut(words: Words, readout: Readout, table: Table, at: Junction): string[] {
  const { cows, herds } = table.arrival ?? table.standing;
  switch (readout) {
    case "position":
      return tellCows(words, cows);
    case "herds":
      return SIDES.map((side) => tellHerd(words, side, herds[side], table.game.rules.oneShotPerCow));
    case "neighbours": {
      const neighbours = neighboursOf(layoutOf(table.game.rules.board), at);
      const junctions = neighbours.map((next) => describeJunction(words, next, cows).join(", ")).join("; ");
      return [words.say("told.neighbours", { at, junctions })];
    }
    case "last":
      return table.standing.last ? tellTurn(words, table.standing.last) : [words.say("told.no-turns")];
  }
}
