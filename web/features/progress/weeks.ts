import { type Career, shownRatingsOf } from "../../game/rating/career.ts";
import { dayNumber } from "../../platform/day.ts";
import type { OwnGame } from "./accuracy.ts";

/** As many columns as the narrowest phone has room for. */
const MOST_WEEKS = 12;
/** 1 January 1970 was a Thursday. */
const DAYS_FROM_MONDAY = 3;

export interface Week {
  readonly monday: Date;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** The rating after each game that moved it. */
  readonly ratings: readonly number[];
  readonly games: readonly OwnGame[];
  /** The mean of those that have been measured. */
  readonly accuracy: number | null;
}

const weekOf = ({ time }: { readonly time: number }): number =>
  Math.floor((dayNumber(new Date(time)) + DAYS_FROM_MONDAY) / 7);

/** The weeks up to the last in which the player played, so that time away leaves no empty chart. */
export function weeksOf(career: Career, allGames: readonly OwnGame[]): Week[] {
  const own = allGames.filter(({ set }) => set === career.set);
  const ratings = shownRatingsOf(career);
  const played = [...new Set([...career.results, ...own].map(weekOf))];
  if (played.length === 0) return [];
  const last = Math.max(...played);
  const first = Math.min(...played.filter((week) => week > last - MOST_WEEKS));
  return Array.from({ length: last - first + 1 }, (_, nth) => {
    const isInWeek = (game: { readonly time: number }): boolean => weekOf(game) === first + nth;
    const results = career.results.filter(isInWeek);
    const count = (wanted: number): number => results.filter(({ score }) => score === wanted).length;
    const games = own.filter(isInWeek);
    const accuracies = games.flatMap(({ accuracy }) => accuracy ?? []);
    const sum = accuracies.reduce((total, accuracy) => total + accuracy, 0);
    return {
      monday: new Date(1970, 0, 1 + 7 * (first + nth) - DAYS_FROM_MONDAY),
      won: count(1),
      drawn: count(0.5),
      lost: count(0),
      ratings: ratings.filter(isInWeek).map(({ rating }) => rating),
      games,
      accuracy: accuracies.length > 0 ? Math.round(sum / accuracies.length) : null,
    };
  });
}
