// What the releases stored in a player's browser or course.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { course, launch, learnerRecord, leave } from "../support/lms.ts";
import { fromMenu, tool } from "../support/play.ts";
import { expect } from "../support/test.ts";
import {
  expectGame,
  expectTurns,
  gameIn,
  junctionIn,
  openFile,
  press,
  recordIn,
  reloadTab,
  scoreIn,
  test,
} from "./page.ts";
import { DIST, FIRST, LATEST, turnsOf, writtenBy } from "./release.ts";

const SETTINGS = "morabaraba:settings";
const FIRST_IN_ENGLISH = {
  ...FIRST.localStorage,
  [SETTINGS]: FIRST.localStorage[SETTINGS].replace('"st"', '"en"'),
};

async function openListed(page: Page, count: number, words: RegExp): Promise<void> {
  await fromMenu(page, "My games");
  const games = page.getByRole("dialog").getByRole("listitem");
  await expect(games).toHaveCount(count);
  await games.filter({ hasText: words }).getByRole("button").first().press("Enter");
}

async function expectQuietWithThreats(page: Page): Promise<void> {
  await fromMenu(page, "Settings");
  await expect(page.getByRole("checkbox", { name: "Sound" })).not.toBeChecked();
  await expect(page.getByRole("checkbox", { name: /threat/i })).toBeChecked();
}

test.describe("from 98f40cf", () => {
  const { tabs } = FIRST;

  test("each place resumes its game, a row still waits for its shot, and My games has them all", async ({
    page,
    siteWith,
  }) => {
    const url = await siteWith(FIRST_IN_ENGLISH);
    for (const tab of [tabs.unfinished, tabs.link, tabs.element, tabs.pending]) {
      await page.goto(url + tab.address);
      await expectGame(page, tab);
    }
    await press(page, "a1");
    await expectTurns(page, ["c4", "a1", "d4", "a7", "e4xa1"]);
    expect(await scoreIn(page)).toBe(FIRST.score);
    await openListed(page, 6, /You win|You won/);
    await expectGame(page, tabs.won);
    await openListed(page, 6, /resign|Dark wins/);
    await expectGame(page, tabs.resigned);
  });

  test("a tab that is reloaded after the update has its finished game, lesson or puzzle", async ({
    page,
    siteWith,
  }) => {
    const url = await siteWith(FIRST_IN_ENGLISH);
    await reloadTab(page, url, tabs.resigned);
    await expectGame(page, tabs.resigned);
    // The address names the first lesson, on an empty board. The tab had reached the third.
    await reloadTab(page, url, tabs.lesson);
    await expect(junctionIn(page, "f2")).toHaveAccessibleName(/light/i);
    await reloadTab(page, url, tabs.puzzle);
    await expect(junctionIn(page, "g7")).toHaveAccessibleName(/dark/i);
  });

  test("the settings hold", async ({ page, siteWith }) => {
    const url = await siteWith(FIRST.localStorage);
    await page.goto(url);
    await expect(page.locator("html")).toHaveAttribute("lang", "st");
    await expect(gameIn(page).locator('[data-theme="dark"]').first()).toBeAttached();
    await page.goto(`${url}?languages=en`);
    await expectQuietWithThreats(page);
  });

  test("a course resumes its learner, and takes nothing from their grade", async ({ page, host }) => {
    const { learner, record } = FIRST.scorm;
    const { url } = await host(course(readFileSync(`${DIST}/morabaraba-scorm.zip`)));
    const frame = await launch(page, url, learner);
    await expectTurns(frame, turnsOf(record));
    expect(await scoreIn(frame)).toBe(4);
    await leave(page);
    const { core } = await learnerRecord(page);
    expect(core.lesson_status).toBe("completed");
    expect(Number(core.score.raw)).toBeGreaterThanOrEqual(4);
  });
});

test.describe("from e106626", () => {
  const { tabs } = LATEST;

  async function expectNotesKept(page: Page): Promise<void> {
    await openListed(page, 9, /Naledi/);
    await expectGame(page, tabs.annotated);
    await openListed(page, 9, /resign|Dark wins/);
    await expect.poll(() => recordIn(page)).toContain("A better turn was");
    await expectTurns(page, turnsOf(tabs.reviewed.record));
  }

  test("games resume with their clocks and undone turns, and keep their names and notes", async ({
    page,
    siteWith,
  }) => {
    const url = await siteWith(LATEST.localStorage);
    for (const tab of [tabs.link, tabs.pending, tabs.timed]) {
      await page.goto(url + tab.address);
      await expectGame(page, tab);
    }
    await expect(page.getByRole("timer")).toHaveText([/^30:0\d$/, /^30:0\d$/]);
    await tool(page, "Redo").click();
    await expectTurns(page, ["g1", "g4", "d5", "d7"]);
    expect(await scoreIn(page)).toBe(LATEST.score);
    await expectNotesKept(page);
    await expectQuietWithThreats(page);
    await expect(page.getByRole("radio", { name: "Stones" })).toBeChecked();
  });

  test("a reloaded tab has its lesson, and its analysis with the position being set up", async ({
    page,
    siteWith,
  }) => {
    const url = await siteWith(LATEST.localStorage);
    await reloadTab(page, url, tabs.lesson);
    await expect(page.getByRole("heading", { name: "Make a row" })).toBeVisible();
    await reloadTab(page, url, tabs.analysis);
    await expect(page.getByRole("button", { name: "b6!?" })).toBeVisible();
    await expect(page.getByText("Thabo's idea").first()).toBeVisible();
    await tool(page, "Set up").click();
    // The release itself reopens the unfinished position unasked.
    if (!process.env.RELEASED_DIST) await tool(page, "Go on with the unfinished position").click();
    await expect(junctionIn(page.getByRole("dialog"), "g7")).toHaveAccessibleName(/dark/i);
  });

  test("each profile has its own game, progress and assignment", async ({ page, siteWith }) => {
    const url = await siteWith(LATEST.localStorage);
    await page.goto(url);
    await expectGame(page, tabs.unfinished);
    await page.getByRole("button", { name: "Player 1" }).click();
    await tool(page, "Lebo").click();
    await expectGame(page, tabs.lebo);
    expect(await scoreIn(page)).toBe(LATEST.assignment.score);

    await page.goto(url + LATEST.assignment.address);
    const dialog = page.getByRole("dialog");
    // A build may first ask who is playing.
    await expect(dialog).toContainText(/Lebo|Done:/);
    if (!(await dialog.getByText("Done:").count()))
      await dialog.getByRole("button", { name: "Lebo" }).click();
    await expect(dialog).toContainText("Done: 1 of 4");
  });

  test("a backup restores on an empty device", async ({ page, siteWith }) => {
    await page.goto(await siteWith({}));
    await fromMenu(page, "My games");
    await openFile(page, "Restore", writtenBy("e106626/backup.json"));
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(9);
    await page.keyboard.press("Escape");
    await expectNotesKept(page);
    expect(await scoreIn(page)).toBe(LATEST.score);
  });

  test("a course resumes its learner's checklist", async ({ page, host }) => {
    const { url } = await host(course(readFileSync(`${DIST}/morabaraba-scorm.zip`)));
    const frame = await launch(page, url, LATEST.scorm);
    await expect(frame.getByRole("button", { name: "1 of 10" })).toBeVisible();
    await leave(page);
    const { core } = await learnerRecord(page);
    expect([core.lesson_status, core.score.raw]).toEqual(["incomplete", "10"]);
  });
});

test("every snapshot is restored", async ({ page, siteWith }) => {
  await page.goto(`${await siteWith({})}?storage=off`);
  await expect.poll(() => recordIn(page)).not.toBe("");
  // A snapshot leaves out notes, and a live game needs its server.
  const { annotated, reviewed, timed, live, ...plain } = LATEST.tabs;
  for (const [tabs, score] of [
    [FIRST.tabs, FIRST.score],
    [plain, LATEST.score],
  ]) {
    for (const tab of Object.values(tabs)) {
      await gameIn(page).evaluate((game, text) => game.restore(text), tab.snapshot);
      await expectGame(page, tab);
    }
    expect(await scoreIn(page)).toBe(score);
  }
  for (const { snapshot, record } of [annotated, reviewed, timed, live]) {
    await gameIn(page).evaluate((game, text) => game.restore(text), snapshot);
    await expectTurns(page, turnsOf(record));
  }
});
