import { around, box, fill, oval, type Pen, stroke } from "../../../board/picture/pen.ts";
import { CREAM, cow, INK, OCHRE, RUST, sky, TEAL, WIDTH } from "./landscape.ts";

/** Each name, where its bubble is, and the bubble's colours. */
const NAMES = [
  ["morabaraba", 226, 112, CREAM, RUST],
  ["umlabalaba", 590, 132, OCHRE, INK],
  ["mhele", 142, 256, RUST, CREAM],
  ["mmela", 664, 276, CREAM, TEAL],
  ["muravarava", 196, 388, OCHRE, INK],
  ["mmila", 626, 398, RUST, CREAM],
] as const;

/** A cow that roams in small circles, among the game's names. */
export function drawNames(pen: Pen): void {
  sky(pen, 500, "#17494f", TEAL);
  for (let ring = 1; ring < 9; ring++) stroke(pen, oval(WIDTH / 2, 268, 70 + ring * 44), "#ffffff12", 14);
  fill(pen, oval(WIDTH / 2, 268, 112), "#c98238");
  pen.setLineDash([1, 15]);
  stroke(pen, oval(WIDTH / 2, 268, 126), CREAM, 6);
  pen.setLineDash([]);
  cow(pen, "light", WIDTH / 2 + 4, 340, 160);
  pen.font = '40px "Morabaraba Display", Georgia, serif';
  pen.textAlign = "center";
  for (const [name, x, y, paper, ink] of NAMES) {
    const half = pen.measureText(name).width / 2 + 24;
    const [across, down] = [Math.sign(WIDTH / 2 - x), y < 320 ? 1 : -1];
    around(pen, { x, y }, 100, () => {
      pen.rotate(across * down * -0.05);
      fill(pen, box(-half, -33, 2 * half, 66, 26), paper);
      fill(
        pen,
        `M${across * (half - 62)} ${down * 30}l${across * 50} ${down * 26}l${across * -14} ${down * -30}Z`,
        paper,
      );
      pen.fillStyle = ink;
      pen.fillText(name, 0, 12);
    });
  }
}
