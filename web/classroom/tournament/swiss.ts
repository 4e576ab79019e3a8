import type { Card } from "./cards.ts";
import { cheapestPairs, freshRounds, type Pair } from "./matching.ts";
import { claimToDark, clashOf, STRONG_CLAIM } from "./sides.ts";

/** Each fault outweighs those after it, summed over all the boards that a tournament is likely to have. */
const COST = {
  repeat: 2e13,
  leadersGap: 5e11,
  strongClash: 1e10,
  byeGap: 1e8,
  gap: 1e5,
  clash: 1e4,
  lot: 100,
};

/** Pairs an even number of places. In an odd field the place after the last card is the bye. */
export function swissPairs(field: readonly Card[], roundsLeft: number, lot: (pair: Pair) => number): Pair[] {
  const count = field.length + (field.length % 2);
  const places = Array.from({ length: count }, (_, index) => index);
  const claims = field.map(claimToDark);
  const lowest = Math.min(...field.map(({ points }) => points));
  const highest = Math.max(...field.map(({ points }) => points));
  const timesMet = (one: number, other: number): number => {
    const [card, second] = [field[Math.min(one, other)], field[Math.max(one, other)]];
    if (!card || !second) return card?.byes ?? 0;
    return card.meetings.filter(({ opponent }) => opponent === second.player.id).length;
  };
  const costOf = (one: number, other: number): number => {
    const [card, second] = [field[one] as Card, field[other]];
    const halfPoints = 2 * Math.abs(card.points - (second?.points ?? lowest));
    const clash = clashOf(claims[one] ?? 0, claims[other] ?? 0);
    // One who has had a point for nothing, or has yet to play, is passed over for the bye.
    const spared = card.meetings.every(({ forfeited }) => forfeited) || card.meetings.some(wonByForfeit);
    const decidesFirstPlace = roundsLeft === 1 && Math.max(card.points, second?.points ?? 0) === highest;
    return (
      timesMet(one, other) * COST.repeat +
      (decidesFirstPlace ? halfPoints * COST.leadersGap : 0) +
      (clash >= STRONG_CLAIM ? COST.strongClash : COST.clash) * clash +
      (second ? halfPoints ** 2 * COST.gap : (halfPoints + (spared ? 5 : 0)) * COST.byeGap) +
      (lot([one, other]) % COST.lot)
    );
  };
  const best = cheapestPairs(count, costOf);

  // While everyone has half the field still to meet, a round without a repeat is certain (Dirac's theorem).
  const met = places.map((one) => places.map((other) => one !== other && timesMet(one, other) > 0));
  const mostMet = Math.max(...met.map((row) => row.filter(Boolean).length));
  const ahead = Math.min(roundsLeft, count - 1 - mostMet);
  if (ahead < 2 || mostMet + ahead <= count / 2) return best;

  // In a small field the best round can leave a later one with no way but a repeat.
  const leavesRoom = (pairs: readonly Pair[]): boolean => {
    if (pairs.some(([one, other]) => met[one]?.[other])) return false;
    const mate = new Map(
      pairs.flatMap(([one, other]) => [
        [one, other],
        [other, one],
      ]),
    );
    const after = met.map((row, one) => row.map((has, other) => has || mate.get(one) === other));
    return freshRounds(after, ahead - 1) !== null;
  };
  if (leavesRoom(best)) return best;
  const total = (pairs: readonly Pair[]): number => pairs.reduce((sum, pair) => sum + costOf(...pair), 0);
  const nextBest = best
    .map(([a, b]) =>
      cheapestPairs(count, (one, other) => (one === a && other === b ? null : costOf(one, other))),
    )
    .sort((one, other) => total(one) - total(other));
  return nextBest.find(leavesRoom) ?? freshRounds(met, ahead) ?? best;
}

function wonByForfeit({ forfeited, points }: Card["meetings"][number]): boolean {
  return forfeited && points === 1;
}
