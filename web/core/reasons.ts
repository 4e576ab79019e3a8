// The facts behind a hint. The core checks each one by playing the turns out.

import { copyGame, shortText } from "./arguments.ts";
import type * as rust from "./generated/engine.js";
import { enginePart } from "./parts/engine.ts";
import type { Frozen, GameData } from "./types.ts";

/** What a turn does for the side that plays it. */
export type Reasons = Frozen<rust.ReasonsData>;

/** Throws if the turn is illegal. */
export function reasonsFor(game: GameData, turn: string): Reasons {
  const [copy, text] = [copyGame(game), shortText(turn, "a turn")];
  return enginePart.call((core) => core.reasonsFor(copy, text));
}
