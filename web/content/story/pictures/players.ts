import { around, fill, oval, type Pen, stroke } from "../../../board/picture/pen.ts";
import {
  BOARD_LINES,
  CREAM,
  cow,
  grass,
  head,
  INK,
  land,
  OCHRE,
  RUST,
  SKIN,
  sky,
  TEAL,
  thornTree,
} from "./landscape.ts";

/** Bottle caps, as file, rank and colour. */
const CAPS = [
  [-3, -3, RUST],
  [0, -3, RUST],
  [-2, 0, RUST],
  [-1, 1, RUST],
  [0, 2, RUST],
  [-3, 3, RUST],
  [3, -3, CREAM],
  [2, -2, CREAM],
  [1, 0, CREAM],
  [3, 0, CREAM],
  [2, 2, CREAM],
  [0, 3, CREAM],
] as const;

function cap(pen: Pen, x: number, y: number, colour: string): void {
  fill(pen, oval(x, y + 3, 13, 8), INK);
  fill(pen, oval(x, y - 1, 12, 7), colour);
}

/** Someone who sits on a stone at the origin and faces right. `arm` runs from the shoulder to the hand. */
function sitter(pen: Pen, shirt: string, trousers: string, arm: string, hair: () => void): void {
  fill(pen, oval(14, 3, 62, 7), "#24130b30");
  fill(pen, "M-36 2C-42-18-30-34-8-34S24-20 20 2Z", "#8d7a68");
  stroke(pen, "M34-44L36-6", SKIN, 11);
  stroke(pen, "M34-3H50", INK, 8);
  stroke(pen, "M-10-42L30-46", trousers, 21);
  head(pen, 12, -122);
  hair();
  fill(pen, "M-23-42C-24-70-16-98 2-104C18-106 22-96 20-84L10-48Z", shirt);
  stroke(pen, arm, SKIN, 9);
  stroke(pen, "M6-94L14-83", shirt, 14);
}

/** A grandfather and a girl, at a board on a flat stone. */
export function drawPlayers(pen: Pen): void {
  sky(pen, 280, "#6fb4c4", "#cfe6d8", "#f7ecc4");
  for (const cloud of [oval(640, 78, 70, 15), oval(676, 62, 40, 16), oval(110, 168, 52, 9)])
    fill(pen, cloud, "#fffaf0");
  land(pen, "M0 240L90 212L150 226L260 200L420 246L560 222L610 190H700L740 220L800 232", "#86a7a0");
  land(pen, "M0 268Q200 240 420 268T800 256", "#a3ac62");
  cow(pen, "light", 748, 280, 44);
  cow(pen, "dark", 52, 284, 44);
  land(pen, "M0 306Q400 272 800 304", "#dcae68");
  thornTree(pen, 392, 304, 270, "#46662f", "#4a2c18");
  grass(pen, 320, "#b07e3c");
  fill(pen, "M246 344L556 340L596 452Q590 476 560 478H240Q208 474 206 454Z", "#5e4d42");
  fill(pen, "M246 326Q400 314 556 324L596 446Q400 464 206 448Z", "#9c8874");
  pen.save();
  pen.transform(46, 0, 0, 17, 401, 386);
  stroke(pen, BOARD_LINES, CREAM, 0.09);
  pen.restore();
  for (const [file, rank, colour] of CAPS) cap(pen, 401 + file * 46, 386 + rank * 17, colour);

  around(pen, { x: 122, y: 438 }, 172, () =>
    sitter(pen, OCHRE, "#3d3f52", "M10-88L34-62L26-100", () => {
      fill(pen, "M2-114Q12-106 26-112Q26-98 14-99Q4-102 2-114Z", "#e8e2d6");
      fill(pen, "M-8-128C-10-148 22-150 26-134L38-129Q14-134-8-128Z", "#4a3a30");
    }),
  );
  around(pen, { x: 682, y: 440 }, 152, () => {
    pen.scale(-1, 1);
    sitter(pen, TEAL, RUST, "M10-88L40-76L74-86", () => {
      fill(pen, oval(-4, -143, 11), INK);
      stroke(pen, "M-7-131Q2-142 14-140", OCHRE, 3.5);
    });
  });
  cap(pen, 558, 316, CREAM);
}
