import { drawCow } from "./cow.ts";
import type { Palette } from "./palette.ts";
import { around, fill, oval, type Pen, stroke } from "./pen.ts";
import type { Look, Pieces, Point } from "./scene.ts";

/** Room around a piece for horns and outlines, as a multiple of its width. */
export const PIECE_ROOM = 1.3;

const DISC = oval(0, 0, 48);

/** A spent stone is turned over, as a bottle top would be, and shows its hollow. */
export function drawStone(pen: Pen, { side, spent }: Look, at: Point, width: number, palette: Palette): void {
  const { darkCow, lightCow, ink, plain } = palette;
  const [own, other] = side === "dark" ? [darkCow, lightCow] : [lightCow, darkCow];
  around(pen, at, width, () => {
    if (!plain) fill(pen, oval(2, 5, 48), "#0004");
    fill(pen, DISC, own);
    if (!plain) {
      const shine = pen.createRadialGradient(-16, -20, 0, -6, -8, 58);
      shine.addColorStop(0, "#fff4");
      shine.addColorStop(0.6, "#fff0");
      shine.addColorStop(1, "#8a502050");
      fill(pen, DISC, shine);
    }
    stroke(pen, DISC, ink, 4);
    if (!spent) return;
    fill(pen, oval(0, 0, 22), palette.board);
    stroke(pen, oval(0, 0, 22), other, 4);
  });
}

/** A fresh cow stands on a raised round, paler than the earth; a spent one lies on the earth itself. */
function drawRound(pen: Pen, { side, spent }: Look, { board, lines, lightCow, plain }: Palette): void {
  const raised = !spent && !plain;
  if (raised) fill(pen, oval(1, 5, 49), "#0004");
  fill(pen, DISC, board);
  pen.globalAlpha = side === "dark" ? 0.34 : 0.52;
  if (raised) fill(pen, DISC, lightCow);
  pen.globalAlpha = 1;
  stroke(pen, DISC, lines, spent ? 2.5 : 4);
}

/** Draws a piece as it stands on a junction, `width` pixels wide. */
export function drawPiece(
  pen: Pen,
  look: Look,
  pieces: Pieces | undefined,
  at: Point,
  width: number,
  palette: Palette,
): void {
  if (pieces === "stones") {
    drawStone(pen, look, at, width, palette);
    return;
  }
  around(pen, at, width, () => drawRound(pen, look, palette));
  drawCow(pen, look, { x: at.x, y: at.y - width * 0.035 }, width * 0.99, palette);
}
