import type { Junction, Row, Step } from "../core/types.ts";
import { distance, junctionPoint, junctionSpacing } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import { around, box, fill, oval, type Pen, stroke } from "./pen.ts";
import type { Point, Scene } from "./scene.ts";

// Each mark has a shape of its own, in a frame where junctions are 100 units apart.
const RING = oval(0, 0, 50);
const DOT = oval(0, 0, 19);
const SIGHTS = `${oval(0, 0, 49)}M0-56V-36M0 56V36M-56 0H-36M56 0H36`;
const CORNERS = "M-48-30V-48H-30M30-48H48V-30M48 30V48H30M-30 48H-48V30";
const HOOF_PRINT = "M-4-21C-18-13-24 12-15 18C-3 23-3 4-4-21ZM4-21C18-13 24 12 15 18C3 23 3 4 4-21Z";
const CROSS = "M-17-17L17 17M17-17L-17 17";
const BARRED = `${oval(0, 0, 25)}M-17 17L17-17`;
const STAR = "M0-29L8-10L28-9L13 5L18 25L0 14L-18 25L-13 5L-28-9L-8-10Z";
const TRIANGLE = "M0-29L28 20H-28Z";
const EXCLAMATION = "M0-11V2M0 12V12.1";
const DIAMOND = "M0-57L57 0L0 57L-57 0Z";

/** Draws the marks of a scene. Each is bright with an edge of ink, and so shows on earth and on either hide. */
export class Marks {
  constructor(
    private readonly pen: Pen,
    private readonly size: number,
    private readonly palette: Palette,
  ) {}

  /** The marks that lie on the ground. */
  under({ rows, last, chosen, highlights, targets }: Scene): void {
    const { gold, chalk, hint } = this.palette;
    if (last) {
      if (last.from) this.solid(last.from, HOOF_PRINT, chalk);
      this.along(last, (length) => {
        let trail = "";
        for (let x = 38; x < length - 48; x += 22) trail += oval(x, 0, 4);
        this.paint(trail, chalk, 0);
      });
      if (last.shot) this.outline(last.shot, CROSS, chalk, 8);
      const marked = last.to === chosen || targets?.includes(last.to) || rows?.flat().includes(last.to);
      if (!marked) this.outline(last.to, CORNERS, chalk, 4.5);
    }
    for (const row of rows ?? []) this.row(row);
    for (const at of highlights ?? []) this.outline(at, DIAMOND, hint, 5.5);
    if (chosen) this.outline(chosen, RING, gold, 8);
  }

  /** The marks that no cow may hide. */
  over({ destinations, targets, banned, threats, advice }: Scene): void {
    const { gold, alarm, hint, ink } = this.palette;
    for (const at of threats ?? []) {
      this.solid(at, TRIANGLE, alarm);
      this.at(at, () => stroke(this.pen, EXCLAMATION, ink, 6));
    }
    for (const at of destinations ?? []) {
      // A warning stays readable under the dot of a destination.
      if (threats?.includes(at)) this.outline(at, oval(0, 0, 38), gold, 5);
      else this.solid(at, DOT, gold);
    }
    for (const at of targets ?? []) this.outline(at, SIGHTS, alarm, 6);
    if (banned) this.outline(banned.to, BARRED, alarm, 7);
    if (advice) {
      this.along(advice, (length) => this.paint(`M36 0H${length - 34}m-14-13l14 13l-14 13`, hint, 7));
      this.solid(advice.to, STAR, hint);
      if (advice.shot) this.outline(advice.shot, RING + CROSS, hint, 6);
    }
  }

  refusal(at: Junction): void {
    this.outline(at, "M-26-26L26 26M26-26L-26 26", this.palette.alarm, 10);
  }

  /** A fence around the three cows. */
  private row(row: Row): void {
    // Coordinates sort along every row, whichever way it runs.
    const [from, , to] = [...row].sort();
    if (!from || !to) return;
    this.along({ from, to }, (length) =>
      this.paint(box(-51, -51, length + 102, 102, 51), this.palette.gold, 6),
    );
  }

  private solid(at: Junction, shape: string, colour: string): void {
    this.at(at, () => this.paint(shape, colour, 0));
  }

  private outline(at: Junction, shape: string, colour: string, width: number): void {
    this.at(at, () => this.paint(shape, colour, width));
  }

  /** Fills the shape if `width` is 0. */
  private paint(shape: string, colour: string, width: number): void {
    const edges = Math.max(4, 230 / junctionSpacing(this.size));
    stroke(this.pen, shape, this.palette.ink, width + edges);
    if (width) stroke(this.pen, shape, colour, width);
    else fill(this.pen, shape, colour);
  }

  /** Draws with the step's origin at 0 and its end at `length` on the x axis. */
  private along({ from, to }: Step, draw: (length: number) => void): void {
    if (!from) return;
    const [start, end] = [this.point(from), this.point(to)];
    this.at(from, () => {
      this.pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
      draw((100 * distance(start, end)) / junctionSpacing(this.size));
    });
  }

  private at(junction: Junction, draw: () => void): void {
    around(this.pen, this.point(junction), junctionSpacing(this.size), draw);
  }

  private point(junction: Junction): Point {
    return junctionPoint(junction, this.size);
  }
}
