import { DEFAULT_PALETTE } from "../../../board/picture/palette.ts";
import { drawStill } from "../../../board/picture/still.ts";
import { layoutOf } from "../../../core/layout.ts";
import { readPuzzle } from "../../../core/puzzles.ts";
import { standing } from "../../../core/rules.ts";

const PIXELS = 150;

export function drawPuzzle(canvas: HTMLCanvasElement, id: string): void {
  const game = readPuzzle(id)?.game;
  if (game)
    drawStill(
      canvas,
      { layout: layoutOf(game.rules.board), cows: standing(game).cows },
      PIXELS,
      DEFAULT_PALETTE,
    );
}
