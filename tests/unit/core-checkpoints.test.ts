import { beforeAll, expect, test } from "vitest";
import { copyRecent } from "../../web/core/checkpoints.ts";
import { history, play, resolveRules, standing } from "../../web/core/rules.ts";
import type { GameData, HouseRules } from "../../web/core/types.ts";
import { accepted, gameOf, startTestCore } from "../support/core.ts";
import { seeded } from "../support/random.ts";

beforeAll(startTestCore);

/** A copy is unknown to the checkpoints, so it is replayed from its start. */
const replayed = (game: GameData) => structuredClone(game);

test("a game that is played on from checkpoints agrees with its replay at every turn", () => {
  const random = seeded(1);
  const ends = new Set<string>();
  let longest = 0;
  for (let round = 0; round < 24; round++) {
    const switches = Object.keys(resolveRules("one-shot")).filter((key) => key !== "board");
    const rules: HouseRules = Object.fromEntries(switches.map((key) => [key, random.below(2) === 0]));
    let game = gameOf({ ...rules, board: round % 3 ? "standard" : "sesotho" });
    for (let now = standing(game); !now.outcome; now = standing(game)) {
      const turn = random.pick(now.legal);
      game = accepted(play(game, turn.text));
      if (game.turns.length === 5) history(game);
      expect(JSON.stringify(standing(game))).toBe(JSON.stringify(standing(replayed(game))));
      // The rules, the start and the concession, then at most a shot and fifty moves each.
      expect(copyRecent(game).turns.length).toBeLessThanOrEqual(101);
    }
    expect(history(game)).toEqual(history(replayed(game)));
    ends.add(standing(game).outcome?.reason ?? "");
    longest = Math.max(longest, game.turns.length);
  }
  expect(ends.size).toBeGreaterThanOrEqual(3);
  expect(longest).toBeGreaterThan(200);
});

test("a repetition that begins with the position after a shot still draws", () => {
  const shuffle = "g1-g4 b2-b4 g4-g1 b4-b2";
  const start = "dark:a1,a4,d7,b2 light:g1,f6,d3,e4,c5 hands:0,0 turn:dark";
  const game = gameOf("tournament", `d7-a7xc5 ${shuffle} ${shuffle}`, start);
  expect(standing(game).outcome).toEqual({ winner: null, reason: "repetition" });
});

test("the same turns under other rules are checked afresh", () => {
  const game = gameOf("sesotho", "d4 a1 a4");
  expect(() => standing({ ...game, rules: resolveRules("tournament") })).toThrow("turn 1 (d4)");
});
