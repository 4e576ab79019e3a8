import { drawStill, PRINT_PALETTE } from "../../board/picture/still.ts";
import { layoutOf } from "../../core/layout.ts";
import { SIDES } from "../../core/sides.ts";
import { tellCows, tellHerd, tellResult } from "../../game/narration/sentences.ts";
import { promptOf } from "../../game/narration/status.ts";
import { TWO_PEOPLE } from "../../game/player.ts";
import type { Table } from "../../game/table.ts";
import type { Words } from "../../i18n/words.ts";
import { el } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import type { Host } from "./host.ts";

/** In pixels: 10 cm wide at 300 dots an inch. */
const WIDTH = 1200;
const LINE = 64;
const MARGIN = 40;
/** The size on screen whose look the picture takes. */
const BOARD_SIZE = 400;

/** Whose turn it is and, while it matters, what is still in hand. */
function captionOf(words: Words, table: Table): string[] {
  const { herds } = table.arrival ?? table.standing;
  const { outcome } = table.standing;
  const prompt = outcome
    ? tellResult(words, outcome)
    : promptOf(words, { ...table, players: TWO_PEOPLE, chosen: null });
  const placing = !outcome && SIDES.some((side) => herds[side].inHand > 0);
  return [prompt, ...(placing ? SIDES.map((side) => tellHerd(words, side, herds[side])) : [])];
}

function drawWorksheet(words: Words, table: Table): HTMLCanvasElement {
  const { cows } = table.arrival ?? table.standing;
  const caption = captionOf(words, table);
  const board = el("canvas");
  drawStill(board, { layout: layoutOf(table.game.rules.board), cows }, BOARD_SIZE, PRINT_PALETTE);

  const label = [...tellCows(words, cows), ...caption].join(" ");
  const height = WIDTH + caption.length * LINE + MARGIN;
  const sheet = el("canvas", { class: "worksheet", role: "img", "aria-label": label, width: WIDTH, height });
  const pen = sheet.getContext("2d");
  if (!pen) return sheet;
  pen.fillStyle = PRINT_PALETTE.board;
  pen.fillRect(0, 0, WIDTH, height);
  pen.drawImage(board, 0, 0, WIDTH, WIDTH);
  pen.fillStyle = PRINT_PALETTE.ink;
  pen.textAlign = "center";
  for (const [index, line] of caption.entries()) {
    pen.font = index === 0 ? "bold 48px sans-serif" : "40px sans-serif";
    pen.fillText(line, WIDTH / 2, WIDTH + (index + 1) * LINE, WIDTH - 2 * MARGIN);
  }
  return sheet;
}

/** Shows the position on the board in black and white, to download for a worksheet. */
export function openWorksheet(host: Host): void {
  const { dialogs, words, activity } = host;
  const sheet = drawWorksheet(words, activity.controller.table);
  const save = (): void => sheet.toBlob((picture) => picture && download("morabaraba-position.png", picture));
  dialogs.open({
    title: words.say("share.picture"),
    body: [sheet],
    actions: [{ id: "download", label: words.say("share.download"), primary: true, run: save }],
  });
}
