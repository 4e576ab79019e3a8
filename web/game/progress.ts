import type { RuleSet } from "../core/types.ts";
import { dayNumber } from "../platform/day.ts";
import type { DeviceStore } from "../platform/storage/device-store.ts";
import { decode, encode, type Format, type Unreadable } from "../platform/storage/format.ts";
import { hashOf } from "../platform/storage/hash.ts";
import { clearMistakes } from "./mistakes.ts";
import { clearResults } from "./rating/results.ts";

export interface Tally {
  /** Games against the computer that were played to their end. */
  readonly finished: number;
  readonly won: number;
}

/** What a learner has done. */
export interface Achieved extends Tally {
  readonly lessons: readonly string[];
  /** The marks of the solved puzzles, run together. */
  readonly puzzles: string;
  /** The opponents beaten: a bit for each level, ten for each rule set. */
  readonly ladder?: number;
  /** The last day whose puzzle was solved on that day, counted from 1970. */
  readonly daily?: number;
  /** For each assignment, the latest last: its fingerprint, a colon, and the marks of the steps done. */
  readonly work?: readonly string[];
}

const NOTHING: Achieved = { lessons: [], puzzles: "", finished: 0, won: 0 };

/** The points for each thing done, and how many of them count. They add up to 100. */
const WORTH = {
  lessons: { points: 4, most: 10 },
  puzzles: { points: 2, most: 15 },
  finished: { points: 10, most: 2 },
  won: { points: 10, most: 1 },
} as const;

const MARK_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MARK_LENGTH = 3;
/** An export holds the latest of the solved puzzles, so that it fits a snapshot. */
export const EXPORTED_PUZZLES = 420;
const MOST_LESSONS = 100;

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function isWork(value: unknown): value is string[] {
  return (
    Array.isArray(value) &&
    value.every((entry) => /^\w{1,7}:([\w-]{3}){1,64}$/.test(entry) && typeof entry === "string")
  );
}

export const PROGRESS = "progress";

const PROGRESS_FORMAT: Format<Achieved> = {
  version: 1,
  parse({ lessons, puzzles, finished, won, ladder, daily, work }) {
    const intact =
      Array.isArray(lessons) &&
      lessons.length <= MOST_LESSONS &&
      lessons.every((id) => typeof id === "string" && /^[a-z-]{1,24}$/.test(id)) &&
      typeof puzzles === "string" &&
      puzzles.length % MARK_LENGTH === 0 &&
      /^[\w-]*$/.test(puzzles) &&
      isCount(finished) &&
      isCount(won) &&
      (ladder === undefined || isCount(ladder)) &&
      (daily === undefined || isCount(daily)) &&
      (work === undefined || isWork(work));
    return intact
      ? { lessons: [...new Set<string>(lessons)], puzzles, finished, won, ladder, daily, work }
      : null;
  },
  merge: joined,
};

/** Three characters that stand for a puzzle: the top 18 bits of its id's hash. */
export function markOf(puzzleId: string): string {
  const hash = hashOf(puzzleId);
  return [26, 20, 14].map((shift) => MARK_DIGITS[(hash >>> shift) & 63]).join("");
}

const FIRST_RUNG: Readonly<Record<RuleSet, number>> = { "one-shot": 0, tournament: 10, sesotho: 20 };

const rungOf = (set: RuleSet, level: number): number => 1 << (FIRST_RUNG[set] + level - 1);

function marksIn({ puzzles }: Achieved): string[] {
  return puzzles.match(/.../g) ?? [];
}

function joinedWork(entries: readonly string[]): string[] | undefined {
  const marks = new Map<string, string[]>();
  for (const [key = "", own = ""] of entries.map((entry) => entry.split(":"))) {
    const all = [...(marks.get(key) ?? []), ...(own.match(/.../g) ?? [])];
    marks.delete(key);
    marks.set(key, all);
  }
  const work = [...marks].map(([key, all]) => `${key}:${[...new Set(all)].slice(0, 64).join("")}`);
  return work.length > 0 ? work : undefined;
}

/** All that either holds. The same game may be counted in both, so the higher count stands. */
function joined(one: Achieved, other: Achieved): Achieved {
  return {
    lessons: [...new Set([...one.lessons, ...other.lessons])].slice(-MOST_LESSONS),
    puzzles: [...new Set([...marksIn(one), ...marksIn(other)])].join(""),
    finished: Math.max(one.finished, other.finished),
    won: Math.max(one.won, other.won),
    ladder: (one.ladder ?? 0) | (other.ladder ?? 0) || undefined,
    daily: Math.max(one.daily ?? 0, other.daily ?? 0) || undefined,
    work: joinedWork([...(one.work ?? []), ...(other.work ?? [])]),
  };
}

/** One learner's lessons, puzzles and games: those of the store's profile. */
export class Progress {
  /** What `changed` was last called for. */
  private told: string;

  constructor(
    private readonly store: DeviceStore,
    private readonly changed: () => void,
  ) {
    this.told = JSON.stringify(this.achieved);
    store.listen((news) => news === "changed" && this.tell());
  }

  get isEmpty(): boolean {
    return this.score() === 0;
  }

  hasLesson(id: string): boolean {
    return this.achieved.lessons.includes(id);
  }

  hasPuzzle(id: string): boolean {
    return marksIn(this.achieved).includes(markOf(id));
  }

  addLesson(id: string): void {
    this.add({ lessons: [id] });
  }

  addPuzzle(id: string): void {
    this.add({ puzzles: markOf(id) });
  }

  /** Counts a game's result, in place of what it counted for before. */
  countGame(result: Tally, earlier: Tally = NOTHING): void {
    this.change((achieved) => {
      const recount = (part: keyof Tally): number =>
        Math.max(0, achieved[part] - earlier[part]) + result[part];
      return { ...achieved, finished: recount("finished"), won: recount("won") };
    });
  }

  hasBeaten(set: RuleSet, level: number): boolean {
    return ((this.achieved.ladder ?? 0) & rungOf(set, level)) !== 0;
  }

  addBeaten(set: RuleSet, level: number): void {
    this.add({ ladder: rungOf(set, level) });
  }

  hasDaily(now: Date): boolean {
    return this.achieved.daily === dayNumber(now);
  }

  addDaily(now: Date): void {
    this.change((achieved) => ({ ...achieved, daily: dayNumber(now) }));
  }

  /** The marks of what was done for an assignment while it was open. */
  workOn(fingerprint: number): string[] {
    const start = `${fingerprint.toString(36)}:`;
    return (
      this.achieved.work
        ?.find((entry) => entry.startsWith(start))
        ?.slice(start.length)
        .match(/.../g) ?? []
    );
  }

  addWork(fingerprint: number, mark: string): void {
    this.add({ work: [`${fingerprint.toString(36)}:${mark}`] });
  }

  /** From 0 to 100. */
  score(): number {
    const { lessons, finished, won } = this.achieved;
    const counts = { lessons: lessons.length, puzzles: marksIn(this.achieved).length, finished, won };
    const parts = ["lessons", "puzzles", "finished", "won"] as const;
    return parts.reduce(
      (sum, part) => sum + WORTH[part].points * Math.min(counts[part], WORTH[part].most),
      0,
    );
  }

  /** Forgets everything, for the next learner. */
  clear(): void {
    this.store.remove(PROGRESS, PROGRESS_FORMAT);
    clearResults(this.store);
    clearMistakes(this.store);
    this.tell();
  }

  /** For a snapshot: plain ASCII, of at most 1,500 characters. The latest assignment takes the room of the oldest puzzles. */
  export(): string {
    const work = this.achieved.work?.slice(-1);
    const puzzles = this.achieved.puzzles.slice(-(EXPORTED_PUZZLES - (work ? 100 : 0)) * MARK_LENGTH);
    return encode(PROGRESS_FORMAT, { ...this.achieved, puzzles, work });
  }

  /**
   * Adds an exported progress to what the device has stored, which the whole site shares. With storage off it
   * replaces the learner's. If the text cannot be read, says why and changes nothing.
   */
  import(text: string): Unreadable | null {
    const read = decode(PROGRESS_FORMAT, text);
    if (typeof read === "string") return read;
    if (this.store.database.lasts) this.add(read);
    else this.change(() => read);
    return null;
  }

  private get achieved(): Achieved {
    return this.store.read(PROGRESS, PROGRESS_FORMAT) ?? NOTHING;
  }

  private add(more: Partial<Achieved>): void {
    this.change((achieved) => joined(achieved, { ...NOTHING, ...more }));
  }

  private change(change: (achieved: Achieved) => Achieved): void {
    const before = this.achieved;
    if (JSON.stringify(change(before)) === JSON.stringify(before)) return;
    this.store.update(PROGRESS, PROGRESS_FORMAT, (stored) => change(stored ?? NOTHING));
    this.tell();
  }

  private tell(): void {
    const told = JSON.stringify(this.achieved);
    if (told === this.told) return;
    this.told = told;
    this.changed();
  }
}
