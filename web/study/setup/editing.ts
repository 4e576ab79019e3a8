import type { Setup, SetupProblem } from "../../core/setup.ts";
import type { Junction, Rules, Side } from "../../core/types.ts";
import type { Words } from "../../messages/words.ts";
import { layoutOf } from "../../play/scene-of.ts";

/** What a press puts on a junction. */
export type Brush = Side | "spent";

const EXAMPLE = "dark:a1,d2 light:b4,g7 hands:10,10 turn:dark";

/** A second press with the same brush undoes the first. */
export function painted(setup: Setup, at: Junction, brush: Brush): Setup {
  const there = setup.cows.find((cow) => cow.at === at);
  const others = setup.cows.filter((cow) => cow !== there);
  if (brush === "spent")
    return there ? { ...setup, cows: [...others, { ...there, spent: !there.spent }] } : setup;
  return { ...setup, cows: there?.side === brush ? others : [...others, { at, side: brush, spent: false }] };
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

export function tellProblem(words: Words, { reason, at, side }: SetupProblem): string {
  if (reason === "no-such-junction") return words.say("refusal.no-such-junction");
  if (reason === "ban" || reason === "draw-count") return words.say("setup.history");
  if (reason === "unreadable" || reason === "spent-without-cow")
    return words.say("setup.unreadable", { example: EXAMPLE });
  return words.say(`setup.${reason}`, { at: at ?? "", side: side ? words.say(`side.${side}`) : "" });
}
