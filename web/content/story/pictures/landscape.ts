// What the story's pictures share. Each is drawn in a box of WIDTH by HEIGHT, and may lose its edges to a crop.
import { drawCow } from "../../../board/picture/cow.ts";
import { DEFAULT_PALETTE } from "../../../board/picture/palette.ts";
import { around, box, fill, oval, type Pen, scatter, stroke } from "../../../board/picture/pen.ts";
import type { Side } from "../../../core/types.ts";

export const WIDTH = 800;
export const HEIGHT = 500;

export const INK = "#24130b";
export const CREAM = "#fcf1dc";
export const OCHRE = "#e0a040";
export const RUST = "#a8401c";
export const TEAL = "#1f6468";
export const SKIN = "#6b3d24";

/** Fills the picture from the top down to `horizon`, and with the last colour below that. */
export function sky(pen: Pen, horizon: number, ...colours: string[]): void {
  const wash = pen.createLinearGradient(0, 0, 0, horizon);
  for (const [nth, colour] of colours.entries()) wash.addColorStop(nth / (colours.length - 1), colour);
  fill(pen, box(0, 0, WIDTH, HEIGHT, 0), wash);
}

/** Fills all that lies below a skyline. */
export function land(pen: Pen, skyline: string, colour: string): void {
  fill(pen, `${skyline}V${HEIGHT}H0Z`, colour);
}

export function grass(pen: Pen, top: number, colour: string): void {
  const next = scatter(4099);
  for (let tuft = 0; tuft < 60; tuft++) {
    const [x, near] = [next() * WIDTH, next()];
    around(pen, { x, y: top + near * (HEIGHT - top) }, 50 + near * 70, () =>
      stroke(pen, "M-3 0l-6-11M0 0v-15M3 0l7-10", colour, 2),
    );
  }
}

/** An umbrella thorn, whose foot is at `x`, `y`. */
export function thornTree(pen: Pen, x: number, y: number, height: number, leaf: string, bark: string): void {
  around(pen, { x, y }, height, () => {
    fill(pen, "M-5 0C-1-14-2-28-4-40L3-42C5-28 3-12 6 0Z", bark);
    stroke(pen, "M-1-38Q-8-58-34-74M1-38Q10-60 38-72M-8-54Q-2-70-4-86", bark, 3.4);
    stroke(pen, "M-20-65L-52-72M20-62L22-84M28-67L58-68", bark, 1.8);
    const crowns = [oval(-42, -77, 30, 7), oval(44, -74, 31, 7), oval(0, -90, 44, 10), oval(12, -82, 40, 7)];
    for (const crown of crowns) fill(pen, crown, leaf);
  });
}

/** A cow that stands or lies with its shadow on `y`. */
export function cow(pen: Pen, side: Side, x: number, y: number, span: number, spent = false): void {
  fill(pen, oval(x, y, span * 0.46, span * 0.055), "#24130b38");
  drawCow(pen, { side, spent }, { x, y: y - span * (spent ? 0.3 : 0.44) }, span, DEFAULT_PALETTE);
}

/** A head that looks to the right, 30 units across. */
export function head(pen: Pen, x: number, y: number, hair = INK): void {
  around(pen, { x, y }, 100, () => {
    stroke(pen, "M-2 8V22", SKIN, 11);
    fill(pen, oval(-2, -4, 16, 15), hair);
    fill(pen, "M-8-4Q0-5 3-11Q12-12 14-3L18 4L14 6Q14 16 4 17Q-10 14-11 2Z", SKIN);
    fill(pen, oval(8, -1, 1.6), INK);
    stroke(pen, "M7 9Q10 11 13 9", CREAM, 1.4);
  });
}

/** The three squares and the lines that join them, from -3 to 3. */
export const BOARD_LINES =
  "M-3-3H3V3H-3ZM-2-2H2V2H-2ZM-1-1H1V1H-1ZM0-3V-1M0 1V3M-3 0H-1M1 0H3M-3-3L-1-1M3-3L1-1M3 3L1 1M-3 3L-1 1";
