import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { play, standing } from "../../web/core/rules.ts";
import { editTree, nodeAt, treeOf } from "../../web/core/tree.ts";
import { shareOf } from "../../web/features/study/board/lead.ts";
import { Line } from "../../web/features/study/board/line.ts";
import { accuracyOf } from "../../web/features/study/review/grading.ts";
import { lessonFrom } from "../../web/features/study/review/lesson.ts";
import { withReview } from "../../web/features/study/review/notes.ts";
import { mistakesToPractise } from "../../web/features/study/review/puzzles.ts";
import { refute } from "../../web/features/study/review/refutation.ts";
import { Review } from "../../web/features/study/review/review.ts";
import {
  tellBetter,
  tellCost,
  tellGraph,
  tellKeyTurn,
  tellProof,
} from "../../web/features/study/review/telling.ts";
import { Appraiser, HINT_NODES } from "../../web/game/values/appraiser.ts";
import { accepted, gameOf, startTestCore, vectors } from "../support/core.ts";
import { engine, hastyEngine as glance, tables } from "../support/engine.ts";
import { wordsIn } from "../support/words.ts";

const words = await wordsIn("en");
const { signal } = new AbortController();

/** Light lets dark make a row. */
const CARELESS = "a7 d6 g1 e4 d7 d2 g7xd6 d6";

async function reviewOf(game, think = engine, exact?) {
  const review = new Review(new Line(game, false), new Appraiser({ engine: think, tables }, exact), signal);
  await review.run();
  return review;
}

beforeAll(startTestCore);

test("a review finds the turn that threw away a won game, and says that it is proved", async () => {
  // Dark could win at once by d2-d1, but leaves light to do so.
  const game = gameOf("one-shot", "d2-d3 f6-g7xa1", "dark:a1,d2,g1 light:a7,d7,f6 hands:0,0 turn:dark");
  const line = new Line(game, false);
  const progress = [];
  const review = new Review(line, new Appraiser({ engine, tables }), signal, () =>
    progress.push(review.progress),
  );
  await review.run();
  expect(review.faults.map(({ index, side, grade }) => [index, side, grade.name])).toEqual([
    [0, "dark", "blunder"],
  ]);
  expect(tellBetter(words, review.decider(null))).toMatch(
    /^A better turn was d2-d1x..\. This wins the game\.$/,
  );
  expect(tellCost(words, review.decider(null))).toEqual([
    "It ends with dark down to two cows.",
    "Proved: light can now force a win.",
  ]);
  expect(review.leads.map(shareOf)).toEqual([1, -1, -1]);
  expect(review.accuracy).toEqual({ dark: 0, light: 100 });
  expect(tellGraph(words, line, review.leads)).toBe("Moves in which light stood better: 1.");
  expect(progress).toEqual([...progress].sort());
});

test("two reviews of a game agree with each other, with the hint and with the lesson", async () => {
  const game = gameOf("one-shot", CARELESS);
  const [first, second] = [await reviewOf(game), await reviewOf(game)];
  expect([second.keyTurns, second.leads, second.accuracy]).toEqual([
    first.keyTurns,
    first.leads,
    first.accuracy,
  ]);
  expect(first.accuracy.dark).toBeGreaterThan(first.accuracy.light);
  for (const { index, better } of first.keyTurns) {
    const hint = await new Appraiser({ engine, tables }).appraise(
      first.gameAt(index),
      { nodes: HINT_NODES },
      signal,
    );
    expect(better.turn.text).toBe(hint.line[0]);
  }
  expect(await lessonFrom({ engine, tables, words, signal }, game, "light")).toContain(
    tellBetter(words, first.decider("light")),
  );
}, 60_000);

test("a review names a few faults of a long game, each with a legal turn instead, and the best turns", async () => {
  let best = 0;
  for (const { rules, moves } of vectors("games").filter((_, index) => index % 25 === 0)) {
    const game = gameOf(rules, moves);
    const { faults, keyTurns } = await reviewOf(game, glance);
    expect(faults.length).toBeGreaterThan(0);
    expect(faults.length).toBeLessThanOrEqual(6);
    for (const { index, better, grade } of keyTurns) {
      const before = { ...game, turns: game.turns.slice(0, index) };
      expect(better.turn.text === game.turns[index]).toBe(grade.name === "best");
      expect(play(before, better.turn.text).ok && standing(before).legal.length > 1).toBe(true);
    }
    best += keyTurns.length - faults.length;
  }
  expect(best).toBeGreaterThan(1);
}, 60_000);

test("a review says that a blockade follows, and where the book's proof ends", async () => {
  const turns = readFileSync(
    new URL("../fixtures/records/samples/fits-two-rule-sets.txt", import.meta.url),
    "utf8",
  );
  const game = gameOf("tournament", turns.trim());
  const review = await reviewOf(game);
  const fault = review.decider("dark");
  expect(tellKeyTurn(words, fault)).toMatch(
    /^Dark: a7 was a big mistake\..* It ends in a blockade: dark cannot move\./,
  );
  const shown = gameOf(
    "tournament",
    [...game.turns.slice(0, fault.index + 1), ...fault.refutation.line].join(" "),
  );
  expect(standing(shown).outcome).toEqual({ winner: "light", reason: "blocked" });
  expect([review.leads[6].proved, review.proofEnds]).toEqual([true, [7]]);
  expect(nodeAt(treeOf(withReview(words, review, game, null)), game.turns.slice(0, 7)).comment).toContain(
    "Before a1, dark had a proved win.",
  );
  expect(mistakesToPractise(review, "dark")).toContainEqual(
    expect.objectContaining({ played: "a7", better: "g1" }),
  );
  expect(mistakesToPractise(review, "light").map(({ played }) => played)).not.toContain("a7");
}, 60_000);

test("a turn is said to miss a cow only where the better one wins it", async () => {
  const search = (game) => new Appraiser({ engine, tables }).appraise(game, { nodes: 5000 }, signal);
  const kindsAfter = async (turns) =>
    (await refute(gameOf("sesotho", turns), "g4", search)).consequences.map(({ kind }) => kind);
  expect([await kindsAfter("a1 f6 a4 g1"), await kindsAfter("a1 g7")]).toEqual([["misses"], ["weaker"]]);
});

test("a turn that shoots the wrong cow is not said to miss one", async () => {
  const search = (game) => new Appraiser({ engine, tables }).appraise(game, { nodes: 5000 }, signal);
  const { consequences } = await refute(gameOf("sesotho", "a1 f6 a4 c5"), "a7xf6", search);
  expect(consequences).toEqual([{ kind: "weaker" }]);
});

test("a review does not fault a first cow, and opens on the player's own worst turn", async () => {
  const review = await reviewOf(gameOf("one-shot", "d2 d7 a7 d6 g1 e4 d5"), glance);
  expect(Math.min(...review.keyTurns.map(({ index }) => index))).toBeGreaterThan(1);
  expect([review.decider("dark").side, review.decider("light").side]).toEqual(["dark", "light"]);
});

test("a review stops asking once it is cancelled", async () => {
  let asked = 0;
  const review = await reviewOf(gameOf("one-shot", "a1 d2 a4 a7"), {
    run: async (...task) => (++asked < 3 ? glance.run(...task) : null),
  });
  expect([asked, review.keyTurns]).toEqual([3, null]);
});

test("turns in a game that is already decided hardly count towards accuracy", () => {
  const blunder = { loss: 0.9, before: 0, after: -0.9 };
  const idle = { loss: 0, before: -0.95, after: -0.95 };
  expect([accuracyOf([]), accuracyOf([idle]), accuracyOf([blunder])]).toEqual([null, 100, 7]);
  expect(accuracyOf([blunder, ...Array(10).fill(idle)])).toBe(53);
});

test("a review is saved beside what people wrote, once, and leaves the game as it was", async () => {
  const game = { ...gameOf("one-shot", CARELESS), concession: "light-resigned" };
  const review = await reviewOf(game, glance);
  const { index, better, grade } = review.decider("light");
  const line = game.turns.slice(0, index + 1);
  const own = accepted(editTree(treeOf(game), { kind: "comment", line, text: "Oops." })).text;
  const saved = withReview(words, review, game, own);
  const tree = treeOf(saved);
  expect(tree.game).toEqual(game);
  expect(tree.nodes[0].comment).toMatch(/^Accuracy: Dark \d+%, Light \d+%\.$/);
  expect(nodeAt(tree, line)).toMatchObject({
    marks: [grade.mark],
    comment: expect.stringMatching(/^Oops\. Light: .* A better turn .* dark can play/),
  });
  expect(nodeAt(tree, [...line.slice(0, -1), better.turn.text]).isMain).toBe(false);
  expect(withReview(words, review, game, saved)).toBe(saved);
});

test("where the book has exact results, they decide what is a mistake", async () => {
  const game = gameOf("one-shot", "a7 d6 g1 e4");
  // Here g1 alone fails to win for dark, and after it the game is drawn.
  const withBook = async (_sources, before) => {
    const resultOf = (turn) =>
      before.turns.length > 2 || (before.turns.length === 2 && turn === "g1")
        ? "draw"
        : before.turns.length % 2
          ? "loss"
          : "win";
    return standing(before).legal.map(({ text: turn }) => ({
      turn,
      score: 0,
      proof: { result: resultOf(turn), winIn: null },
    }));
  };
  const { faults, accuracy } = await reviewOf(game, glance, withBook);
  expect(faults.map((turn) => [turn.index, tellProof(words, turn)])).toEqual([
    [2, ["Proved: dark has given away a win."]],
  ]);
  expect(tellBetter(words, faults[0])).toContain("Proved: with perfect play this wins.");
  expect(accuracy.light).toBe(100);
});
