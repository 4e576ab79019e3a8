import { beforeAll, expect, test } from "vitest";
import { copyGame } from "../../web/core/arguments.ts";
import { rulesPart } from "../../web/core/parts/rules.ts";
import { standing } from "../../web/core/rules.ts";
import type { Outcome } from "../../web/core/types.ts";
import { gameOf, startTestCore, vectors, words } from "../support/core.ts";

beforeAll(startTestCore);

test.each(vectors<{ about: string; legal: string; outcome: Outcome | null }>("positions"))(
  "$rules: $about",
  ({ rules, moves, legal, outcome }) => {
    const now = standing(gameOf(rules, moves));
    expect(now.legal.map((turn) => turn.text).sort()).toEqual(words(legal));
    expect(now.outcome).toEqual(outcome);
  },
);

test("whole games have the listed counts and outcomes", () => {
  for (const { rules, moves, legalCounts, outcome } of vectors<{ legalCounts: string; outcome: Outcome }>(
    "games",
  )) {
    const game = gameOf(rules, moves);
    const counts = game.turns.map(
      (_, n) => standing({ ...game, turns: game.turns.slice(0, n) }).legal.length,
    );
    expect(counts.join(" ")).toBe(legalCounts);
    expect(standing(game).outcome).toEqual(outcome);
  }
});

test("perft gives the listed counts", () => {
  for (const { rules, moves, perft } of vectors<{ perft: number[] }>("perft")) {
    const game = copyGame(gameOf(rules, moves));
    expect(perft.map((_, n) => rulesPart.call((core) => core.perft(game, n + 1)))).toEqual(perft);
  }
});
