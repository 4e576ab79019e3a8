import { type Format, isRecord, isWithin } from "../../platform/storage/format.ts";

/** All that is said of a visit. It has no time of day, so it cannot be matched to a visitor. */
export interface Visit {
  /** From the first touch to the last. */
  readonly seconds: number;
  /** Games that were played to their end. */
  readonly games: number;
  /** The language in which it ended. */
  readonly language: string;
}

export interface Day {
  /** By the device's own calendar, as 2026-12-25. */
  readonly date: string;
  readonly visits: number;
  readonly games: number;
  readonly seconds: number;
  /** Visits by language. */
  readonly languages: Readonly<Record<string, number>>;
}

/** Two years of them, newest first. */
export const MOST_DAYS = 731;

const isCount = (value: unknown): boolean => isWithin(value, 0, Number.MAX_SAFE_INTEGER);

function isDay(day: unknown): day is Day {
  if (!isRecord(day) || !isRecord(day.languages)) return false;
  const counts = [day.visits, day.games, day.seconds, ...Object.values(day.languages)];
  const areCodes = Object.keys(day.languages).every((code) => /^[a-z]+$/.test(code));
  return /^\d{4}-\d\d-\d\d$/.test(String(day.date)) && areCodes && counts.every(isCount);
}

export const TOTALS_FORMAT: Format<{ readonly days: readonly Day[] }> = {
  version: 1,
  device: true,
  parse: ({ days }) => (Array.isArray(days) && days.every(isDay) ? { days } : null),
  // A backup's day may be the same day, so the two are not added up.
  merge: (ours, theirs) => ({
    days: [...ours.days, ...theirs.days]
      .sort((one, other) => other.date.localeCompare(one.date) || other.visits - one.visits)
      .filter(({ date }, index, all) => date !== all[index - 1]?.date),
  }),
};

export function withVisit(days: readonly Day[], date: string, visit: Visit): Day[] {
  const { visits = 0, games = 0, seconds = 0, languages = {} } = days.find((day) => day.date === date) ?? {};
  const today: Day = {
    date,
    visits: visits + 1,
    games: games + visit.games,
    seconds: seconds + visit.seconds,
    languages: { ...languages, [visit.language]: (languages[visit.language] ?? 0) + 1 },
  };
  const all = [today, ...days.filter((day) => day.date !== date)];
  return all.sort((one, other) => other.date.localeCompare(one.date)).slice(0, MOST_DAYS);
}

export const minutesOf = (seconds: number): number => Math.round(seconds / 60);

/** One row a day, and one column of visits for each language that was used. */
export function csvOf(days: readonly Day[]): string {
  const codes = [...new Set(days.flatMap(({ languages }) => Object.keys(languages)))].sort();
  const rows = days.map(({ date, visits, games, seconds, languages }) => [
    ...[date, visits, games, minutesOf(seconds)],
    ...codes.map((code) => languages[code] ?? 0),
  ]);
  return [["date", "visits", "games", "minutes", ...codes], ...rows]
    .map((row) => `${row.join()}\r\n`)
    .join("");
}
