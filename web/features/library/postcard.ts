// The colour picture of a position, for a chat. It looks the same in every theme.

import { DEFAULT_PALETTE } from "../../board/picture/palette.ts";
import { box, fill, penFor } from "../../board/picture/pen.ts";
import { drawPiece } from "../../board/picture/piece.ts";
import type { Scene } from "../../board/picture/scene.ts";
import { drawStill } from "../../board/picture/still.ts";
import { SIDES } from "../../core/sides.ts";
import type { BySide } from "../../core/types.ts";
import { el } from "../../ui/dom.ts";

/** In CSS pixels, each of which is drawn as two. */
const [WIDTH, HEIGHT, RATIO] = [540, 675, 2];
const MARGIN = 14;
const BOARD = WIDTH - 2 * MARGIN;
const PIECE = 38;
const COLOURS = { paper: "#f6ecda", text: "#2b1a11", accent: "#96381a" };
const DISPLAY = '"Morabaraba Display", Georgia, serif';

export interface Postcard {
  readonly scene: Scene;
  readonly names: BySide<string>;
  /** The result, or whose turn it is. */
  readonly headline: string;
  readonly footnote: string;
}

export function drawPostcard({ scene, names, headline, footnote }: Postcard): HTMLCanvasElement {
  const [card, board] = [el("canvas"), el("canvas")];
  const pen = penFor(card, WIDTH, HEIGHT, RATIO);
  if (!pen) return card;
  const write = (text: string, x: number, y: number, size: number, colour: string, room = BOARD): void => {
    pen.font = `${size}px ${DISPLAY}`;
    pen.font = `${size * Math.min(1, room / pen.measureText(text).width)}px ${DISPLAY}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  };
  fill(pen, box(0, 0, WIDTH, HEIGHT, 0), COLOURS.paper);
  drawStill(board, scene, BOARD, DEFAULT_PALETTE, RATIO);
  pen.drawImage(board, MARGIN, 66, BOARD, BOARD);

  pen.textBaseline = "middle";
  for (const side of SIDES) {
    const fromEdge = (inset: number): number => (side === "dark" ? MARGIN + inset : WIDTH - MARGIN - inset);
    drawPiece(
      pen,
      { side, spent: false },
      scene.pieces,
      { x: fromEdge(PIECE / 2), y: 34 },
      PIECE,
      DEFAULT_PALETTE,
    );
    pen.textAlign = side === "dark" ? "left" : "right";
    write(names[side], fromEdge(PIECE + 10), 34, 24, COLOURS.text, BOARD / 2 - PIECE - 20);
  }
  pen.textAlign = "center";
  write(headline, WIDTH / 2, 614, 32, COLOURS.accent);
  write(footnote, WIDTH / 2, 650, 16, COLOURS.text);
  return card;
}
