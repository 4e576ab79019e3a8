import type { Cow, Side } from "../core/types.ts";
import type { Palette } from "./palette.ts";
import { around, fill, oval, type Pen, scatter, stroke } from "./pen.ts";
import type { Point } from "./scene.ts";

// A Nguni cow, side on with her head turned to us, in a box from -50 to 50.
const BODY =
  "M-36-15C-28-17-18-11-7-14C-1-20 8-19 14-15L30-8C33 6 29 17 22 23C19 26 19 29 19 32L18 38L20 44H12L12 33C11 29 9 26 8 22C0 26-12 25-21 20C-23 25-28 28-30 31L-30 38L-28 44H-36L-38 29C-34 22-45 6-42-8C-41-12-39-14-36-15Z";
const FAR_LEGS = "M-1 18L2 31L1 42H8L7 37L10 18ZM-29 16L-24 30L-22 42H-14L-17 37L-18 29L-14 18Z";
const HOOVES = "M-40 39.5H22V46H-40Z";
const TAIL = "M-38-13C-48-10-44 4-46 16";
const SWITCH = "M-46 13C-41 19-43 26-47 30C-51 25-50 18-46 13Z";
const BLANKET = "M-30-16C-20-15-8-16 2-20C5-8 5 6 4 19C-7 22-20 21-31 17C-33 6-32-6-30-16Z";
const BLANKET_CROSS = "M-22-7L-5 11M-5-8L-22 11";

// The right half of her head, in a box of its own.
const HORN = "M8-17C17-20 28-21 29-31C30-40 21-49 32-61C30-49 42-42 40-28C38-14 25-9 15-7Z";
const EAR = "M16-6C24-11 36-9 44-2C38 8 26 9 17 4Z";
const INNER_EAR = "M24-1C28-4 34-3 38-1C34 3 28 3 24-1Z";
const FACE = "M-1-21C6-22 8-19 13-17C19-14 20-6 22 3C23 13 16 20 15 29C19 37 16 46-1 46Z";
const MUZZLE = "M-1 28C8 27 16 30 16 37C16 44 7 46-1 46Z";
const STAR = "M-.5-15L7-6L-.5 12Z";

export type Look = Pick<Cow, "side" | "spent">;

const COATS = {
  dark: { spots: 26, muzzle: "#a07a66", seed: 7919 },
  light: { spots: 46, muzzle: "#d9a083", seed: 104729 },
};
const HORN_COLOUR = "#ecd5a4";
const RED_OCHRE = "#a9502a";
const BLANKET_BLUE = "#2760ab";

function coloursOf(side: Side, { darkCow, lightCow, ink, plain }: Palette) {
  const [hide, other] = side === "dark" ? [darkCow, lightCow] : [lightCow, darkCow];
  return {
    hide,
    other,
    markings: plain || side === "dark" ? other : RED_OCHRE,
    horn: plain ? hide : HORN_COLOUR,
    muzzle: plain ? hide : COATS[side].muzzle,
    /** Parts her head from her shoulder. */
    crease: plain ? other : side === "dark" ? COATS.dark.muzzle : ink,
  };
}

/** The herds face each other, so that they differ in shape as well as shade. */
function facing(pen: Pen, side: Side, at: Point, span: number, draw: () => void): void {
  around(pen, at, span, () => {
    if (side === "light") pen.scale(-1, 1);
    draw();
  });
}

/** Draws each layer of the head on both sides before the next, so that no seam shows. */
function head(pen: Pen, ...layers: (() => void)[]): void {
  around(pen, { x: 22, y: -11 }, 60, () => {
    for (const layer of layers) {
      layer();
      pen.scale(-1, 1);
      layer();
    }
  });
}

function silhouette(pen: Pen, colour: string, edge: number): void {
  const solid = (shape: string, width: number) => {
    fill(pen, shape, colour);
    if (width) stroke(pen, shape, colour, width);
  };
  for (const part of [FAR_LEGS, BODY, SWITCH]) solid(part, edge);
  stroke(pen, TAIL, colour, edge + 1);
  head(pen, () => {
    for (const part of [HORN, EAR]) solid(part, edge / 0.6);
  });
}

/** Speckles that crowd along the flank, as on a Nguni hide. */
function speckles(side: Side): string {
  const next = scatter(COATS[side].seed);
  let spots = "";
  for (let spot = 0; spot < COATS[side].spots; spot++) {
    const turn = next() * 7;
    const reach = next();
    const radius = 0.6 + (1 - reach) * (side === "dark" ? 1.7 : 3) * (0.4 + next());
    spots += oval(-17 + Math.cos(turn) * reach * 25, 6 + Math.sin(turn) * reach * 17, radius, radius * 1.15);
  }
  return spots;
}

/** Draws a cow `span` pixels long. A spent cow wears a blanket with a cross. */
export function drawCow(pen: Pen, { side, spent }: Look, at: Point, span: number, palette: Palette): void {
  const { hide, other, markings, horn, muzzle, crease } = coloursOf(side, palette);
  const { ink, plain } = palette;
  // Small cows need a heavier outline.
  const edge = Math.max(2.6, 170 / span);
  facing(pen, side, at, span, () => {
    if (!plain) fill(pen, oval(-7, 43, 38, 5.5), "#0003");
    silhouette(pen, ink, edge);
    fill(pen, FAR_LEGS + SWITCH, hide);
    if (!plain) fill(pen, FAR_LEGS, "#3a1a0840");
    stroke(pen, BODY, ink, edge / 2);
    fill(pen, BODY, hide);

    pen.save();
    pen.clip(new Path2D(BODY));
    if (!spent && !plain) fill(pen, speckles(side), markings);
    if (!plain) {
      const roundness = pen.createLinearGradient(0, -18, 0, 28);
      roundness.addColorStop(0, "#ffd9b024");
      roundness.addColorStop(0.45, "#a0602000");
      roundness.addColorStop(1, "#7a3c1030");
      fill(pen, BODY, roundness);
    }
    fill(pen, HOOVES, ink);
    pen.restore();

    if (spent) {
      stroke(pen, BLANKET, side === "dark" ? other : ink, edge * 1.2);
      fill(pen, BLANKET, plain ? other : BLANKET_BLUE);
      stroke(pen, BLANKET_CROSS, plain ? hide : palette.chalk, 5.5);
    }

    head(
      pen,
      () => {
        stroke(pen, HORN, ink, edge);
        fill(pen, HORN, horn);
        stroke(pen, EAR, crease, edge * 1.2);
        fill(pen, EAR, hide);
        fill(pen, INNER_EAR, muzzle);
      },
      () => stroke(pen, FACE, crease, edge * 1.4),
      () => fill(pen, FACE, hide),
      () => {
        fill(pen, MUZZLE, muzzle);
        fill(pen, STAR, markings);
        fill(pen, oval(7, 36.5, 2.6, 3.2), plain ? other : ink);
        fill(pen, oval(13, 6, 4.2, 4.6), other);
        if (side === "dark") fill(pen, oval(12.6, 6.2, 2.8, 3.3), hide);
        fill(pen, oval(12, 4.6, 1.1), palette.lightCow);
      },
    );
  });
}

/** Draws the empty outline of a cow that has left the game, struck through. */
export function drawLostCow(pen: Pen, side: Side, at: Point, span: number, palette: Palette): void {
  const edge = Math.max(3, 160 / span);
  facing(pen, side, at, span, () => {
    silhouette(pen, palette.lines, edge);
    silhouette(pen, palette.board, 0);
  });
  around(pen, at, span, () => stroke(pen, "M-34 36L34-34", palette.lines, edge * 1.6));
}
