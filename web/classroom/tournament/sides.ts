import type { Card } from "./cards.ts";

/** A claim of this strength or more is met before players are matched by their points. */
export const STRONG_CLAIM = 4;

/** How much a player is owed the dark cows, which play first; negative if they are owed the light ones. */
export function claimToDark({ meetings }: Card): number {
  const owed = meetings.filter(({ forfeited }) => !forfeited).map(({ side }) => (side === "dark" ? -1 : 1));
  const balance = owed.reduce<number>((sum, one) => sum + one, 0);
  const last = owed.at(-1) ?? 0;
  const twiceRunning = last === owed.at(-2);
  if (Math.abs(balance) > 1) return balance * STRONG_CLAIM;
  return twiceRunning ? last * STRONG_CLAIM : balance * 2 || last;
}

/** The weaker claim, which goes unmet, when two players are owed the same side. */
export function clashOf(one: number, other: number): number {
  return one * other > 0 ? Math.min(Math.abs(one), Math.abs(other)) : 0;
}

export function darkFirst(one: Card, other: Card, lot: number): [Card, Card] {
  const lead = claimToDark(one) - claimToDark(other) || (lot % 2) - 0.5;
  return lead > 0 ? [one, other] : [other, one];
}
