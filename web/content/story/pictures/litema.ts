import { around, box, fill, oval, type Pen, stroke } from "../../../board/picture/pen.ts";
import { CREAM, HEIGHT, head, INK, land, OCHRE, RUST, SKIN, TEAL, WIDTH } from "./landscape.ts";

const CELL = 80;
const PLASTER = "#c9844c";

/** One square, 100 units wide: a petal from corner to corner, with combed furrows on both sides. */
function cell(pen: Pen, petal: string | null): void {
  const furrows = "M-16-50Q42-42 50 16M8-50Q45-45 50-8M30-50Q48-48 50-30";
  const shape = "M-47-47Q40-40 47 47Q-40 40-47-47Z";
  if (petal) fill(pen, shape, petal);
  else stroke(pen, shape, "#8f5428", 3);
  stroke(pen, "M-32-32L32 32", petal ? PLASTER : "#8f5428", 3);
  for (let half = 0; half < 2; half++) {
    stroke(pen, furrows, "#8f5428", 3);
    pen.rotate(Math.PI);
  }
}

/** Each square mirrors its neighbours. Those from column `painted` on are still bare. */
export function drawWall(pen: Pen, painted = WIDTH / CELL): void {
  fill(pen, box(0, 0, WIDTH, HEIGHT, 0), PLASTER);
  for (let column = 0; column < WIDTH / CELL; column++) {
    for (let row = 0; row < 7; row++) {
      const colour = (Math.floor(column / 2) + Math.floor((row + 1) / 2)) % 2 ? "#40200f" : CREAM;
      around(pen, { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL + 4 }, CELL, () => {
        pen.scale(column % 2 ? -1 : 1, row % 2 ? 1 : -1);
        cell(pen, column < painted ? colour : null);
      });
    }
  }
}

/** She stands at the origin and reaches to the right. */
function painter(pen: Pen): void {
  const skirt = "M-17-84H15C26-60 32-36 33-16Q0-8-35-16C-32-40-27-62-17-84Z";
  fill(pen, oval(0, 1, 46, 5), "#24130b38");
  stroke(pen, "M-9-18V-3H-2M10-18V-3H19", SKIN, 7);
  stroke(pen, "M8-120L36-124L58-146", SKIN, 8);
  head(pen, 2, -148, RUST);
  fill(pen, "M-14-152C-26-172 8-182 15-158Q2-160-12-146ZM-12-164l-15-9l3 14Z", RUST);
  stroke(pen, "M-12-157Q0-168 12-165", OCHRE, 2.5);
  fill(pen, "M-12-128Q0-133 12-128L22-126L20-114L15-113V-82H-17C-20-100-20-120-12-128Z", CREAM);
  fill(pen, skirt, TEAL);
  pen.save();
  pen.clip(new Path2D(skirt));
  for (let y = -74; y < -10; y += 10) {
    for (let x = -40 + (y % 20 ? 0 : 5) + (Math.abs(y) % 20) / 2; x < 40; x += 10)
      fill(pen, oval(x, y, 1.6), CREAM);
  }
  pen.restore();
  stroke(pen, "M-17-83H15", OCHRE, 5);
  stroke(pen, "M-11-118L-18-96L-2-90", SKIN, 8);
  fill(pen, "M-8-98H22Q20-83 7-83T-8-98Z", INK);
}

/** A woman paints the wall of a thatched house. */
export function drawLitema(pen: Pen): void {
  drawWall(pen, 6);
  fill(pen, box(0, 0, WIDTH, 98, 0), "#24130b44");
  fill(pen, box(0, 0, WIDTH, 76, 0), "#b8914e");
  for (let x = 0; x < WIDTH + 20; x += 7) {
    stroke(pen, `M${x} 0l${(x - 400) / 30} ${76 + ((x * 37) % 11)}`, x % 21 ? "#d9b56c" : "#8a6630", 4);
  }
  fill(pen, box(0, 404, WIDTH, 40, 0), "#40200f");
  land(pen, "M0 438H800", "#e3b878");
  around(pen, { x: 590, y: 470 }, 190, () => {
    pen.scale(-1, 1);
    painter(pen);
  });
  fill(pen, "M690 420H730C756 440 748 474 726 478H694C672 474 664 440 690 420Z", RUST);
  stroke(pen, "M676 446l11-9l11 12l12-12l12 12l11-12l11 9", CREAM, 3);
  fill(pen, oval(710, 420, 21, 5), INK);
}
