// What a turn gave away, on the scale of `shareOf`: from −1, a lost game, to 1.

import { LOSSES } from "../../../game/values/value.ts";

/** The least that a turn of each grade gives away. */
const FAULTS = [
  { name: "blunder", mark: "??", loss: LOSSES.blunder },
  { name: "mistake", mark: "?", loss: LOSSES.mistake },
  { name: "slip", mark: "?!", loss: LOSSES.slip },
] as const;

export const BEST = { name: "best", mark: "!" } as const;
export type Grade = (typeof FAULTS)[number] | typeof BEST;

/** A turn's accuracy falls by a factor of e for each third that it gives away. */
const STEEPNESS = 3;
/** What a turn counts for in a game that is decided both before it and after. */
const LEAST_WEIGHT = 0.1;

export function faultOf(loss: number): Grade | undefined {
  return FAULTS.find((fault) => loss >= fault.loss);
}

/** A turn's loss, and its player's share before and after it. */
export interface Weighed {
  readonly loss: number;
  readonly before: number;
  readonly after: number;
}

/** In percent, or null without a turn. Turns count for more the more open the game was. */
export function accuracyOf(turns: readonly Weighed[]): number | null {
  let [sum, weights] = [0, 0];
  for (const { loss, before, after } of turns) {
    const decided = before * after > 0 ? Math.min(Math.abs(before), Math.abs(after)) : 0;
    const weight = Math.max(LEAST_WEIGHT, 1 - decided);
    sum += weight * Math.exp(-STEEPNESS * loss);
    weights += weight;
  }
  return weights > 0 ? Math.round((100 * sum) / weights) : null;
}
