import { seeded } from "../../tests/support/random.ts";
import type { RuleSet } from "../../web/core/types.ts";
import { levelOfRating, ratingOfLevel, ratingsOf, suggestedLevel } from "../../web/game/rating/career.ts";
import { expectedScore } from "../../web/game/rating/glicko.ts";
import type { Result } from "../../web/game/rating/results.ts";
import type { Match } from "./matches.ts";

export const SIMULATED_LEVELS = [3, 6, 8];
const GAMES = 15;
const LOTS = 1_000_000;

/** The chances that `own` beats `other`, and that they draw: as in their match, or by their ratings if they had none. */
function chancesOf(matches: readonly Match[], set: RuleSet, own: number, other: number): [number, number] {
  const [high, low] = [Math.max(own, other), Math.min(own, other)];
  const match = matches.find((one) => one.rules === set && one.level === high && one.other === low);
  if (!match) return [expectedScore(ratingOfLevel(set, own) - ratingOfLevel(set, other)), 0];
  const { games, won, drawn } = match;
  return [(own === high ? won : games - won - drawn) / games, drawn / games];
}

/**
 * The share of newcomers who play as well as `own`, and whom 15 games place within one level of it. Each meets the
 * suggested opponent every time.
 */
export function sharePlaced(matches: readonly Match[], set: RuleSet, own: number, players: number): number {
  const random = seeded(own);
  let placed = 0;
  for (let player = 0; player < players; player++) {
    const career = { set, results: [] as Result[], ticks: [] };
    for (let time = 0; time < GAMES; time++) {
      const level = suggestedLevel(career);
      const [win, draw] = chancesOf(matches, set, own, level);
      const lot = random.below(LOTS) / LOTS;
      career.results.push({
        time,
        set,
        level,
        score: lot < win ? 1 : lot < win + draw ? 0.5 : 0,
        rated: true,
      });
    }
    const rating = ratingsOf(career).at(-1)?.rating ?? 0;
    placed += Number(Math.abs(levelOfRating(set, rating) - own) <= 1);
  }
  return placed / players;
}
