// The opening books, which `morabaraba book` writes. crates/cli/src/solver/book.rs describes the format.

import { ruleSetOf, standing } from "./rules.ts";
import type { GameData, Junction, RuleSet, Side, Standing, Turn } from "./types.ts";

/** The result of perfect play. */
export type Value = "win" | "draw" | "loss";

/** A turn and its worth to the side that plays it. */
export interface BookTurn {
  readonly turn: string;
  /** Null if it is only estimated. */
  readonly value: Value | null;
  /** Hundredths of a cow. For a proved turn, only the sign counts. */
  readonly score: number;
}

export interface BookPage {
  readonly proved: boolean;
  /** Every legal turn, best first. */
  readonly turns: readonly BookTurn[];
}

interface Chapter {
  readonly placed: number;
  readonly dark: number;
  readonly light: number;
  readonly herds: readonly number[];
  readonly values: string;
}

interface Book {
  /** The size of the searches behind its estimates; null if its values are proved. */
  readonly nodes: number | null;
  readonly junctions: readonly string[];
  readonly symmetries: readonly (readonly number[])[];
  readonly chapters: readonly Chapter[];
}

const BOOKS: Readonly<Record<RuleSet, () => Promise<{ default: Book }>>> = {
  "one-shot": () => import("./book/one-shot.json"),
  tournament: () => import("./book/tournament.json"),
  sesotho: () => import("./book/sesotho.json"),
};

const ALL_COWS = 24;
/** No book has a position with more cows placed, so none is fetched for one. */
const MOST_PLACED = 6;
const FIRST_CHARACTER = 40;
const VALUES: readonly Value[] = ["loss", "draw", "win"];
const VALUES_PER_CHARACTER = 4;
const LEVEL_ESTIMATE = 40;
const HUNDREDTHS_PER_STEP = 10;

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** The place of a position in its chapter, if the chapter has it. */
function placeIn(book: Book, chapter: Chapter, cows: Record<Side, readonly Junction[]>): number | null {
  const [larger, smaller] = chapter.light > chapter.dark ? [cows.light, cows.dark] : [cows.dark, cows.light];
  for (const symmetry of book.symmetries) {
    const images = (junctions: readonly Junction[]): number[] =>
      junctions.map((at) => symmetry[book.junctions.indexOf(at)] ?? 0).sort((one, other) => one - other);
    const herd = images(larger);
    const number = chapter.herds.indexOf(herd.reduce((set, at) => set + 2 ** at, 0));
    if (number < 0) continue;
    const amongFree = images(smaller).map((at) => at - herd.filter((taken) => taken < at).length);
    const first = number * choose(book.junctions.length - larger.length, smaller.length);
    return amongFree.reduce((place, at, nth) => place + choose(at, nth + 1), first);
  }
  return null;
}

function lookUp(book: Book, { cows, toMove }: Standing, placed: number, turn: Turn): BookTurn | null {
  const after: Record<Side, Junction[]> = { dark: [], light: [] };
  for (const { at, side } of cows) if (at !== turn.shot) after[side].push(at);
  after[toMove].push(turn.to);
  const chapter = book.chapters.find(
    (each) =>
      each.placed === placed + 1 && each.dark === after.dark.length && each.light === after.light.length,
  );
  const place = chapter ? placeIn(book, chapter, after) : null;
  if (!chapter || place === null) return null;
  // The book speaks for the side that is to move after the turn.
  const numberAt = (index: number): number => chapter.values.charCodeAt(index) - FIRST_CHARACTER;
  if (book.nodes !== null)
    return { turn: turn.text, value: null, score: (LEVEL_ESTIMATE - numberAt(place)) * HUNDREDTHS_PER_STEP };
  const digits = numberAt(Math.floor(place / VALUES_PER_CHARACTER));
  const score = 1 - (Math.floor(digits / 3 ** (place % VALUES_PER_CHARACTER)) % 3);
  return { turn: turn.text, value: VALUES[score + 1] ?? null, score };
}

/** What the book says of the position that a game has reached. Null if it has nothing, or cannot be loaded. */
export async function bookTurns(game: GameData): Promise<BookPage | null> {
  const reached = standing(game);
  const set = ruleSetOf(game.rules);
  const placed = ALL_COWS - reached.herds.dark.inHand - reached.herds.light.inHand;
  if (!set || reached.outcome || placed >= MOST_PLACED) return null;
  const book = (await BOOKS[set]().catch(() => null))?.default;
  if (!book) return null;
  const turns = reached.legal.flatMap((turn) => lookUp(book, reached, placed, turn) ?? []);
  if (turns.length < reached.legal.length) return null;
  turns.sort((one, other) => other.score - one.score || (one.turn < other.turn ? -1 : 1));
  return { proved: book.nodes === null, turns };
}

/** The turns that are as good as the best. */
export function bestTurns({ turns }: BookPage): string[] {
  return turns.filter(({ score }) => score === turns[0]?.score).map(({ turn }) => turn);
}
