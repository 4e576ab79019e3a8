import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { LESSON_IDS } from "../../web/content/lesson-ids.ts";
import { BOOK } from "../../web/content/puzzle-book.ts";
import { MOST_PUZZLES, markOf, Progress } from "../../web/game/progress.ts";
import { Store } from "../../web/platform/storage/store.ts";

const VERSION_1 = readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8").trim();

afterEach(() => vi.unstubAllGlobals());

function learner(stored = false, changed = () => {}): Progress {
  const store = new Store(
    () => stored,
    () => {},
  );
  return new Progress(store, changed);
}

function stubStorage(): Map<string, string> {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return items;
}

test("version 1 is still read, and written the same", () => {
  const progress = learner();
  expect(progress.import(VERSION_1)).toBeNull();
  expect([progress.hasLesson("row"), progress.hasLesson("win")]).toEqual([true, false]);
  expect(progress.hasPuzzle("ts2-d10-1200020000001")).toBe(true);
  expect(progress.score()).toBe(2 * 4 + 2 + 2 * 10 + 10);
  expect(progress.export()).toBe(VERSION_1);
});

test("nothing counts twice, each part has its ceiling, and 100 can be reached", () => {
  const progress = learner();
  for (const id of [...LESSON_IDS.slice(0, 3), ...LESSON_IDS.slice(0, 3)]) progress.addLesson(id);
  progress.addPuzzle(BOOK[0].id);
  progress.addPuzzle(BOOK[0].id);
  expect(progress.score()).toBe(14);
  for (const id of LESSON_IDS) progress.addLesson(id);
  for (const { id } of BOOK.slice(0, 20)) progress.addPuzzle(id);
  for (let game = 0; game < 5; game++) progress.addGame(false);
  expect(progress.score()).toBe(90);
  progress.addGame(true);
  expect(progress.score()).toBe(100);
  progress.clear();
  expect([progress.score(), progress.hasPuzzle(BOOK[0].id)]).toEqual([0, false]);
});

test("every puzzle has a mark of its own, and the fullest export is short", () => {
  expect(new Set(BOOK.map(({ id }) => markOf(id))).size).toBe(BOOK.length);
  const [full, copy] = [learner(), learner()];
  for (const id of LESSON_IDS) full.addLesson(id);
  for (let stray = 0; stray < MOST_PUZZLES; stray++) full.addPuzzle(`by link ${stray}`);
  for (const { id } of BOOK) full.addPuzzle(id);
  for (let game = 0; game < 1000; game++) full.addGame(true);
  expect(full.export().length).toBeLessThanOrEqual(1500);
  expect(copy.import(full.export())).toBeNull();
  expect(copy.export()).toBe(full.export());
});

test("a damaged or newer export is refused and changes nothing", () => {
  const changed = vi.fn();
  const progress = learner(false, changed);
  progress.addLesson("place");
  const good = JSON.parse(VERSION_1);
  const faults = [{ lessons: "row" }, { lessons: [1] }, { puzzles: "ab" }, { won: -1 }, { finished: "2" }];
  for (const text of ["", "null", ...faults.map((fault) => JSON.stringify({ ...good, ...fault }))]) {
    expect(progress.import(text), text).toBe("damaged");
  }
  expect(progress.import(JSON.stringify({ ...good, version: 2 }))).toBe("newer");
  expect([progress.score(), changed.mock.calls.length]).toEqual([4, 1]);
});

test.each([true, false])("an import keeps what the site has stored, and only that (stored: %s)", (stored) => {
  stubStorage();
  const progress = learner(stored);
  progress.addLesson("win");
  expect(progress.import(VERSION_1)).toBeNull();
  expect([progress.hasLesson("row"), progress.hasLesson("win")]).toEqual([true, stored]);
});

test("two tabs add to each other's progress, and a clearing reaches both", () => {
  stubStorage();
  const [one, other] = [learner(true), learner(true)];
  one.addLesson("place");
  other.addLesson("row");
  expect(learner(true).score()).toBe(8);
  other.clear();
  one.addLesson("block");
  expect(learner(true).score()).toBe(4);
});

test("with a full store, progress lasts in memory", () => {
  const items = stubStorage();
  const progress = learner(true);
  progress.addLesson("place");
  localStorage.setItem = () => {
    throw new Error("full");
  };
  progress.addLesson("row");
  progress.addLesson("block");
  expect([progress.score(), items.size, learner(true).score()]).toEqual([12, 1, 4]);
});

test("what is done while storage is off does not overwrite what was stored", () => {
  stubStorage();
  const earlier = learner(true);
  earlier.addLesson("place");
  earlier.addPuzzle(BOOK[0].id);
  earlier.addGame(true);
  let stored = false;
  const store = new Store(
    () => stored,
    () => {},
  );
  const progress = new Progress(store, () => {});
  progress.addLesson("row");
  stored = true;
  progress.addLesson("block");
  expect(learner(true).score()).toBe(earlier.score() + 2 * 4);
});

test("the ladder is kept for each rule set, and the daily puzzle for its day", () => {
  const stored = readFileSync(new URL("../fixtures/progress-1-ladder.json", import.meta.url), "utf8").trim();
  const [earner, reader] = [learner(), learner()];
  earner.addBeaten("one-shot", 1);
  earner.addBeaten("tournament", 1);
  earner.addBeaten("sesotho", 10);
  earner.addDaily(new Date(2027, 2, 2, 23, 59));
  expect(JSON.parse(earner.export())).toEqual(JSON.parse(stored));

  expect(reader.import(stored)).toBeNull();
  const days = [2, 3].map((day) => reader.hasDaily(new Date(2027, 2, day)));
  expect([reader.hasBeaten("sesotho", 10), reader.hasBeaten("sesotho", 1), ...days]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  reader.clear();
  expect([reader.hasBeaten("one-shot", 1), reader.hasDaily(new Date(2027, 2, 2))]).toEqual([false, false]);
});
