import { readFileSync } from "node:fs";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { LESSON_IDS, type LessonId } from "../../web/content/lesson-ids.ts";
import { LESSONS } from "../../web/content/lessons.ts";
import { BOOK, dailyPuzzle, IDEAS, puzzlesOf } from "../../web/content/puzzle-book.ts";
import { readPuzzle } from "../../web/core/puzzles.ts";
import { newGame, RULE_SETS, resolveRules, standing } from "../../web/core/rules.ts";
import { AimJudge, type Challenge } from "../../web/features/learn/aim-judge.ts";
import { ExerciseController } from "../../web/features/learn/exercise-controller.ts";
import { Words } from "../../web/i18n/words.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { engine } from "../support/engine.ts";
import { messagesIn } from "../support/words.ts";

const english = await messagesIn("en");

beforeAll(startTestCore);
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const words = new Words("en", english);

function attemptAt(task: Challenge): ExerciseController {
  const attempt = new ExerciseController(new AimJudge(task, engine), () => {});
  attempt.resume(() => 0);
  return attempt;
}

function lessonTask(id: LessonId, index = 0): Challenge {
  const { start, aim, proof } = LESSONS[id].steps[index];
  return { game: newGame(resolveRules(LESSONS[id].rules), start ?? undefined), aim, proof };
}

async function playTurn(attempt: ExerciseController, turn: string): Promise<void> {
  expect(attempt.play(turn), turn).toBe(true);
  await vi.runAllTimersAsync();
}

/** For each step of each lesson, the first steps that are right; null for all. */
const RIGHT: Record<LessonId, (string | null)[]> = {
  place: [null],
  row: ["g7", "b2"],
  block: ["d2"],
  safe: ["f6"],
  slide: ["g4-g1"],
  "one-shot": ["g4-g7", "f6-g7"],
  win: ["e4-e5"],
  blockade: ["d5-c5"],
  "ten-moves": ["f6-g7"],
  flying: ["c3-g7"],
  "move-back": ["d7-d6", "d1-a1"],
  centre: ["d4", "d3"],
  "double-threat": ["g1", "d6"],
  reopen: ["d1-d2"],
  squeeze: ["f4-f2 f4-g4"],
  fresh: ["g4-g1", "e5-f6"],
  opening: ["a1 a7 b2 b6 c3 c5 e3 e5 f2 f6 g1 g7", "b2 b6 f2 f6"],
  three: ["a4-f4", "a7-f2 f6-f2"],
  four: ["c5-g1 d5-g1", "a4-b4"],
};

const ENDS: Partial<Record<LessonId, string>> = {
  win: "two-cows",
  blockade: "blocked",
  "ten-moves": "ten-moves",
};

describe.each(LESSON_IDS)("the lesson %s", (id) => {
  test("can be played through", async () => {
    expect(RIGHT[id]).toHaveLength(LESSONS[id].steps.length);
    for (const [index, { aim }] of LESSONS[id].steps.entries()) {
      const attempt = attemptAt(lessonTask(id, index));
      for (let turn = 0; turn < (aim?.turns ?? 1); turn++)
        await playTurn(attempt, (await attempt.advice()).text);
      expect(attempt.table.standing.outcome?.reason).toBe(ENDS[id]);
      expect([attempt.phase, attempt.mistakes]).toEqual(["done", 0]);
    }
  });

  test("accepts the turns that it teaches, and takes back every other with a reason", async () => {
    for (const [index, right] of RIGHT[id].entries()) {
      const task = lessonTask(id, index);
      const accepted = new Set<string>();
      for (const { text } of standing(task.game).legal) {
        const attempt = attemptAt(task);
        await playTurn(attempt, text);
        if (attempt.mistakes === 0) accepted.add(text.replace(/x.*/, ""));
        else {
          expect([attempt.phase, attempt.table.game]).toEqual(["open", task.game]);
          expect(attempt.reason(words)).toMatch(/^[A-Z].+\.$/);
        }
      }
      if (right) expect([...accepted].sort().join(" ")).toBe(right);
      else expect(accepted.size).toBe(24);
    }
  });
});

test.each([
  ["row", 0, "d2", "That turn makes no row, so there is no shot."],
  ["block", 0, "d7", "Then the enemy makes a row on d2 and shoots."],
  ["one-shot", 0, "g4-g7", "The row is right, but take the shot."],
  ["one-shot", 1, "g4-g7", "That cow has already shot. Each cow shoots only once."],
  ["blockade", 0, "g7-g4", /^That does not win\. The enemy can still go to (c5|g7)\.$/],
  ["double-threat", 0, "b2", "Then the enemy blocks on c3."],
  ["reopen", 0, "a1-a4", "Then the enemy blocks on a1."],
  ["reopen", 0, "c5-c4", /and you run out of turns\.$/],
] as const)("in %s, step %i, %s gets its own reason", async (id, index, turn, reason) => {
  const attempt = attemptAt(lessonTask(id, index));
  await playTurn(attempt, turn);
  expect(attempt.reason(words)).toMatch(reason);
});

test("a press while a refutation shows takes it back and plays nothing", async () => {
  const attempt = attemptAt(lessonTask("block"));
  attempt.press("d7");
  await vi.advanceTimersByTimeAsync(100);
  expect(attempt.table.standing.last?.shot).toBeTruthy();
  attempt.press("g1");
  expect([attempt.phase, attempt.table.game.turns]).toEqual(["open", []]);
});

test("a closed attempt plays no further", async () => {
  const attempt = attemptAt(lessonTask("reopen"));
  attempt.showSolution();
  await vi.advanceTimersByTimeAsync(100);
  attempt.close();
  await vi.runAllTimersAsync();
  expect(attempt.table.game.turns).toEqual([]);
});

describe.each(RULE_SETS)("the %s puzzles", (set) => {
  test("end as their goals say, in exactly their number of turns", { timeout: 120_000 }, async () => {
    for (const { id, ideas } of puzzlesOf(set)) {
      const task = readPuzzle(id);
      const attempt = attemptAt(task);
      attempt.showSolution();
      await vi.runAllTimersAsync();
      const { game, standing } = attempt.table;
      expect([attempt.phase, attempt.mistakes], id).toEqual(["done", 0]);
      expect(game.turns, id).toHaveLength(2 * task.aim.turns - 1);
      if (task.aim.goal === "win") expect(standing.outcome?.winner, id).toBe(attempt.side);
      if (task.aim.goal === "shoot")
        expect(game.turns.map((turn) => turn.includes("x")).indexOf(true), id).toBe(game.turns.length - 1);
      expect(Object.keys(IDEAS), id).toEqual(expect.arrayContaining([...ideas]));
    }
  });

  test("give a new puzzle of the day at midnight, and none twice in a month", () => {
    const on = (day: number, hour: number) => dailyPuzzle(set, new Date(2027, 2, day, hour)).id;
    expect(on(1, 0)).toBe(on(1, 23));
    expect(new Set(Array.from({ length: 31 }, (_, day) => on(day + 1, 12))).size).toBe(31);
  });
});

test("published ids spell the same puzzles for ever", () => {
  const published = JSON.parse(readFileSync(new URL("../fixtures/puzzle-ids.json", import.meta.url), "utf8"));
  for (const { id, rules, position, goal, turns } of published) {
    expect(readPuzzle(id)).toEqual({ game: gameOf(rules, "", position), aim: { goal, turns } });
  }
  expect(BOOK.length).toBeGreaterThanOrEqual(300);
});

test("an id that spells no position is refused, and a hopeless proof gives up", {
  timeout: 120_000,
}, async () => {
  for (const id of ["", "daily", "ts2-d12-1200020000001", "ts2-d0-0000000000000", "ts2-d10-3200020000001"]) {
    expect(readPuzzle(id), id).toBeNull();
  }
  expect(await engine.run("rightTurns", gameOf("tournament"), { goal: "win", turns: 9 })).toEqual([]);
});
