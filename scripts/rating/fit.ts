import { TOP_LEVEL } from "../../web/core/levels.ts";
import { expectedScore } from "../../web/game/rating/glicko.ts";
import type { Match } from "./matches.ts";

/** Matches give only differences. This fixes the scale. */
const FIRST_LEVELS_RATING = 400;
const ROUNDS = 5000;
/** Rating points for a whole point a game more than expected: small enough never to overshoot. */
const PACE = 300;

/** The ratings, level 1 first, at which each level's expected points over all its matches are those that it scored. */
export function fitRatings(matches: readonly Match[]): number[] {
  const ratings = Array<number>(TOP_LEVEL).fill(0);
  const ratingOf = (level: number): number => ratings[level - 1] ?? 0;
  for (let round = 0; round < ROUNDS; round++)
    for (let own = 1; own <= TOP_LEVEL; own++) {
      let [surplus, played] = [0, 0];
      for (const { level, other, games, won, drawn } of matches) {
        const sign = Number(level === own) - Number(other === own);
        surplus += sign * (won + drawn / 2 - games * expectedScore(ratingOf(level) - ratingOf(other)));
        played += Math.abs(sign) * games;
      }
      ratings[own - 1] = ratingOf(own) + (PACE * surplus) / played;
    }
  return ratings.map((rating) => Math.round((rating - ratingOf(1) + FIRST_LEVELS_RATING) / 10) * 10);
}
