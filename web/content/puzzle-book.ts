// The shipped puzzles, which `morabaraba puzzles mine` wrote.

import { RULE_SETS } from "../core/rules.ts";
import type { RuleSet, Rules } from "../core/types.ts";
import { dayNumber } from "../platform/day.ts";
import entries from "./puzzles.json";

export const GRADES = [1, 2, 3, 4] as const;
export type Grade = (typeof GRADES)[number];

/** Each idea's letter, and its name. Most are named as the lesson that teaches them. */
export const IDEAS = {
  r: "lesson.row",
  h: "idea.defence",
  d: "lesson.double-threat",
  o: "lesson.reopen",
  q: "lesson.squeeze",
  s: "idea.spent",
  f: "lesson.flying",
  l: "idea.last-cows",
  b: "lesson.blockade",
} as const;
export type Idea = keyof typeof IDEAS;

export interface Puzzle {
  readonly id: string;
  /** Null for a puzzle that came by link and is not in the book. */
  readonly grade: Grade | null;
  readonly ideas: readonly Idea[];
}

/** A prime above the size of any collection: stepping by it visits every puzzle before one comes again. */
const DAILY_STRIDE = 7919;

/** For each rule set, easiest first. */
export const BOOK: readonly Puzzle[] = entries.map((entry) => {
  const [id = "", grade, ideas = ""] = entry.split(" ");
  return { id, grade: Number(grade) as Grade, ideas: [...ideas] as Idea[] };
});

export function ruleSetOfPuzzle(id: string): RuleSet {
  return RULE_SETS.find((set) => set[0] === id[0]) ?? "one-shot";
}

/** The rule set whose puzzles suit a player of these rules, house rules included. */
export function nearestRuleSet({ board, oneShotPerCow }: Rules): RuleSet {
  return board === "sesotho" ? "sesotho" : oneShotPerCow ? "one-shot" : "tournament";
}

export function puzzlesOf(set: RuleSet): Puzzle[] {
  return BOOK.filter(({ id }) => ruleSetOfPuzzle(id) === set);
}

/** Neither trivial nor out of reach, and the same for everyone whose calendar shows the same day. */
export function dailyPuzzle(set: RuleSet, now: Date): Puzzle {
  const day = dayNumber(now);
  const middling = puzzlesOf(set).filter(({ grade }) => grade === 2 || grade === 3);
  return middling[Math.abs(day * DAILY_STRIDE) % middling.length] as Puzzle;
}
