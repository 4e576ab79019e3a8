import { beforeAll, describe, expect, test } from "vitest";
import { finish } from "../../scripts/engine/core.ts";
import { TOP_LEVEL } from "../../web/core/levels.ts";
import { enginePart } from "../../web/core/parts/engine.ts";
import { rightTurns } from "../../web/core/puzzles.ts";
import { RULE_SETS, standing } from "../../web/core/rules.ts";
import { analyse, chooseTurn, type Job } from "../../web/core/thinking.ts";
import { gameOf, startTestCore } from "../support/core.ts";

const WHOLE = Number.POSITIVE_INFINITY;

beforeAll(startTestCore);

function cancel(job: Job<unknown>): void {
  expect(job.next().done).toBe(false);
  job.return(null);
}

describe("chooseTurn", () => {
  test.each(RULE_SETS)("plays a whole legal game of %s", (rules) => {
    let game = gameOf(rules);
    for (let now = standing(game); !now.outcome; now = standing(game)) {
      const level = now.toMove === "dark" ? 6 : 2;
      const turn = finish(chooseTurn(game, { level, seed: 1 }, WHOLE));
      expect(now.legal.map(({ text }) => text)).toContain(turn);
      game = { ...game, turns: [...game.turns, turn] };
    }
    expect(standing(game).outcome?.winner).toBe("dark");
  });

  test("a seed gives one turn whatever the slices, and whatever runs between them", () => {
    const game = gameOf("tournament", "b2 f6 d2 f2 f4");
    for (let seed = 0; seed < 4; seed++) {
      const alone = finish(chooseTurn(game, { level: 8, seed }, WHOLE));
      const job = chooseTurn(game, { level: 8, seed }, 0);
      let slice = job.next();
      expect(slice.done).toBe(false);
      for (; !slice.done; slice = job.next()) finish(chooseTurn(game, { ms: 0 }, WHOLE));
      expect(slice.value).toBe(alone);
    }
  });

  test("a single legal turn takes one slice, however long the time", () => {
    const game = gameOf("one-shot", "", "dark:a7,d7,g7 light:a4,b6,d6,f6 hands:0,0 turn:dark");
    expect(chooseTurn(game, { ms: 3_600_000 }, 0).next()).toEqual({ done: true, value: "g7-g4" });
  });

  test("a cancelled job ends, and the core goes on working", () => {
    const job = chooseTurn(gameOf("one-shot"), { ms: 3_600_000 }, 1);
    expect(job.next().done).toBe(false);
    job.return("");
    expect(job.next().done).toBe(true);
    expect(finish(chooseTurn(gameOf("one-shot"), { level: TOP_LEVEL, ms: 1 }, WHOLE))).toMatch(
      /^[a-g][1-7]$/,
    );
  });

  test.each([
    [{ level: 0 }, /level must be a whole number from 1 to 10, not 0/],
    [{ level: 257 }, /level must be/],
    [{ level: 2.5 }, /level must be/],
    [{ level: "3" }, /level must be .* not "3"/],
    [{ seed: Number.NaN }, /seed must be/],
    [{ ms: -1 }, /ms must be/],
    [{ ms: WHOLE }, /ms must be/],
    [{ lvl: 3 }, /one of level, seed, ms, among, not "lvl"/],
    [null, /must be an object/],
  ])("refuses %o", (request, message) => {
    expect(() => chooseTurn(gameOf("one-shot"), request as never, WHOLE).next()).toThrow(message);
  });

  test("refuses a finished game", () => {
    const game = { ...gameOf("one-shot"), concession: "draw-agreed" } as const;
    expect(() => chooseTurn(game, {}, WHOLE).next()).toThrow(/game is over/);
  });
});

// Each of these searches has a table of its own, so one that is not freed shows in the core's memory.
test.each([
  ["a cancelled search", () => cancel(analyse(gameOf("tournament"), { nodes: 10_000_000 }, 0))],
  ["a finished search", () => finish(analyse(gameOf("tournament"), { nodes: 20_000 }, WHOLE))],
  ["a cancelled proof", () => cancel(rightTurns(gameOf("tournament"), { goal: "shoot", turns: 9 }))],
])("%s gives its memory back", (_, run) => {
  run();
  const before = enginePart.memoryBytes();
  for (let round = 0; round < 60; round++) run();
  expect(enginePart.memoryBytes()).toBe(before);
});

describe("analyse", () => {
  test("scores every turn, best first", () => {
    const game = gameOf("tournament", "a1 d2 a4 f6");
    const { turns, line, score } = finish(analyse(game, { nodes: 20_000, everyTurn: true }, WHOLE));
    const legal = standing(game).legal.map(({ text }) => text);
    expect(turns.map(({ turn }) => turn).sort()).toEqual(legal.sort());
    const scores = turns.map((turn) => turn.score);
    expect(scores).toEqual([...scores].sort((a, b) => b - a));
    expect(turns[0]).toMatchObject({ turn: line[0], score });
  });

  test("counts a forced result in the winner's turns", () => {
    const cows = "dark:a1,a4,d2 light:b2,f4,d6 hands:0,0";
    const result = finish(analyse(gameOf("tournament", "", `${cows} turn:dark`), { nodes: 1000 }, WHOLE));
    expect(result).toMatchObject({ winIn: 1, line: [expect.stringMatching(/^d2-a7x/)] });
  });

  test("gives a finished game its result", () => {
    const game = { ...gameOf("one-shot"), concession: "dark-resigned" } as const;
    expect(finish(analyse(game, {}, WHOLE))).toMatchObject({ score: -30_000, winIn: 0, line: [] });
  });

  test.each([{ nodes: 0 }, { nodes: 1.5 }, { ms: "5" }, { everyTurn: 1 }])("refuses %o", (request) => {
    expect(() => analyse(gameOf("one-shot"), request as never, WHOLE).next()).toThrow(/ must be /);
  });
});
