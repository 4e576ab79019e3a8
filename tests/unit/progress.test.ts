import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LESSON_IDS } from "../../web/content/lesson-ids.ts";
import { BOOK } from "../../web/content/puzzle-book.ts";
import { EXPORTED_PUZZLES, markOf, Progress } from "../../web/game/progress.ts";
import { Database } from "../../web/platform/storage/database.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { followStorageOption } from "../../web/shell/storing.ts";
import { newDevice } from "../support/device.ts";
import { instantDevice } from "../support/session.ts";

const VERSION_1 = readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8").trim();

/** Learners who are given the same device share what it stores. */
function learner(device = new Database(), changed = () => {}): Progress {
  return new Progress(new DeviceStore(device, ""), changed);
}

const LOSS = { finished: 1, won: 0 };
const WIN = { finished: 1, won: 1 };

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
  for (let game = 0; game < 5; game++) progress.countGame(LOSS);
  expect(progress.score()).toBe(90);
  progress.countGame(WIN);
  expect(progress.score()).toBe(100);
  progress.clear();
  expect([progress.score(), progress.hasPuzzle(BOOK[0].id)]).toEqual([0, false]);
});

test("every puzzle has a mark of its own, and the fullest export is short", () => {
  expect(new Set(BOOK.map(({ id }) => markOf(id))).size).toBe(BOOK.length);
  const [full, copy] = [learner(), learner()];
  for (const id of LESSON_IDS) full.addLesson(id);
  for (let stray = 0; stray < EXPORTED_PUZZLES; stray++) full.addPuzzle(`by link ${stray}`);
  for (const { id } of BOOK) full.addPuzzle(id);
  for (let game = 0; game < 1000; game++) full.countGame(WIN);
  expect(full.export().length).toBeLessThanOrEqual(1500);
  expect(copy.import(full.export())).toBeNull();
  expect(copy.export()).toBe(full.export());
});

test("a damaged or newer export is refused and changes nothing", () => {
  const changed = vi.fn();
  const progress = learner(undefined, changed);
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
  const progress = learner(stored ? instantDevice() : new Database());
  progress.addLesson("win");
  expect(progress.import(VERSION_1)).toBeNull();
  expect([progress.hasLesson("row"), progress.hasLesson("win")]).toEqual([true, stored]);
});

test("no solved puzzle and no assignment's work is forgotten", () => {
  const device = instantDevice();
  const progress = learner(device);
  for (let index = 0; index < 600; index++) progress.addPuzzle(`by link ${index}`);
  for (let assignment = 1; assignment <= 60; assignment++) progress.addWork(assignment, markOf("row"));
  expect([learner(device).hasPuzzle("by link 0"), learner(device).workOn(1)]).toEqual([
    true,
    [markOf("row")],
  ]);
});

test("two tabs add to each other's progress, and a clearing reaches both", async () => {
  const device = newDevice();
  const tabs = [await device.openTab(), await device.openTab()];
  const changed = vi.fn();
  const [one, other] = [new Progress(tabs[0].store, changed), new Progress(tabs[1].store, () => {})];
  one.addLesson("place");
  other.addLesson("row");
  await device.settle(...tabs);
  expect([one.score(), other.score(), changed.mock.calls.length]).toEqual([8, 8, 2]);
  other.clear();
  await other.store.saved();
  one.addLesson("block");
  await device.settle(...tabs);
  expect([one.score(), other.score()]).toEqual([4, 4]);
});

test("progress that was made with a full store is written once there is room", async () => {
  const device = newDevice();
  const stored = async () => learner((await device.openTab()).store.database).score();
  const { store } = await device.openTab();
  const progress = new Progress(store, () => {});
  progress.addLesson("place");
  await store.saved();
  device.isFull = true;
  progress.addLesson("row");
  progress.addLesson("block");
  expect([await store.saved(), progress.score(), await stored()]).toEqual([false, 12, 4]);
  device.isFull = false;
  expect([await store.saved(), await stored()]).toEqual([true, 12]);
});

test("what is done while storage is off does not overwrite what was stored", async () => {
  const device = newDevice();
  const tab = await device.openTab();
  const earlier = new Progress(tab.store, () => {});
  earlier.addLesson("place");
  earlier.addPuzzle(BOOK[0].id);
  earlier.countGame(WIN);
  const before = earlier.score();
  await tab.store.saved();
  const store = new DeviceStore(new Database(), "");
  const progress = new Progress(store, () => {});
  progress.addLesson("row");
  vi.stubGlobal("window", new EventTarget());
  await followStorageOption({ store, progress, options: { storage: true }, signal: {} });
  progress.addLesson("block");
  await device.settle({ store }, tab);
  expect(earlier.score()).toBe(before + 2 * 4);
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
