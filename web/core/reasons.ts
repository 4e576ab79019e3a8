// The facts behind a hint. The core checks each one by playing the turns out.

import { packGame, shortText } from "./arguments.ts";
import { withCore } from "./instance.ts";
import type { GameData, Junction } from "./types.ts";

/** What a turn does for the side that plays it. */
export interface Reasons {
  /** Where the enemy threatened to shoot and now cannot. */
  readonly stops: readonly Junction[];
  /** Where the side now threatens to shoot, if the turn added a threat. */
  readonly threatens: readonly Junction[];
  /** Enemy cows that could slide and now cannot. */
  readonly traps: readonly Junction[];
  /** The cow left a row, and can return with a shot whatever the enemy does. */
  readonly opensSafely: boolean;
  /** Most other turns allow a double threat that cannot be met, and this one does not. */
  readonly guards: boolean;
  /** The herd has more empty junctions beside it than before. */
  readonly gainsRoom: boolean;
}

/** Throws if the turn is illegal. */
export function reasonsFor(game: GameData, turn: string): Reasons {
  const [packed, text] = [packGame(game), shortText(turn, "a turn")];
  return withCore((core) => core.reasonsFor(packed, text));
}

/** The empty junctions where the side that is waiting threatens to make a row and shoot. */
export function threats(game: GameData): Junction[] {
  const packed = packGame(game);
  return withCore((core) => core.threats(packed));
}
