// Games that start from a position which somebody set up.

import { copyRules, shortText } from "./arguments.ts";
import type * as rust from "./generated/rules.js";
import { rulesPart } from "./parts/rules.ts";
import type {
  BySide,
  Checked,
  Cow,
  Explained,
  GameData,
  Rules,
  Side,
  Standing,
  Unexplained,
} from "./types.ts";

/** Both herds. One cow more is enough for the core to refuse a list of any length. */
const MAX_COWS = 24;

/** A position as an editor holds it: it need not be possible. */
export interface Setup {
  readonly cows: readonly Pick<Cow, "at" | "side" | "spent">[];
  readonly inHand: BySide<number>;
  readonly toMove: Side;
}

export type SetupProblem = Unexplained<rust.SetupProblem>;

/**
 * A game that starts from position text, such as "dark:a1,d2* light:b4,g7 hands:9,9 turn:dark".
 * The game may be over already: its standing tells.
 */
export function readPosition(rules: Rules, text: string): Checked<GameData, Explained<SetupProblem>> {
  const [copy, position] = [copyRules(rules), shortText(text, "a position")];
  return rulesPart.call((core) => core.readPosition(copy, position));
}

/** A game that starts from `setup`, or why none can. The game may be over already, by a blockade. */
export function checkSetup(rules: Rules, setup: Setup): Checked<GameData, Explained<SetupProblem>> {
  const cows = setup.cows.slice(0, MAX_COWS + 1);
  const list = (side: Side) =>
    cows.filter((cow) => cow.side === side).map((cow) => cow.at + (cow.spent ? "*" : ""));
  const { dark, light } = setup.inHand;
  const text = `dark:${list("dark")} light:${list("light")} hands:${dark},${light} turn:${setup.toMove}`;
  return readPosition(rules, text);
}

/** The position of a game, to start editing from. */
export function setupOf({ cows, herds, toMove }: Standing): Setup {
  return { cows, inHand: { dark: herds.dark.inHand, light: herds.light.inHand }, toMove };
}
