import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  announcements,
  clickTurns,
  fromMenu,
  junction,
  listenFor,
  menuEntries,
  note,
  openGame,
  prompt,
  SMALL_PHONE,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { reload } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

/** Dark makes a double threat on g1. It is not in the book, so the page proves it first. */
const FORK = "ts2-d10-1200020000001";
const BOOK: string[] = JSON.parse(
  readFileSync(new URL("../../web/content/puzzles.json", import.meta.url), "utf8"),
);

const game = (page: Page) => page.locator("morabaraba-game");
const score = (page: Page) => game(page).evaluate((element) => element.score());
const title = (page: Page) => page.locator(".bar h1");
const boardBox = (page: Page) => page.locator(".table .board").boundingBox();

test("a newcomer goes from the offer through the basics on a small phone", async ({ page }) => {
  test.slow();
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page);
  const lessons = await listenFor(page, "morabaraba-lesson");
  await tool(page, "New here? Learn to play").click();
  const steps = [
    "d2",
    "g7xb4",
    "b2xd7",
    "d2",
    "f6xc4",
    "g4-g1xa7",
    "g4-g7xa1",
    "f6-g7xa1",
    "e4-e5xd1",
    "d5-c5",
  ];
  for (const turn of steps) {
    await expect(tool(page, "Next")).toHaveAttribute("aria-disabled", "true");
    expect((await boardBox(page)).width).toBeGreaterThanOrEqual(300);
    await clickTurns(page, turn);
    await expect(prompt(page)).toHaveText("Well done!");
    await expect(tool(page, "Next")).toBeInViewport({ ratio: 1 });
    await tool(page, "Next").click();
  }
  await clickTurns(page, "f6-g7");
  await expect(note(page)).toHaveText("Good. Keep going.");
  await clickTurns(page, "d1-g1");
  await expect(note(page)).toContainText("Now you know how to play.");
  const ids = ["place", "row", "block", "safe", "slide", "one-shot", "win", "blockade", "ten-moves"];
  expect(await lessons()).toEqual(ids.map((id) => ({ id, mistakes: 0 })));
  await tool(page, "Back to game").click();
  await expect(prompt(page)).toHaveText("Your turn. Place a cow.");
  await expect(tool(page, "New here? Learn to play")).toHaveCount(0);
  await page.reload();
  await expect.poll(() => score(page)).toBe(36);
});

for (const [width, height] of [
  [320, 480],
  [320, 568],
  [568, 320],
  [768, 900],
]) {
  test(`the offer takes no focus, and neither it nor a shot moves the board at ${width}x${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openGame(page, { opponent: "human" });
    await expect(tool(page, "New here? Learn to play")).toBeVisible();
    await expect(page.locator("body")).toBeFocused();
    const before = await boardBox(page);
    await clickTurns(page, "d2");
    await expect(tool(page, "New here? Learn to play")).toHaveCount(0);
    expect(await boardBox(page)).toEqual(before);
    await clickTurns(page, "b6 d1 d6");
    await junction(page, "d3").click();
    await expect(tool(page, "Don't shoot")).toBeVisible();
    expect(await boardBox(page)).toEqual(before);
  });
}

test("by keyboard, a wrong try is explained aloud and taken back, and the game waits", async ({ page }) => {
  await openGame(page, { lesson: "Block", opponent: "human", moves: "a1 g7" });
  const [lessons, moves] = [
    await listenFor(page, "morabaraba-lesson"),
    await listenFor(page, "morabaraba-move"),
  ];
  await expect(announcements(page).last()).toContainText("Light cows: b2, f2. Stop the enemy from shooting.");
  await junction(page, "d1").press("Enter");
  await expect(note(page)).toHaveText("Then the enemy makes a row on d2 and shoots. Try another way.");
  await expect(announcements(page).filter({ hasText: "Then the enemy makes a row on d2" })).toHaveCount(1);
  await expect(junction(page, "d1")).toHaveAccessibleName(/empty/);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(tool(page, "Next")).toBeFocused();
  await expect(announcements(page).last()).toHaveText("Well done!");
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Safe cows");
  await expect(page.locator(".junction:focus")).toHaveCount(1);
  await tool(page, "Back to game").press("Enter");
  await expect(junction(page, "g7")).toHaveAccessibleName(/light cow/);
  expect([await turnsPlayed(page), await moves()]).toEqual([["a1", "g7"], []]);
  expect(await lessons()).toEqual([{ id: "block", mistakes: 1 }]);
});

test("a shown solution does not count, solving does, and progress can be cleared", async ({ page }) => {
  await openGame(page, { puzzle: FORK });
  await expect(prompt(page)).toHaveText("Shoot in 2 turns, before the enemy does.");
  const puzzles = await listenFor(page, "morabaraba-puzzle");
  await tool(page, "Solution").click();
  await expect(prompt(page)).toHaveText("That is the solution.", { timeout: 20_000 });
  expect(await score(page)).toBe(0);
  await tool(page, "Start again").click();
  await tool(page, "Hint").click();
  await expect(note(page)).toHaveText("Look at g1.");
  await clickTurns(page, "g1");
  await expect(prompt(page)).toHaveText("Make a row and shoot.");
  const open = /empty/.test(await junction(page, "d1").getAttribute("aria-label")) ? "d1" : "g4";
  await clickTurns(page, `${open}xa7`);
  await expect(prompt(page)).toHaveText("Well done!");
  expect(await puzzles()).toEqual([false, true].map((solved) => ({ id: FORK, solved, mistakes: 0 })));
  expect(await score(page)).toBe(2);

  await fromMenu(page, "Lessons");
  await tool(page, "Progress").click();
  await tool(page, "Clear progress").click();
  expect(await score(page)).toBe(2);
  await page.locator('[data-tool="confirm"]').click();
  await expect(page.getByRole("heading", { name: "Progress" })).toBeVisible();
  expect(await score(page)).toBe(0);
});

test("the lists lead to a puzzle, whose link opens it again", async ({ page }) => {
  await openGame(page);
  await tool(page, "Learn").click();
  await expect(page.getByRole("dialog")).toContainText("How to play");
  await tool(page, "Puzzles").click();
  await page.getByRole("radio", { name: "Sesotho" }).check();
  await page.getByRole("button", { name: /^Very hard/ }).click();
  await tool(page, "Next").click();
  await expect(junction(page, "d4")).toBeVisible();
  await page.setViewportSize({ width: 568, height: 320 });
  const top = async (name: string) => (await tool(page, name).boundingBox()).y;
  await expect.poll(async () => (await top("Next")) - (await top("Back to game"))).toBe(0);
  await fromMenu(page, "Link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link.split("?puzzle=")[1]).toBe(BOOK.filter((entry) => /^s\S+ 4/.test(entry))[1].split(" ")[0]);
  await page.goto(link);
  await expect(title(page)).toHaveText("Puzzle: Very hard");
});

test("options open, change and close an exercise, and a wrong one is named", async ({ page, host }) => {
  const html =
    '<script src="morabaraba.js"></script><morabaraba-game puzzle="daily" links="off"></morabaraba-game>';
  await page.goto(`${(await host({ files: { "p.html": html } })).url}p.html`);
  const set = (name: string, value: string) =>
    game(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(title(page)).toHaveText("Puzzle of the day");
  expect(await menuEntries(page)).not.toContain("Link");
  await set("lesson", "flying");
  await expect(title(page)).toHaveText("Flying");
  await set("puzzle", "");
  await set("lesson", "chess");
  await expect(page.getByRole("alert")).toContainText("The option lesson cannot be “chess”");
  await expect(title(page)).toHaveText("Morabaraba");
  // Well formed, but there is no shot in one.
  await set("puzzle", FORK.replace("ts2", "ts1"));
  await expect(page.getByRole("alert")).toContainText(
    /link to a puzzle was cut or changed.*ts1-d10-1200020000001/,
  );
});

test("a reload stays in the lesson, puzzle or game that a lesson's link led on to", async ({ page }) => {
  const expectAfterReload = async (name: string | RegExp) => {
    await expect(title(page)).toHaveText(name);
    await reload(page);
    await expect(title(page)).toHaveText(name);
  };
  await openGame(page, { lesson: "place" });
  await expect(title(page)).toHaveText("Place a cow");
  await junction(page, "d2").click();
  await page.locator('[data-tool="next"].primary').click();
  await expectAfterReload("Make a row 1/2");
  await clickTurns(page, "g7xb4");
  await page.locator('[data-tool="next"].primary').click();
  await expectAfterReload("Make a row 2/2");
  await fromMenu(page, "Puzzles");
  await page.locator('[data-tool="start"]').click();
  await expectAfterReload("Puzzle: Easy");
  await expect(note(page)).toContainText(/(Place|Move) a cow\./);
  await tool(page, "Back to game").click();
  await expectAfterReload("Morabaraba");
  await openGame(page, { lesson: "place", theme: "dark" });
  await expect(title(page)).toHaveText("Place a cow");
});

test("an embedded game's link to a puzzle opens it", async ({ page, host }) => {
  const html = '<script src="morabaraba.js"></script><morabaraba-game></morabaraba-game>';
  const link = `${(await host({ files: { "p.html": html } })).url}p.html?page=7#morabaraba-puzzle=${FORK}`;
  await page.goto(link);
  await expect(title(page)).toHaveText("Puzzle");
  await fromMenu(page, "Link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
});

test("of two games on a page, the first opens a link to a puzzle", async ({ page, host }) => {
  const html = `<script src="morabaraba.js"></script>${"<morabaraba-game></morabaraba-game>".repeat(2)}`;
  await page.goto(`${(await host({ files: { "p.html": html } })).url}p.html#morabaraba-puzzle=${FORK}`);
  await expect(title(page)).toHaveText(["Puzzle", "Morabaraba"]);
});

test("a resigned game does not score, and a won one does, even after a resignation taken back", async ({
  page,
}) => {
  const lines = readFileSync(new URL("../vectors/games.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const won = lines.map((line) => JSON.parse(line)).find((at) => JSON.stringify(at).includes("two-cows"));
  const turns = won.moves.split(" ");
  await openGame(page);
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await expect(prompt(page)).toHaveText("The computer wins.");
  expect(await score(page)).toBe(0);
  const side = turns.length % 2 === 1 ? "dark" : "light";
  await openGame(page, { rules: won.rules, side, moves: turns.slice(0, -1).join(" ") });
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await tool(page, "Undo").click();
  await clickTurns(page, turns.slice(-1));
  await expect(prompt(page)).toHaveText("You win!");
  expect(await score(page)).toBe(20);
});
