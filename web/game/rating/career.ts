// What a player's results under one rule set come to: a rating, and the opponent to meet next.

import { TOP_LEVEL } from "../../core/levels.ts";
import type { RuleSet } from "../../core/types.ts";
import { dayNumber } from "../../platform/day.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import type { Progress } from "../progress.ts";
import type { SessionState } from "../session-state.ts";
import { afterGames, afterRest, type Rating } from "./glicko.ts";
import LEVEL_RATINGS from "./levels.json";
import { type Result, readResults, resultOf } from "./results.ts";

/** A rating is kept from the first game, and shown once this many opponents are beaten. */
export const BEATEN_FOR_RATING = 3;
/**
 * Chosen in simulation. Glickman's 1500 would show a beginner a long fall, and from much lower a strong player
 * needs too many games. The deviation is wider than his 350, as the ladder is 2,000 points long.
 */
const NEWCOMER: Rating = { rating: 1100, deviation: 500, volatility: 0.06 };
const LEVEL_DEVIATION = 50;
/** No run of losses digs a deeper hole than this. */
const LOWEST_RATING = 100;
/** Without a rating to go by, this many losses in a row suggest an easier opponent. */
const LOSING_RUN = 2;

export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, nth) => nth + 1);

export interface Career {
  /** Null for house rules, which have neither ratings nor ticks. */
  readonly set: RuleSet | null;
  /** Oldest first. */
  readonly results: readonly Result[];
  /** The levels beaten. Some wins are older than the results. */
  readonly ticks: readonly number[];
}

/** The rating after a game. */
export interface Milestone {
  readonly time: number;
  readonly rating: number;
}

interface Records {
  readonly store: DeviceStore;
  readonly progress: Pick<Progress, "hasBeaten">;
}

/** With `before`, as it was before the game with that id. */
export function careerOf({ store, progress }: Records, set: RuleSet | null, before?: string): Career {
  const ticks = LEVELS.filter((level) => set && progress.hasBeaten(set, level));
  return { set, results: readResults(store, set, before), ticks };
}

export function ratingOfLevel(set: RuleSet, level: number): number {
  return LEVEL_RATINGS[set][level - 1] ?? Number.NaN;
}

/** The level that is nearest in strength. */
export function levelOfRating(set: RuleSet, rating: number): number {
  const gap = (level: number): number => Math.abs(ratingOfLevel(set, level) - rating);
  return LEVELS.reduce((nearest, level) => (gap(level) < gap(nearest) ? level : nearest));
}

/** The rating after each rated game. A game is a period, and so is each day of rest. */
export function ratingsOf({ set, results }: Career): Milestone[] {
  const milestones: Milestone[] = [];
  let now = NEWCOMER;
  let lastDay = Number.POSITIVE_INFINITY;
  for (const { time, level, score, rated } of results) {
    if (!set || !rated) continue;
    const day = dayNumber(new Date(time));
    const opponent = { rating: ratingOfLevel(set, level), deviation: LEVEL_DEVIATION };
    now = afterGames(afterRest(now, Math.max(0, day - lastDay - 1)), [{ opponent, score }]);
    now = { ...now, rating: Math.max(LOWEST_RATING, now.rating) };
    lastDay = day;
    milestones.push({ time, rating: Math.round(now.rating) });
  }
  return milestones;
}

/** Those from the win that made the rating appear. What a beginner lost before that is never shown. */
export function shownRatingsOf(career: Career): Milestone[] {
  const wins = career.results.filter(({ score }) => score === 1);
  const beaten = new Set(career.ticks.filter((tick) => wins.every(({ level }) => level !== tick)));
  const since =
    beaten.size >= BEATEN_FOR_RATING
      ? 0
      : wins.find(({ level }) => beaten.add(level).size >= BEATEN_FOR_RATING)?.time;
  if (since === undefined) return [];
  const all = ratingsOf(career);
  const earlier = all.filter(({ time }) => time <= since).length;
  return all.slice(Math.max(0, earlier - 1));
}

/**
 * The level nearest to the player's rating, and after a win at least the next one up. A beginner, and anyone whose
 * last game was not rated, goes a step at a time.
 */
export function suggestedLevel(career: Career): number {
  const { set, results, ticks } = career;
  const last = results.at(-1);
  if (!last) return LEVELS.find((level) => !ticks.includes(level)) ?? TOP_LEVEL;
  const rating = last.rated ? shownRatingsOf(career).at(-1)?.rating : undefined;
  const nearest = set && rating !== undefined ? levelOfRating(set, rating) : null;
  if (last.score === 1) return Math.min(TOP_LEVEL, Math.max(last.level + 1, nearest ?? 0));
  const losses = results.slice(-LOSING_RUN).filter(({ level, score }) => level === last.level && score === 0);
  return nearest ?? Math.max(1, last.level - Number(losses.length === LOSING_RUN));
}

/** The suggested level after a finished game, whether or not its result is stored. */
export function levelAfter(records: Records, state: SessionState): number {
  const result = resultOf(state, Date.now());
  if (!result) return state.seating.level;
  const before = careerOf(records, result.set, state.id);
  return suggestedLevel({ ...before, results: [...before.results, result] });
}
