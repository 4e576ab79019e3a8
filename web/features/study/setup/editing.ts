import { layoutOf } from "../../../core/layout.ts";
import type { Setup } from "../../../core/setup.ts";
import type { Junction, Rules, Side } from "../../../core/types.ts";

/** What a press puts on a junction. */
export type Brush = Side | "spent";

export const HERD = 12;

function herdOf({ cows, inHand }: Setup, side: Side): number {
  return inHand[side] + cows.filter((cow) => cow.side === side).length;
}

/** A second press with the same brush undoes the first. A full herd's cows come from its hand, and go back. */
export function painted(setup: Setup, at: Junction, brush: Brush): Setup {
  const there = setup.cows.find((cow) => cow.at === at);
  const others = setup.cows.filter((cow) => cow !== there);
  if (brush === "spent")
    return there ? { ...setup, cows: [...others, { ...there, spent: !there.spent }] } : setup;
  const inHand = { ...setup.inHand };
  const usesHand = (side: Side): boolean => setup.inHand[side] > 0 && herdOf(setup, side) === HERD;
  if (there && usesHand(there.side)) inHand[there.side] += 1;
  if (there?.side === brush) return { ...setup, inHand, cows: others };
  if (usesHand(brush)) inHand[brush] -= 1;
  return { ...setup, inHand, cows: [...others, { at, side: brush, spent: false }] };
}

export function moved(setup: Setup, from: Junction, to: Junction): Setup {
  if (setup.cows.some((cow) => cow.at === to)) return setup;
  return { ...setup, cows: setup.cows.map((cow) => (cow.at === from ? { ...cow, at: to } : cow)) };
}

/** Without a cow that the new board has no junction for, which could not be seen or taken off. */
export function onBoardOf(setup: Setup, rules: Rules): Setup {
  const { junctions } = layoutOf(rules.board);
  return { ...setup, cows: setup.cows.filter(({ at }) => junctions.includes(at)) };
}
