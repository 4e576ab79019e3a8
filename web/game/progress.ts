import type { RuleSet } from "../core/types.ts";
import { dayNumber } from "../platform/day.ts";
import { decode, encode, type Format } from "../platform/storage/format.ts";
import { hashOf } from "../platform/storage/hash.ts";
import type { Store } from "../platform/storage/store.ts";

/** What a learner has done. */
export interface Achieved {
  readonly lessons: readonly string[];
  /** The marks of the solved puzzles, run together. */
  readonly puzzles: string;
  /** Games against the computer that were played to their end. */
  readonly finished: number;
  readonly won: number;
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
/** Links can name any number of puzzles. Past this many the oldest is forgotten, so that an export stays short. */
export const MOST_PUZZLES = 420;
const MOST_LESSONS = 100;
/** Past this many the oldest is forgotten. */
export const MOST_ASSIGNMENTS = 50;

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function isWork(value: unknown): value is string[] {
  return (
    Array.isArray(value) &&
    value.every((entry) => /^\w{1,7}:([\w-]{3}){1,64}$/.test(entry) && typeof entry === "string")
  );
}

const PROGRESS_FORMAT: Format<Achieved> = {
  version: 1,
  parse({ lessons, puzzles, finished, won, ladder, daily, work }) {
    const intact =
      Array.isArray(lessons) &&
      lessons.length <= MOST_LESSONS &&
      lessons.every((id) => typeof id === "string" && /^[a-z-]{1,24}$/.test(id)) &&
      typeof puzzles === "string" &&
      puzzles.length <= MOST_PUZZLES * MARK_LENGTH &&
      /^([\w-]{3})*$/.test(puzzles) &&
      isCount(finished) &&
      isCount(won) &&
      (ladder === undefined || isCount(ladder)) &&
      (daily === undefined || isCount(daily)) &&
      (work === undefined || isWork(work));
    return intact
      ? { lessons: [...new Set<string>(lessons)], puzzles, finished, won, ladder, daily, work }
      : null;
  },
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
  return work.length > 0 ? work.slice(-MOST_ASSIGNMENTS) : undefined;
}

/** All that either holds. The same game may be counted in both, so the higher count stands. */
function joined(one: Achieved, other: Achieved): Achieved {
  return {
    lessons: [...new Set([...one.lessons, ...other.lessons])].slice(-MOST_LESSONS),
    puzzles: [...new Set([...marksIn(one), ...marksIn(other)])].slice(-MOST_PUZZLES).join(""),
    finished: Math.max(one.finished, other.finished),
    won: Math.max(one.won, other.won),
    ladder: (one.ladder ?? 0) | (other.ladder ?? 0) || undefined,
    daily: Math.max(one.daily ?? 0, other.daily ?? 0) || undefined,
    work: joinedWork([...(one.work ?? []), ...(other.work ?? [])]),
  };
}

/** One learner's lessons, puzzles and games. It is held in memory where the store keeps nothing. */
export class Progress {
  private achieved = NOTHING;
  /** Whether memory holds something that the store could not take. */
  private unsaved = false;

  constructor(
    private readonly store: Pick<Store, "read" | "write">,
    private readonly changed: () => void,
  ) {
    this.refresh();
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
    this.refresh();
    if (!this.hasLesson(id)) this.keep({ lessons: [...this.achieved.lessons, id] });
  }

  addPuzzle(id: string): void {
    this.refresh();
    if (this.hasPuzzle(id)) return;
    this.keep({ puzzles: (this.achieved.puzzles + markOf(id)).slice(-MOST_PUZZLES * MARK_LENGTH) });
  }

  addGame(won: boolean): void {
    this.refresh();
    this.keep({ finished: this.achieved.finished + 1, won: this.achieved.won + Number(won) });
  }

  hasBeaten(set: RuleSet, level: number): boolean {
    return ((this.achieved.ladder ?? 0) & rungOf(set, level)) !== 0;
  }

  addBeaten(set: RuleSet, level: number): void {
    this.refresh();
    this.keep({ ladder: (this.achieved.ladder ?? 0) | rungOf(set, level) });
  }

  hasDaily(now: Date): boolean {
    return this.achieved.daily === dayNumber(now);
  }

  addDaily(now: Date): void {
    this.refresh();
    this.keep({ daily: dayNumber(now) });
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
    this.refresh();
    this.keep({ work: joinedWork([...(this.achieved.work ?? []), `${fingerprint.toString(36)}:${mark}`]) });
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
    this.keep({ ...NOTHING, ladder: undefined, daily: undefined, work: undefined });
  }

  /** Plain ASCII, of at most 1,500 characters. The latest assignment takes the room of the oldest puzzles. */
  export(): string {
    const work = this.achieved.work?.slice(-1);
    const puzzles = this.achieved.puzzles.slice(work ? -(MOST_PUZZLES - 100) * MARK_LENGTH : 0);
    return encode(PROGRESS_FORMAT, { ...this.achieved, puzzles, work });
  }

  /**
   * Takes an exported progress, and keeps what the store holds, which the whole site shares. If the text
   * cannot be read, says why and changes nothing. What is only in memory is replaced, unless it is to be kept.
   */
  import(text: string, keepsMemory = false): "damaged" | "newer" | null {
    const read = decode(PROGRESS_FORMAT, text);
    if (typeof read === "string") return read;
    this.keep(joined(keepsMemory ? joined(this.stored(), this.achieved) : this.stored(), read));
    return null;
  }

  /** Reads another profile's progress, in place of what is in memory. */
  reload(): void {
    this.unsaved = false;
    this.refresh();
    this.changed();
  }

  /** Takes in what another tab, or another game on the page, has done since. */
  refresh(): void {
    const stored = this.stored();
    this.achieved = this.unsaved ? joined(stored, this.achieved) : stored;
  }

  private stored(): Achieved {
    return this.store.read("progress", PROGRESS_FORMAT) ?? NOTHING;
  }

  private keep(changes: Partial<Achieved>): void {
    this.achieved = { ...this.achieved, ...changes };
    this.unsaved = !this.store.write("progress", PROGRESS_FORMAT, this.achieved);
    this.changed();
  }
}
