import { beforeAll, expect, test } from "vitest";
import { ANSWERS, DIAGRAMS, type Diagram } from "../../web/content/activities/activities.ts";
import { reasonsFor } from "../../web/core/reasons.ts";
import { boardLayout, play, standing } from "../../web/core/rules.ts";
import { threats } from "../../web/core/threats.ts";
import { accepted, gameOf, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

type Mapping = (at: string) => string;
const mapping =
  (move: (x: number, y: number) => number[]): Mapping =>
  (at) => {
    const [x, y] = move(at.charCodeAt(0) - 100, Number(at[1]) - 4);
    return `${String.fromCharCode(100 + x)}${y + 4}`;
  };
const leftToRight = mapping((x, y) => [-x, y]);
const MIRRORS = [
  leftToRight,
  mapping((x, y) => [x, -y]),
  mapping((x, y) => [y, x]),
  mapping((x, y) => [-y, -x]),
];

function gameIn({ dark, light }: Diagram, toMove: string) {
  const hands = [12 - dark.length, 12 - light.length];
  return gameOf("one-shot", "", `dark:${dark} light:${light} hands:${hands} turn:${toMove}`);
}

test("the symmetry answers hold on the core's board", () => {
  const { junctions, links } = boardLayout("standard");
  const drawn = (map: Mapping) => String(links.map((link) => link.map(map).sort().join("-")).sort());
  expect(String(MIRRORS.filter((map) => drawn(map) === drawn((at) => at)).length)).toBe(ANSWERS.mirrors);
  expect([...DIAGRAMS.mirror.dark, ...DIAGRAMS.mirror.light].map(leftToRight).join(", ")).toBe(
    ANSWERS.reflect,
  );

  // Two mirrors in a row make a rotation.
  const kindOf = (at: string) =>
    MIRRORS.flatMap((one) => [one(at), ...MIRRORS.map((two) => two(one(at)))]).sort()[0];
  const kinds = new Set(junctions.map(kindOf));
  const examples = ANSWERS.openings.match(/[a-g]\d/g);
  expect(Number.parseInt(ANSWERS.openings, 10)).toBe(kinds.size);
  expect(examples.map(kindOf).sort()).toEqual([...kinds].sort());
});

test("the counts are the core's", () => {
  const { rows } = boardLayout("standard");
  const through = (at: string) => rows.filter((row) => row.includes(at)).length;
  expect(ANSWERS.rows).toBe(String(rows.length));
  expect(ANSWERS.through).toBe(`a1: ${through("a1")}, d1: ${through("d1")}`);
  const empty = gameOf("one-shot");
  const replies = standing(empty).legal.map(({ text }) => standing(accepted(play(empty, text))).legal.length);
  expect(ANSWERS.pairs).toBe(`${replies.length} × ${replies[0]} = ${replies.reduce((sum, n) => sum + n)}`);
});

test("each position has the one answer that is printed", () => {
  expect(threats(gameIn(DIAGRAMS.block, "light"))).toEqual([ANSWERS.block]);
  const game = gameIn(DIAGRAMS.fork, "dark");
  const forks = standing(game).legal.flatMap(({ text }) => {
    const { threatens } = reasonsFor(game, text);
    return threatens.length > 1 ? [`${text} (→ ${threatens.join(", ")})`] : [];
  });
  expect(forks).toEqual([ANSWERS.fork]);
});
