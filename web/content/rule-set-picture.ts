import { drawCowBadge } from "../board/picture/herd.ts";
import { drawStill } from "../board/picture/still.ts";
import { layoutOf } from "../core/layout.ts";
import type { RuleSet } from "../core/types.ts";
import { el } from "../ui/dom.ts";

const PICTURE_PX = 100;

/** What sets a rule set apart: a cow that lies down after her shot, one that stays on her feet, or a board with a centre. */
export function pictureOfRuleSet(set: RuleSet): HTMLCanvasElement {
  const canvas = el("canvas", { "aria-hidden": "true" });
  const spent = set === "one-shot";
  if (set === "sesotho")
    drawStill(canvas, { layout: layoutOf("sesotho"), cows: [], destinations: ["d4"] }, PICTURE_PX);
  else drawCowBadge(canvas, { side: spent ? "light" : "dark", spent }, PICTURE_PX);
  return canvas;
}
