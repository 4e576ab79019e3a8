import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { hostPage } from "../support/hosting.ts";
import { course, launch, learnerRecord, leave } from "../support/lms.ts";
import { test as base, expect } from "../support/test.ts";
import { expectTurns, gameIn, junctionIn, press, recordIn, scoreIn } from "./page.ts";
import { DIST, PROFILE, turnsOf } from "./release.ts";

const { tabs } = PROFILE;
const SETTINGS = "morabaraba:settings";
const IN_ENGLISH = {
  ...PROFILE.localStorage,
  [SETTINGS]: PROFILE.localStorage[SETTINGS].replace('"st"', '"en"'),
};

const files = {
  "blank.html": hostPage(""),
  "school.html": hostPage(
    '<script src="morabaraba.js"></script><morabaraba-game id="left" opponent="human"></morabaraba-game>',
  ),
};

/** `url` is the address of a host whose visitor has the release's local storage. */
const test = base.extend<{ url: string }>({
  url: async ({ page, host }, use) => {
    const { url } = await host({ root: DIST, files });
    await page.goto(`${url}blank.html`);
    await fillStorage(page, "localStorage", IN_ENGLISH);
    await use(url);
  },
});

test.use({ reducedMotion: "reduce" });

const fillStorage = (page: Page, area: string, entries: object) =>
  page.evaluate(
    ([name, all]) => {
      window[name].clear();
      for (const [key, value] of Object.entries(all)) window[name].setItem(key, value);
    },
    [area, entries],
  );

/** A game's date is that of the day, or of its last change. */
const undated = (record: string) => record.replace(/\[Date .*\]\n/, "");

async function expectGame(page: Page, { record, snapshot }): Promise<void> {
  await expect.poll(async () => undated(await recordIn(page))).toBe(undated(record));
  const { seating, pending, exchange } = JSON.parse(snapshot);
  expect(JSON.parse(await gameIn(page).evaluate((game) => game.snapshot()))).toMatchObject({
    seating,
    pending,
    exchange,
  });
  await expect(page.getByText(/damaged|newer version/)).toHaveCount(0);
}

test("each place resumes its game, and a row still waits for its shot", async ({ page, url }) => {
  for (const tab of [tabs.unfinished, tabs.link, tabs.element, tabs.pending]) {
    await page.goto(url + tab.address);
    await expectGame(page, tab);
  }
  await press(page, "a1");
  await expectTurns(page, ["c4", "a1", "d4", "a7", "e4xa1"]);
  expect(await scoreIn(page)).toBe(PROFILE.score);
});

test("a tab that is reloaded after the update has its finished game, lesson or puzzle", async ({
  page,
  url,
}) => {
  async function reopen({ address, sessionStorage }): Promise<void> {
    // A lesson that opened later would write over the tab's storage.
    await page.goto(url + address, { waitUntil: "networkidle" });
    await expect.poll(() => recordIn(page)).not.toBe("");
    await fillStorage(page, "sessionStorage", sessionStorage);
    await page.reload();
  }
  await reopen(tabs.resigned);
  await expectGame(page, tabs.resigned);
  // The address names the first lesson, on an empty board. The tab had reached the third.
  await reopen(tabs.lesson);
  await expect(junctionIn(page, "f2")).toHaveAccessibleName(/light/i);
  await reopen(tabs.puzzle);
  await expect(junctionIn(page, "g7")).toHaveAccessibleName(/dark/i);
});

test("My games lists every game, and opens the finished ones", async ({ page, url }) => {
  await page.goto(url);
  for (const [result, tab] of [
    [/You win|You won/, tabs.won],
    [/resign|Dark wins/, tabs.resigned],
  ]) {
    await page.getByRole("button", { name: "Menu", exact: true }).click();
    await page.getByRole("button", { name: "My games" }).click();
    const games = page.getByRole("dialog").getByRole("listitem");
    await expect(games).toHaveCount(6);
    await games.filter({ hasText: result }).getByRole("button", { name: "Open" }).press("Enter");
    await expectGame(page, tab);
  }
});

test("the settings hold", async ({ page, url }) => {
  await fillStorage(page, "localStorage", PROFILE.localStorage);
  await page.goto(url);
  await expect(page.locator("html")).toHaveAttribute("lang", "st");
  await expect(gameIn(page).locator('[data-theme="dark"]').first()).toBeAttached();
  await page.goto(`${url}?languages=en`);
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByRole("checkbox", { name: "Sound" })).not.toBeChecked();
  await expect(page.getByRole("checkbox", { name: /threat/i })).toBeChecked();
});

test("every snapshot is restored", async ({ page, url }) => {
  await page.goto(`${url}?storage=off`);
  await expect.poll(() => recordIn(page)).not.toBe("");
  for (const tab of Object.values(tabs)) {
    await gameIn(page).evaluate((game, text) => game.restore(text), tab.snapshot);
    await expectGame(page, tab);
  }
  expect(await scoreIn(page)).toBe(PROFILE.score);
});

test("a course resumes the release's learner, and takes nothing from their grade", async ({ page, host }) => {
  const { learner, record } = PROFILE.scorm;
  const { url } = await host(course(readFileSync(`${DIST}/morabaraba-scorm.zip`)));
  const frame = await launch(page, url, learner);
  await expectTurns(frame, turnsOf(record));
  expect(await scoreIn(frame)).toBe(4);
  await leave(page);
  const { core } = await learnerRecord(page);
  expect(core.lesson_status).toBe("completed");
  expect(Number(core.score.raw)).toBeGreaterThanOrEqual(4);
});
