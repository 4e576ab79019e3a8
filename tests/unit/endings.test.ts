import { beforeAll, expect, test } from "vitest";
import { newGame, resolveRules, standing } from "../../web/core/rules.ts";
import type { GameData, Outcome } from "../../web/core/types.ts";
import { tipFor } from "../../web/features/ladder/tip.ts";
import { Controller } from "../../web/game/controller.ts";
import { countdownOf, notesOf } from "../../web/game/narration/status.ts";
import { TWO_PEOPLE } from "../../web/game/player.ts";
import { gameOf, startTestCore, vectors } from "../support/core.ts";
import { wordsIn } from "../support/words.ts";

beforeAll(startTestCore);

const words = await wordsIn("en");
const tableOf = (game: GameData) => new Controller(game, TWO_PEOPLE).table;
const GAMES = vectors<{ outcome: Outcome }>("games");

function replay({ rules, moves }: (typeof GAMES)[number], upTo?: number): GameData {
  return { ...newGame(resolveRules(rules)), turns: moves.split(" ").slice(0, upTo) };
}

test.each([
  ["dark:a1,d2,g4,e5 light:a7,b4,f6,c3", []],
  ["dark:a1*,d2*,g4*,e5 light:a7,b4,f6,c3", ["Dark has too few fresh cows. Only a blockade is left to it."]],
  [
    "dark:a1,d2,g4*,e5* light:a7*,b4*,f6*,c3",
    ["Light has too few fresh cows. Only a blockade is left to it."],
  ],
  ["dark:a1*,d2*,g4*,e5 light:a7*,b4*,f6*,c3", ["Too few fresh cows are left. Only a blockade can win."]],
])("the status of %s says who is left with a blockade", (start, notes) => {
  expect(notesOf(words, tableOf(gameOf("one-shot", "", start)))).toEqual(notes);
});

test("the fifty-move count shows for its last ten moves", () => {
  const long = GAMES.find(({ outcome }) => outcome.reason === "fifty-moves");
  const counts = [-21, -20, -2, -1].map((upTo) => countdownOf(words, tableOf(replay(long, upTo))));
  expect(counts).toEqual([
    null,
    ...["10 moves", "1 move", "1 move"].map((left) => `No shot for a long time. Draw in ${left}`),
  ]);
});

test.each([
  ["a1 b6", "Both sides shot as many cows: 0 each."],
  ["a1 b6 d1 d6 g1xb6", "Dark shot more cows: 1 to 0."],
  ["a1 b6 d1 d6 e4 f6xa1", "Light shot more cows: 1 to 0."],
])("a draw after %s says who shot more", (turns, told) => {
  expect(notesOf(words, tableOf({ ...gameOf("one-shot", turns), concession: "draw-agreed" }))).toContain(
    told,
  );
});

test.each([
  ["a1 b6 e4 d6 d2 f6xa1", "On move 3, a cow on f6 would have stopped a shot."],
  ["a1 b6 d1 c4 e4 d7", "On move 3, a cow on g1 would have earned a shot."],
  ["a1 b6 e4", "Watch for one cow that starts two rows."],
])("dark, losing after %s, gets one thing to learn", (turns, tip) => {
  expect(tipFor({ ...gameOf("tournament", turns), concession: "dark-resigned" }, "light")(words)).toBe(tip);
});

test("every tip that names a move is true of that move", () => {
  const claims = GAMES.flatMap((known) => {
    const { winner } = known.outcome;
    const claim =
      winner && /move (\d+), a cow on (..) would have (\w+)/.exec(tipFor(replay(known), winner)(words));
    return claim
      ? [{ known, ply: 2 * Number(claim[1]) - (winner === "light" ? 2 : 1), at: claim[2], verb: claim[3] }]
      : [];
  });
  expect(claims.length).toBeGreaterThan(10);
  for (const { known, ply, at, verb } of claims) {
    const game = replay(known, ply);
    const turns = standing(game).legal.filter(({ to }) => to === at);
    const isSafe = ({ text }) =>
      standing({ ...game, turns: [...game.turns, text] }).legal.every(({ shot }) => !shot);
    expect(turns.some(verb === "earned" ? ({ shot }) => shot : isSafe), known.moves).toBe(true);
    expect(known.moves.split(" ")[verb === "earned" ? ply : ply + 1].includes("x")).toBe(verb !== "earned");
  }
});
