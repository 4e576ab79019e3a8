import type { FrameLocator, Locator, Page } from "@playwright/test";
import { hostPage } from "../support/hosting.ts";
import { test as base, expect } from "../support/test.ts";
import { DIST, turnsOf } from "./release.ts";

type Scope = Page | FrameLocator | Locator;

const PAGES = {
  "blank.html": hostPage(""),
  "school.html": hostPage(
    '<script src="morabaraba.js"></script><morabaraba-game id="left" opponent="human"></morabaraba-game>',
  ),
};

/** `siteWith` gives the address of a site whose visitor has this local storage, and has not run this build yet. */
export const test = base.extend<{ siteWith(stored: object, files?: object): Promise<string> }>({
  reducedMotion: "reduce",
  siteWith: ({ page, host }, use) =>
    use(async (stored, files) => {
      const { url } = await host({ root: DIST, files: { ...PAGES, ...files } });
      await page.goto(`${url}blank.html`);
      await fillStorage(page, "localStorage", stored);
      return url;
    }),
});

export const fillStorage = (page: Page, area: string, entries: object) =>
  page.evaluate(
    ([name, all]) => {
      window[name].clear();
      for (const [key, value] of Object.entries(all)) window[name].setItem(key, value);
    },
    [area, entries],
  );

/** Reloads a tab that a release had open. A blank page stands in for the release's. */
export async function reloadTab(page: Page, url: string, { address, sessionStorage }): Promise<void> {
  const blank = { contentType: "text/html", body: PAGES["blank.html"] };
  await page.route("**", (route) => route.fulfill(blank), { times: 1 });
  await page.goto(url + address);
  await fillStorage(page, "sessionStorage", sessionStorage);
  await page.reload();
}

export const gameIn = (scope: Scope): Locator => scope.locator("morabaraba-game");
export const recordIn = (scope: Scope): Promise<string> =>
  gameIn(scope).evaluate((game) => game.record?.() ?? "");
export const scoreIn = (scope: Scope): Promise<number> => gameIn(scope).evaluate((game) => game.score());
export const junctionIn = (scope: Scope, at: string): Locator => scope.locator(`[data-at="${at}"]`).first();

export async function expectTurns(scope: Scope, turns: unknown[]): Promise<void> {
  await expect.poll(async () => turnsOf(await recordIn(scope))).toEqual(turns);
}

/** A game's date is that of the day, or of its last change. */
const undated = (record: string) => record.replace(/\[Date .*\]\n/, "");

export async function expectGame(page: Page, { record, snapshot }): Promise<void> {
  await expect.poll(async () => undated(await recordIn(page))).toBe(undated(record));
  const { seating, pending, exchange } = JSON.parse(snapshot);
  expect(JSON.parse(await gameIn(page).evaluate((game) => game.snapshot()))).toMatchObject({
    seating,
    pending,
    exchange,
  });
  await expect(page.getByText(/damaged|newer version/)).toHaveCount(0);
}

export async function press(scope: Scope, ...junctions: string[]): Promise<void> {
  for (const at of junctions) await junctionIn(scope, at).press("Enter");
}

export async function openFile(page: Page, button: string, file): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await page.getByText(button, { exact: true }).click();
  await (await choosing).setFiles(file);
}

/** The desk may have all its parts on one page, or a view for each. */
export async function showAtDesk(page: Page, name: string): Promise<void> {
  await page.getByText(name, { exact: true }).first().click();
}
