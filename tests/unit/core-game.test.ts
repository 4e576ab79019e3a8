import { beforeAll, expect, test } from "vitest";
import { Game, init } from "../../web/core/index.ts";
import { WASM_URL } from "../support/core.ts";

beforeAll(async () => {
  expect(() => new Game()).toThrow("await init() first");
  await expect(init("no-such-file.wasm")).rejects.toThrow("no-such-file.wasm");
  await init(WASM_URL);
});

function gameAfter(turns: string): Game {
  const game = new Game("tournament");
  for (const turn of turns.split(" ")) game.play(turn);
  return game;
}

test("a new game offers every junction, in order", () => {
  expect(new Game().legalMoves().slice(0, 3)).toEqual(["a1", "a4", "a7"]);
  expect(new Game({ board: "sesotho" }).legalMoves()).toHaveLength(25);
  expect(new Game({ base: "tournament", flying: false }).rules()).toMatchObject({
    flying: false,
    moveBackBan: true,
  });
});

test("an illegal turn says why and changes nothing", () => {
  const game = gameAfter("a1 d2 a4 d3");
  const before = game.record();
  expect(() => game.play("a7")).toThrow('cannot play "a7": the turn completes a row, so it must shoot a cow');
  expect(() => game.play("d2")).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ reason: "occupied", at: "d2" }) }),
  );
  expect(game.record()).toBe(before);
});

test("undo takes back a concession, then turns, then nothing", () => {
  const game = gameAfter("A1");
  game.resign();
  expect(game.outcome()).toEqual({ winner: "dark", reason: "resignation" });
  expect(() => game.agreeDraw()).toThrow("the game is over");
  expect([game.undo(), game.moves(), game.undo(), game.moves(), game.undo()]).toEqual([
    true,
    ["a1"],
    true,
    [],
    false,
  ]);
  game.agreeDraw();
  expect(game.outcome()).toEqual({ winner: null, reason: "agreement" });
});

test("a record brings back the rules, the start, the end and the tags", () => {
  const game = new Game({ flying: true }, "dark:a1,a4*,d7 light:b2,d2,f4,g1 turn:light");
  game.play("f4-f6");
  game.resign("light");
  const text = game.record({ Date: "2026.12.25" });
  const copy = Game.fromRecord(text);
  expect([copy.rules(), copy.position(), copy.outcome()]).toEqual([
    game.rules(),
    game.position(),
    game.outcome(),
  ]);
  expect(copy.record()).toBe(text);
  expect(() => Game.fromRecord("a1\na1")).toThrow("line 2, turn 2 (a1)");
});

test("what a game hands out is a copy", () => {
  const game = gameAfter("a1");
  game.moves().push("a1");
  Object.assign(game.rules(), { board: "sesotho" });
  expect(game.legalMoves()).toHaveLength(23);
});

test("the computer takes a win, and a seed repeats its turn", () => {
  const winning = new Game("tournament", "dark:a1,a4,d7,g1 light:b2,d3,f4");
  expect(winning.bestMove({ ms: 50 })).toMatch(/^d7-a7x/);
  const game = gameAfter("a1 d2");
  expect(game.bestMove({ level: 3, seed: 5 })).toBe(game.bestMove({ level: 3, seed: 5 }));
  expect(game.moves()).toEqual(["a1", "d2"]);
});

test("analysis scores every turn, and can be cancelled", async () => {
  const game = gameAfter("a1 d2");
  const analysis = await game.analyse({ nodes: 20_000, everyTurn: true });
  expect(analysis.turns.map(({ turn }) => turn).sort()).toEqual(game.legalMoves());
  const controller = new AbortController();
  const endless = game.analyse({ ms: 3_600_000, signal: controller.signal });
  controller.abort();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
});
