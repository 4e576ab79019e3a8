import { around, fill, oval, type Pen, scatter, stroke } from "../../../board/picture/pen.ts";
import { BOARD_LINES, CREAM, cow, land, OCHRE, sky, thornTree, WIDTH } from "./landscape.ts";

const SPACING = 48;
const CENTRE = { x: 236, y: 216 };
const GOLD = "#f9c840";
/** Where the winning line forks at each depth. */
const WINNING = [2, 0, 1, 1];

function star(pen: Pen, x: number, y: number, size: number, colour: string): void {
  fill(pen, oval(x, y, size * 2.2), `${colour}22`);
  around(pen, { x, y }, size * 10, () => fill(pen, "M0-16Q2-2 16 0Q2 2 0 16Q-2 2-16 0Q-2-2 0-16Z", colour));
}

/** The turns that can follow one another, with a single line that wins. */
function branch(pen: Pen, x: number, y: number, depth: number, wins: boolean): void {
  for (let fork = 0; fork < 3 && depth < WINNING.length; fork++) {
    const [toX, toY] = [x + 76 - depth * 4, y + ((fork - 1) * 104) / 2.9 ** depth];
    const goesOn = wins && fork === WINNING[depth];
    stroke(
      pen,
      `M${x} ${y}C${x + 36} ${y} ${toX - 36} ${toY} ${toX} ${toY}`,
      goesOn ? GOLD : "#9fb4e877",
      goesOn ? 4 : 1.2,
    );
    branch(pen, toX, toY, depth + 1, goesOn);
  }
  if (wins) star(pen, x, y, depth === WINNING.length ? 12 : 6, GOLD);
  else if (depth < 3) fill(pen, oval(x, y, 4 - depth), CREAM);
}

/** The board as a constellation, and the tree of turns that grows from it. */
export function drawMathematics(pen: Pen): void {
  sky(pen, 440, "#121636", "#27306a", "#7a4a6a");
  const next = scatter(6007);
  for (let nth = 0; nth < 130; nth++)
    fill(pen, oval(next() * WIDTH, next() * 420, 0.4 + next()), "#ffffff88");
  around(pen, CENTRE, SPACING * 100, () => stroke(pen, BOARD_LINES, "#9fb4e8", 0.04));
  for (const square of [1, 2, 3]) {
    for (let nth = 0; nth < 9; nth++) {
      const [across, down] = [(nth % 3) - 1, Math.floor(nth / 3) - 1];
      const [x, y] = [CENTRE.x + across * square * SPACING, CENTRE.y + down * square * SPACING];
      // The best first cows stand on the corners of the middle square.
      if (square === 2 && across && down) star(pen, x, y, 10, GOLD);
      else if (across || down) star(pen, x, y, 6, CREAM);
    }
  }
  branch(pen, 440, CENTRE.y, 0, true);
  stroke(pen, `M${CENTRE.x + 3 * SPACING + 14} ${CENTRE.y}H428`, OCHRE, 4);
  land(pen, "M0 430L80 416L130 396H210L250 424Q480 452 800 420", "#1b1530");
  thornTree(pen, 70, 440, 84, "#0f0c1e", "#0f0c1e");
  land(pen, "M0 456Q400 426 800 460", "#2e2440");
  cow(pen, "light", 470, 468, 92, true);
}
