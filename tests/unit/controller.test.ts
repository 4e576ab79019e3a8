import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { Controller } from "../../web/game/controller.ts";
import { explainStanding } from "../../web/game/narration/status.ts";
import { against, TWO_PEOPLE } from "../../web/game/player.ts";
import { gameOf, startTestCore, vectors } from "../support/core.ts";
import { obliging } from "../support/session.ts";
import { wordsIn } from "../support/words.ts";

const words = await wordsIn("en");
beforeAll(startTestCore);
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const BEFORE_ROW = "a1 b6 d1 d6";

function playing(opponent, turns = "") {
  const controller = new Controller(gameOf("one-shot", turns), against(opponent, "dark"));
  controller.resume(() => 100);
  return controller;
}

test("presses make a turn, and a row waits for its shot", () => {
  const controller = new Controller(gameOf("one-shot", BEFORE_ROW), TWO_PEOPLE);
  const events = [];
  controller.listen(({ kind }) => events.push(kind));
  for (const at of ["a1", "g1", "a1", "b6"]) controller.press(at);
  expect(events).toEqual(["refused", "arrived", "refused", "played"]);
  expect(controller.table.game.turns.at(-1)).toBe("g1xb6");
});

test.each(["one-shot", "tournament"])("under %s a typed step that makes a row asks for the shot", (rules) => {
  const controller = new Controller(gameOf(rules, BEFORE_ROW), TWO_PEOPLE);
  expect(controller.type(" G1 ")).toBe(true);
  expect(controller.table.arrival?.targets).toEqual(expect.arrayContaining(["b6", "d6"]));
  expect(controller.type("d6")).toBe(true);
  expect(controller.table.game.turns.at(-1)).toBe("g1xd6");
});

test("a whole typed turn is played at once, and the step typed twice declines", () => {
  const controller = new Controller(gameOf("one-shot", BEFORE_ROW), TWO_PEOPLE);
  controller.type("g1 x b6");
  expect(controller.table.game.turns.at(-1)).toBe("g1xb6");
  controller.undo();
  controller.type("g1");
  controller.type("g1");
  expect(controller.table.standing.last.noShot).toBe("declined");
});

test("redo does nothing between a row and its shot", () => {
  const controller = new Controller(gameOf("one-shot", BEFORE_ROW), TWO_PEOPLE);
  controller.concede("dark-resigned");
  controller.undo();
  controller.press("g1");
  controller.redo();
  expect([controller.canRedo, controller.table.game.concession]).toEqual([false, null]);
  expect(controller.table.arrival).not.toBeNull();
});

test("a press in the computer's turn is marked as too soon, unless it is on the cow just played", () => {
  const [controller, marked] = [playing(obliging), []];
  controller.listen((event) => event.kind === "remarked" && marked.push(event.tooSoon));
  for (const at of ["d2", "d2", "f4"]) controller.press(at);
  expect(marked).toEqual([undefined, "f4"]);
  controller.pause();
});

test("undo and redo step over the computer's turn", async () => {
  const controller = playing(obliging);
  controller.press("d2");
  await vi.runAllTimersAsync();
  const { game } = controller.table;
  expect(game.turns).toHaveLength(2);
  controller.undo();
  expect(controller.table.game.turns).toEqual([]);
  controller.redo();
  expect(controller.table.game).toEqual(game);
});

test.each([
  ["undo", (controller) => controller.undo()],
  ["another game", (controller) => controller.load(gameOf("one-shot"))],
  ["a pause", (controller) => controller.pause()],
])("%s cancels the opponent's thinking, and its late answer is dropped", async (_, interrupt) => {
  let signal: AbortSignal;
  const nextTurn = (_table, given) => {
    signal = given;
    return new Promise((resolve) => setTimeout(resolve, 500, "g7"));
  };
  const controller = playing({ kind: "computer", nextTurn });
  controller.press("d2");
  interrupt(controller);
  await vi.runAllTimersAsync();
  expect(signal.aborted).toBe(true);
  expect(controller.table.game.turns).not.toContain("g7");
});

test("an opponent that fails is asked again", async () => {
  const nextTurn = vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue("g7");
  const controller = playing({ kind: "computer", nextTurn });
  controller.press("d2");
  await vi.advanceTimersByTimeAsync(500);
  expect(controller.table.remark.phrase(words)).toContain("trying again");
  await vi.runAllTimersAsync();
  expect(controller.table.game.turns).toEqual(["d2", "g7"]);
});

test("the computer's answer to an offer outlasts its next turn, but not the person's", async () => {
  const controller = playing(obliging);
  controller.press("d2");
  controller.offerDraw("dark");
  await vi.runAllTimersAsync();
  expect(controller.table.game.turns).toHaveLength(2);
  expect(controller.table.remark.phrase(words)).toBe("The computer wants to play on.");
  controller.press("d3");
  expect(controller.table.remark).toBeNull();
});

test("an opponent offers a draw after its turn, and a turn declines it", async () => {
  const controller = playing({ ...obliging, offersDraw: async () => true });
  controller.press("d2");
  await vi.runAllTimersAsync();
  expect(controller.table.offer).toBe("light");
  controller.press("d3");
  expect(controller.table.offer).toBeNull();
  await vi.runAllTimersAsync();
  controller.answerDraw(true);
  expect(controller.table.standing.outcome).toEqual({ winner: null, reason: "agreement" });
});

test("an opponent may forbid a take-back, or have to be asked", () => {
  expect(playing({ kind: "friend", allowsTakeBack: () => false }, "d2").canUndo).toBe(false);
  const askTakeBack = vi.fn();
  const controller = playing({ kind: "friend", askTakeBack }, "d2");
  controller.undo();
  expect([askTakeBack.mock.calls.length, controller.table.game.turns]).toEqual([1, ["d2"]]);
});

test("a loss on a full board says that the board is full, and no other blockade does", () => {
  const blocked = vectors("games").filter(({ outcome }) => outcome.reason === "blocked");
  const told = blocked.map(({ rules, moves }) => {
    const { table } = new Controller(gameOf(rules, moves), TWO_PEOPLE);
    return `${table.standing.cows.length === 24 && rules !== "sesotho"} ${explainStanding(words, table).includes("The board is full.")}`;
  });
  expect(new Set(told)).toEqual(new Set(["true true", "false false"]));
});
