import { junctionPoint, junctionSpacing } from "./geometry.ts";
import { stillFrame } from "./motion.ts";
import { Painter } from "./painter.ts";
import { type Palette, readPalette } from "./palette.ts";
import { penFor } from "./pen.ts";
import type { Scene } from "./scene.ts";

export { PRINT_PALETTE } from "./palette.ts";

/** Paper is finer than the screen that the page is prepared on. */
const PRINT_RATIO = 3;

/** Draws the six junctions from c4 to e5 alone, `width` pixels wide, as the sign of an idea. */
export function drawVignette(canvas: HTMLCanvasElement, scene: Scene, width: number): void {
  const size = (width / 3.2) * 7;
  const spacing = junctionSpacing(size);
  const pen = penFor(canvas, spacing * 3.2, spacing * 2.2);
  if (!pen) return;
  const { x, y } = junctionPoint("c5", size);
  pen.translate(Math.round(spacing * 0.6 - x), Math.round(spacing * 0.6 - y));
  const painter = new Painter(pen, size, readPalette(canvas));
  painter.paint(stillFrame(scene, size), true);
  painter.release();
}

/** Draws a scene once. It sets the backing store; the caller gives the canvas its CSS size. */
export function drawStill(
  canvas: HTMLCanvasElement,
  scene: Scene,
  size: number,
  palette: Palette = readPalette(canvas),
  ratio = palette.plain ? PRINT_RATIO : devicePixelRatio,
): void {
  const pen = penFor(canvas, size, size, ratio);
  if (!pen) return;
  const painter = new Painter(pen, size, palette);
  painter.paint(stillFrame(scene, size));
  painter.release();
}
