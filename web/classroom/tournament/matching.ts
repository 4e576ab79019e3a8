import blossom from "edmonds-blossom-fixed";

/** Two places in a list of players. */
export type Pair = readonly [number, number];

/** As many pairs as can be made, at the least total cost. A cost is a whole number, or null to forbid the pair. */
export function cheapestPairs(count: number, costOf: (one: number, other: number) => number | null): Pair[] {
  const edges: [number, number, number][] = [];
  for (let one = 0; one < count; one++) {
    for (let other = one + 1; other < count; other++) {
      const cost = costOf(one, other);
      if (cost !== null) edges.push([one, other, cost]);
    }
  }
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const mates = blossom(
    edges.map(([one, other, cost]) => [one, other, dearest + 1 - cost] as const),
    true,
  );
  return mates.flatMap((mate, one) => (mate > one ? [[one, mate] as const] : []));
}

/** Bounds the search below to a few milliseconds. */
const MOST_STEPS = 60_000;

/**
 * The first of `rounds` rounds in which an even number of players all meet someone new, or null if none is
 * found. `met` says who has met whom.
 */
export function freshRounds(met: readonly (readonly boolean[])[], rounds: number): Pair[] | null {
  const taken = met.map((row) => [...row]);
  const pairs: Pair[] = [];
  const everyone = met.map((_, index) => index);
  let steps = 0;
  const mark = (one: number, other: number, value: boolean): void => {
    (taken[one] as boolean[])[other] = value;
    (taken[other] as boolean[])[one] = value;
  };
  const search = (waiting: readonly number[], left: number): boolean => {
    if (left === 0) return true;
    if (waiting.length === 0) return search(everyone, left - 1);
    const choices = waiting.map((one) => waiting.filter((other) => other !== one && !taken[one]?.[other]));
    // The player with the fewest choices goes first, so that a dead end shows early.
    const fewest = choices.reduce((best, own) => (own.length < best.length ? own : best));
    const one = waiting[choices.indexOf(fewest)] as number;
    for (const other of fewest) {
      steps += waiting.length;
      if (steps > MOST_STEPS) return false;
      mark(one, other, true);
      pairs.push([one, other]);
      if (
        search(
          waiting.filter((index) => index !== one && index !== other),
          left,
        )
      )
        return true;
      pairs.pop();
      mark(one, other, false);
    }
    return false;
  };
  return search(everyone, rounds) ? pairs.slice(0, met.length / 2) : null;
}
