import { beforeAll, describe, expect, test } from "vitest";
import { gradedIn } from "../../web/classroom/graded.ts";
import { gradeOf, readTasks, stepsDone, writeTasks } from "../../web/classroom/tasks.ts";
import { LESSON_IDS } from "../../web/content/lesson-ids.ts";
import { BOOK } from "../../web/content/puzzle-book.ts";
import { readRules } from "../../web/core/rules.ts";
import { creditForGame, creditForPuzzle } from "../../web/features/assignment/credit.ts";
import { EXPORTED_PUZZLES, markOf, Progress } from "../../web/game/progress.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

const tasksIn = (text: string) => readTasks(text, LESSON_IDS);
const [PUZZLE, OTHER] = BOOK.map(({ id }) => id);
const largest = [...LESSON_IDS, ...BOOK.slice(0, 20).map(({ id }) => id), "puzzles-20 play-1 beat-10"].join(
  " ",
);

describe("tasks", () => {
  test("are read as people write them", () => {
    expect(writeTasks(tasksIn(` Place,row;row  PUZZLES-5, ${PUZZLE} beat-10.`))).toBe(
      `place row puzzles-5 ${PUZZLE} beat-10`,
    );
    expect(writeTasks(tasksIn(largest))).toBe(largest);
  });

  test.each(["plase", "puzzles-0", "puzzles-21", "beat-11", "play", "puzzles-2"])(
    "%s is named as wrong",
    (wrong) => expect(tasksIn(`puzzles-1 ${wrong}`)).toEqual({ wrong }),
  );

  test("a package grades its assignment, else what it opens on, else the usual one", () => {
    const options = [
      { assignment: "row", lesson: "win" },
      { lesson: " Win" },
      { puzzle: PUZZLE },
      { puzzle: "daily" },
      { lesson: "x" },
    ];
    expect(options.map((given) => gradedIn((name) => given[name]))).toEqual([
      "row",
      "win",
      PUZZLE,
      "puzzles-1",
      "usual",
    ]);
  });

  test("only the whole earns 100", () =>
    expect([gradeOf(0, 3), gradeOf(59, 60), gradeOf(3, 3)]).toEqual([0, 98, 100]));
});

describe("credit", () => {
  const tasks = tasksIn("play-2 beat-2");
  const game = ({
    winner = "dark",
    turns = 30,
    concession = null,
    level = 2,
    opponent = "computer",
    staged = false,
    fromMoves = undefined,
    rules = "one-shot",
    hadHints = true,
    hints = true,
  }) =>
    creditForGame(
      tasks,
      {
        game: { rules: readRules(rules), turns: Array(turns), concession },
        seating: { opponent, level, side: "dark", hints: hadHints },
        staged,
        fromMoves,
      },
      { rules: readRules("one-shot"), hints },
      { winner },
    ).join();

  test.each([
    ["a win", {}, "play-2,beat-2"],
    ["a win at a higher level", { level: 5 }, "play-2,beat-2"],
    ["a win at a lower level", { level: 1 }, ""],
    ["a staged win", { staged: true }, ""],
    ["a win from the option moves", { fromMoves: true }, ""],
    ["a win under other rules", { rules: "tournament" }, ""],
    ["a win under house rules", { rules: "one-shot,flying=yes" }, ""],
    ["a win with hints, where they are off", { hints: false }, ""],
    ["a win without them", { hints: false, hadHints: false }, "play-2,beat-2"],
    ["a win over a friend", { opponent: "human" }, ""],
    ["a quick loss", { winner: "light", turns: 20 }, "play-2"],
    ["an early resignation", { winner: "light", turns: 23, concession: "dark-resigned" }, ""],
    ["a late resignation", { winner: "light", turns: 24, concession: "dark-resigned" }, "play-2"],
  ])("for %s", (_, given, credited) => expect(game(given)).toBe(credited));

  test("a puzzle counts once, as itself or towards the number", () => {
    const puzzles = tasksIn(`${PUZZLE} puzzles-1`);
    expect(stepsDone(puzzles, [markOf(PUZZLE)])).toEqual([1, 0]);
    expect(stepsDone(puzzles, [markOf(OTHER)])).toEqual([0, 1]);
    expect([PUZZLE, OTHER].map((id) => creditForPuzzle(puzzles, [0, 1], id))).toEqual([[PUZZLE], []]);
  });

  test("work is kept apart for each assignment, leaves the score alone, and fits a snapshot", () => {
    const [one, other] = [0, 1].map(() => new Progress(new DeviceStore(), () => {}));
    one.addWork(1, markOf("row"));
    for (const word of [...largest.split(" "), ...BOOK.slice(20, 39).map(({ id }) => id)])
      one.addWork(2 ** 32 - 1, markOf(word));
    expect([one.workOn(1), one.workOn(2), one.score()]).toEqual([[markOf("row")], [], 0]);
    for (let index = 0; index < EXPORTED_PUZZLES; index++) one.addPuzzle(`puzzle ${index}`);
    for (const id of LESSON_IDS) one.addLesson(id);
    expect(one.export().length).toBeLessThanOrEqual(1500);
    other.import(one.export());
    expect([other.workOn(2 ** 32 - 1), other.score()]).toEqual([one.workOn(2 ** 32 - 1), one.score()]);
  });
});
