// One node of a game as a picture and in words.

import type { Motion, Pieces, Scene } from "../../board/picture/scene.ts";
import { SIDES } from "../../core/sides.ts";
import type { TreeNode } from "../../core/tree-nodes.ts";
import type { Cow } from "../../core/types.ts";
import type { Diagram, View } from "../../core/view.ts";
import { tellEndReason, tellResult, tellRows, tellStep } from "../../game/narration/sentences.ts";
import type { Words } from "../../i18n/words.ts";

export function cowsOf(diagram: Diagram): Cow[] {
  return SIDES.flatMap((side) =>
    diagram[side].map((at) => {
      return { at, side, spent: diagram.spent.includes(at), inRow: diagram.inRows.includes(at) };
    }),
  );
}

export function sceneOf({ layout }: View, diagram: Diagram, pieces: Pieces): Scene {
  const { from, to, shot, rows } = diagram;
  return { layout, pieces, rows, cows: cowsOf(diagram), last: to ? { from, to, shot } : null };
}

export function motionOf({ side }: TreeNode, { from, to, shot }: Diagram): Motion {
  return { side, step: to ? { from, to } : null, shot };
}

export function tellTurn(
  words: Words,
  { side }: TreeNode,
  { action, from, to, shot, rows }: Diagram,
): string[] {
  if (!action || !to) return [words.say("viewer.first")];
  const shooting = shot ? [words.say(`told.shot.${side}`, { at: shot })] : [];
  return [tellStep(words, side, action, { from, to }), ...tellRows(words, rows), ...shooting];
}

/** How the game ended, or nothing if it has not. */
export function tellEnd(words: Words, { winner, end: reason }: View): string {
  return reason ? `${tellResult(words, { winner, reason })} ${tellEndReason(words, { winner, reason })}` : "";
}

/** Such as "2. e5!?", or "2… b4" for light. */
export function nameOf({ move, side, turn, marks }: TreeNode, isNumbered = true): string {
  const number = side === "dark" ? `${move}. ` : isNumbered ? `${move}… ` : "";
  return (
    number + turn + marks.map((mark) => (mark.startsWith("$") ? ` ${GLYPHS[mark] ?? mark}` : mark)).join("")
  );
}

/** The usual signs for who stands better. */
const GLYPHS: Readonly<Record<string, string>> = {
  $10: "=",
  $13: "∞",
  $14: "+/=",
  $15: "=/+",
  $16: "±",
  $17: "∓",
  $18: "+−",
  $19: "−+",
};
