import { readdirSync, statSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import PROVED from "../../web/content/proved.json";
import { bestTurns, bookTurns } from "../../web/core/book.ts";
import { newGame, RULE_SETS, resolveRules, standing } from "../../web/core/rules.ts";
import type { GameData } from "../../web/core/types.ts";
import { bookChoice } from "../../web/game/book-choice.ts";
import { gameOf, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

const after = (game: GameData, turn: string): GameData => ({ ...game, turns: [...game.turns, turn] });

test("the books together stay within 100 KB", () => {
  const sizes = readdirSync("web/core/book").map((name) => statSync(`web/core/book/${name}`).size);
  expect(sizes).toHaveLength(RULE_SETS.length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(100_000);
});

test.each([
  ["tournament", true, 6],
  ["one-shot", false, 3],
  ["sesotho", true, 5],
] as const)("in the %s book, each turn is worth the enemy's best answer", async (rules, proved, depth) => {
  for (let walk = 1; walk <= 60; walk++) {
    let game = gameOf(rules);
    let promised: number | null = null;
    for (let ply = 0; ply < depth; ply++) {
      const page = await bookTurns(game);
      expect([page.proved, page.turns.length]).toEqual([proved, standing(game).legal.length]);
      if (promised !== null) expect(page.turns[0].score + promised, game.turns.join(" ")).toBe(0);
      const { turn, score } = page.turns[(walk * (7 + 4 * ply) + ply * (walk >> 2)) % page.turns.length];
      [game, promised] = [after(game, turn), score];
    }
    expect(await bookTurns(game)).toBeNull();
  }
});

test.each(["a1 d2 a4 f6", "a1 d2 a4 d3 g7", "a1 d2 a4 f6 a7xd2"])(
  "the shots around %s are in the book",
  async (turns) => {
    const game = gameOf("tournament", turns);
    expect((await bookTurns(game)).turns).toHaveLength(standing(game).legal.length);
  },
);

test("house rules have no book", async () => {
  expect(await bookTurns(newGame(resolveRules({ base: "tournament", moveBackBan: false })))).toBeNull();
});

test.each(["lesson.opening.first", "lesson.opening.answer"] as const)(
  "the lesson step %s is true",
  async (name) => {
    const { start, value, keep } = PROVED[name];
    const page = await bookTurns(newGame(resolveRules("tournament"), start));
    expect([page.turns[0].value, bestTurns(page)]).toEqual([value, keep]);
  },
);

test("level 10 varies among the turns that keep the result, and is not steered by estimates", async () => {
  const offered = new Set<string>();
  let lot = 1;
  const random = () => {
    lot = (lot * 48_271) % 2_147_483_647;
    return lot;
  };
  for (let game = 0; game < 40; game++)
    for (const turn of await bookChoice(gameOf("tournament"), random)) offered.add(turn);
  expect([...offered].sort()).toEqual(PROVED["lesson.opening.first"].keep);
  expect(await bookChoice(gameOf("tournament", "b6"))).toBeUndefined();
  expect(await bookChoice(gameOf("one-shot"))).toBeUndefined();
});
