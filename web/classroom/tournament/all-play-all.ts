import type { Card } from "./cards.ts";
import { cheapestPairs, type Pair } from "./matching.ts";
import { claimToDark, clashOf } from "./sides.ts";

/** One round of the circle method, dark first. In an odd field the place after the last player is the bye. */
export function circlePairs(players: number, round: number): Pair[] {
  const turning = players - 1 + (players % 2);
  const centre = (round * (turning + 1)) / 2;
  const at = (offset: number): number => (centre + offset + turning) % turning;
  return Array.from({ length: (turning + 1) / 2 }, (_, step) => {
    if (step === 0) return round % 2 === 0 ? [at(0), turning] : [turning, at(0)];
    return [at(step), at(-step)];
  });
}

/** The circle's round, unless boards that were changed by hand have made a repeat of it. */
export function circleRound(field: readonly Card[], round: number): Pair[] | null {
  const pairs = circlePairs(field.length, round);
  const hasMet = ([one, other]: Pair): boolean =>
    field[one]?.meetings.some(({ opponent }) => opponent === field[other]?.player.id) ?? false;
  return pairs.some(hasMet) ? null : pairs;
}

/** For each player, whether they have still to meet each of the others. */
export function gamesOwed(field: readonly Card[]): boolean[][] {
  return field.map((card) => {
    const met = new Set(card.meetings.map(({ opponent }) => opponent));
    return field.map((other) => other !== card && !met.has(other.player.id));
  });
}

/** Once players have come or gone: as many of the games still owed as fit, first for those who are owed most. */
export function catchUpPairs(field: readonly Card[]): Pair[] {
  const owed = gamesOwed(field);
  const ahead = owed.map((row) => row.filter((is) => !is).length);
  const claims = field.map(claimToDark);
  return cheapestPairs(field.length, (one, other) =>
    owed[one]?.[other]
      ? ((ahead[one] ?? 0) + (ahead[other] ?? 0)) * 1e5 + clashOf(claims[one] ?? 0, claims[other] ?? 0) ** 2
      : null,
  );
}
