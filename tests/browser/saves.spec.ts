import type { Page } from "@playwright/test";
import { LATEST } from "../release/release.ts";
import { vectors } from "../support/core.ts";
import { hostPage } from "../support/hosting.ts";
import {
  clickTurns,
  fromMenu,
  junction,
  listenFor,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { fromEntry, listedGames, openEntry, reload, startNewGame } from "../support/saves.ts";
import { clearStored, keysStoredIn, putStored, refuseWrites, storedIn } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

const HUMANS = { opponent: "human" };
const notices = (page: Page) => page.locator(".notice p");

test("a reload resumes between a row and its shot, with the game's rules, and fires no event", async ({
  page,
}) => {
  await openGame(page);
  await startNewGame(page, "A friend here", "Sesotho");
  await clickTurns(page, "c4 a1 d4 a7");
  await junction(page, "e4").click();
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["move", "end"]) addEventListener(`morabaraba-${type}`, () => window.heard.push(type));
  });
  await reload(page);
  await expect(prompt(page)).toHaveText("Dark made a row! Shoot a light cow.");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await junction(page, "a1").click();
  expect(await turnsPlayed(page)).toEqual(["c4", "a1", "d4", "a7", "e4xa1"]);
  expect(await page.evaluate(() => window.heard)).toEqual(["move"]);
});

test("a reload while the computer thinks lets it answer once", async ({ page }) => {
  await openGame(page, { level: "10" });
  const reloaded = page.waitForEvent("load");
  await junction(page, "d2").evaluate((button) => {
    button.click();
    location.reload();
  });
  await reloaded;
  await expect(prompt(page)).toHaveText("Your turn. Place a cow.");
  expect(await turnsPlayed(page)).toEqual(["d2", expect.any(String)]);
  await expect(page.locator(".seat.far")).toContainText("level 10");
});

test("the next visit resumes the tab that was closed last", async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, HUMANS);
  await openGame(other, HUMANS);
  await clickTurns(page, "a1 a4");
  await clickTurns(other, "g7");
  await expect.poll(async () => JSON.stringify(await storedIn(page))).toContain("g7");
  await expect(await listedGames(page)).toHaveCount(2);
  await page.goto("about:blank");
  const next = await context.newPage();
  await openGame(next, HUMANS);
  expect(await turnsPlayed(next)).toEqual(["a1", "a4"]);
});

for (const kind of ["second", "duplicated"]) {
  test(`a ${kind} tab never overwrites the first one's game`, async ({ page, context }) => {
    await openGame(page, HUMANS);
    await clickTurns(page, "a1 a4");
    // A tab that a page opens starts with a copy of its session storage, as a duplicate does.
    const opening = context.waitForEvent("page");
    await page.evaluate(
      (features) => void open(location.href, "", features),
      kind === "second" ? "noopener" : "",
    );
    const other = await opening;
    await expect(junction(other, "a4")).toHaveAccessibleName(/light cow/);
    await clickTurns(other, "g7");
    await reload(page);
    expect(await turnsPlayed(page)).toEqual(["a1", "a4"]);
    await clickTurns(page, "d1 d2");
    await clickTurns(other, "g4");
    await Promise.all([reload(page), reload(other)]);
    expect(await turnsPlayed(page)).toEqual(["a1", "a4", "d1", "d2"]);
    expect(await turnsPlayed(other)).toEqual(["a1", "a4", "g7", "g4"]);
    await expect(await listedGames(page)).toHaveCount(2);
  });
}

test("a reload keeps a game whose entry is gone", async ({ page }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1");
  await clearStored(page);
  await reload(page);
  expect(await turnsPlayed(page)).toEqual(["a1"]);
  await clickTurns(page, "a4");
  await expect(await listedGames(page)).toHaveCount(1);
});

test("a game that is deleted in one tab leaves the board of another", async ({ page, context }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1 a4 a7");
  const other = await context.newPage();
  await openGame(other, HUMANS);
  await fromEntry(await listedGames(other), "Delete");
  await other.locator('[data-tool="confirm"]').click();
  await expect.poll(() => turnsPlayed(page)).toEqual([]);
  await expect(await listedGames(page)).toHaveCount(0);
});

test("other options give their own game, and the earlier one stays", async ({ page }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1 a4");
  await openGame(page, { ...HUMANS, moves: "g7" });
  expect(await turnsPlayed(page)).toEqual(["g7"]);
  await clickTurns(page, "g4");
  await reload(page);
  expect(await turnsPlayed(page)).toEqual(["g7", "g4"]);
  await expect(await listedGames(page)).toHaveCount(2);
  await openGame(page, { ...HUMANS, theme: "dark" });
  expect(await turnsPlayed(page)).toEqual(["a1", "a4"]);
});

test("elements and pages each keep their own game", async ({ page, host }) => {
  const html = `<script src="morabaraba.js"></script>${["", "", 'id="third"']
    .map((id) => `<morabaraba-game opponent="human" ${id}></morabaraba-game>`)
    .join("")}`;
  const { url } = await host({ files: { "one.html": html, "two.html": html } });
  const cows = (index: number) =>
    page
      .locator("morabaraba-game")
      .nth(index)
      .getByRole("button", { name: /dark cow/ });
  await page.goto(`${url}one.html`);
  const places = ["a1", "d2", "g7"];
  for (const [index, at] of places.entries())
    await junction(page.locator("morabaraba-game").nth(index), at).click();
  await page.goto(`${url}two.html`);
  await expect(junction(page, "a1")).toHaveCount(3);
  for (const index of places.keys()) await expect(cows(index)).toHaveCount(0);
  await page.goto(`${url}one.html?utm_source=mail`);
  for (const [index, at] of places.entries()) await expect(cows(index)).toHaveAttribute("data-at", at);
});

test("the next visit resumes a game whose resignation was taken back", async ({ page, context }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1 a4");
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await tool(page, "Undo").click();
  await page.close();
  const next = await context.newPage();
  await openGame(next, HUMANS);
  expect(await turnsPlayed(next)).toEqual(["a1", "a4"]);
  await expect(prompt(next)).toHaveText("Dark's turn. Place a cow.");
});

test("a place keeps the name under which earlier visits left their bookmark", async ({ page }) => {
  await openGame(page);
  await clickTurns(page, "a1");
  await expect.poll(() => keysStoredIn(page)).toContain("@:place:12lmhum");
});

test("games are listed to reopen and delete", async ({ page, context }) => {
  const won = vectors("games").find(
    ({ rules, outcome }) => rules === "one-shot" && outcome.reason === "two-cows",
  );
  const turns = won.moves.split(" ");
  await openGame(page, { ...HUMANS, moves: turns.slice(0, -1).join(" ") });
  await clickTurns(page, turns.slice(-1));
  await reload(page);
  await expect(prompt(page)).toContainText("wins");
  const next = await context.newPage();
  await openGame(next, HUMANS);
  await clickTurns(next, "d2");
  await startNewGame(next);

  const ends = await listenFor(next, "morabaraba-end");
  await expect(await listedGames(next)).toContainText(["Not finished", "wins"]);
  await openEntry(next.getByRole("listitem").filter({ hasText: "wins" }));
  expect(await turnsPlayed(next)).toEqual(turns);
  expect(await ends()).toEqual([]);
  await tool(next, "Undo").click();
  await expect(await listedGames(next)).toContainText(["Not finished", "wins"]);
  await openEntry(next.getByRole("listitem").filter({ hasText: "wins" }));
  expect(await turnsPlayed(next)).toEqual(turns);

  const games = await listedGames(next);
  for (const left of [1, 0]) {
    await fromEntry(games.last(), "Delete");
    await tool(next, "Delete").click();
    await expect(games).toHaveCount(left);
  }
  expect(await turnsPlayed(next)).toEqual([]);
  await reload(next);
  expect(await turnsPlayed(next)).toEqual([]);
  expect((await keysStoredIn(next)).filter((key) => !key.endsWith(":terms"))).toEqual(["@:deleted"]);
});

for (const [problem, spoil] of [
  ["damaged", (text: string) => text.replace('"a4"', '"a1"')],
  ["newer version", (text: string) => text.replace(/"version":\d+/, '"version":99')],
] as const) {
  for (const [copy, turns] of [
    ["without", ["g7"]],
    ["with", ["a1", "a4", "g7"]],
  ] as const) {
    test(`a save that is ${problem} is reported and never overwritten, in a tab ${copy} a copy`, async ({
      page,
    }) => {
      await openGame(page, HUMANS);
      await clickTurns(page, "a1 a4");
      await expect.poll(async () => JSON.stringify(await storedIn(page))).toContain("a4");
      const [key, text] = Object.entries(await storedIn(page)).find(([name]) => name.includes("game:"));
      await putStored(page, { [key]: spoil(text) });
      if (copy === "without") await page.evaluate(() => sessionStorage.clear());
      await reload(page);
      await expect(notices(page)).toContainText([problem]);
      await clickTurns(page, "g7");
      await reload(page);
      expect(await turnsPlayed(page)).toEqual(turns);
      await expect(await listedGames(page)).toContainText([`Turns: ${turns.length}`, problem]);
      expect((await storedIn(page))[key]).toBe(spoil(text));
    });
  }
}

test("a full store is said where the player looks, holds up leaving, and loses nothing", async ({ page }) => {
  await openGame(page, HUMANS);
  await refuseWrites(page);
  await clickTurns(page, "a1");
  await expect(notices(page)).toContainText(["cannot save"]);
  await tool(page.locator(".notice"), "Close").click();
  await clickTurns(page, "a4 a7");
  await expect(notices(page)).toHaveCount(0);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await reload(page);
  expect([await asked, await turnsPlayed(page)]).toEqual(["beforeunload", ["a1", "a4", "a7"]]);
  await startNewGame(page);
  await expect(await listedGames(page)).toHaveCount(1);
  const warning = page.getByRole("dialog").getByRole("alert");
  await expect(warning).toContainText("cannot save");
  await refuseWrites(page, false);
  await expect(warning).toBeHidden();
  expect(await keysStoredIn(page)).toEqual([
    expect.stringMatching(/^@:game:/),
    expect.stringMatching(/:terms$/),
  ]);
});

test("a turn outlasts a tab that closes before it is written", async ({ page, context }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1");
  await junction(page, "a4").evaluate((button) => {
    button.click();
    location.replace("about:blank");
  });
  await page.waitForURL("about:blank");
  const next = await context.newPage();
  await openGame(next, HUMANS);
  expect(await turnsPlayed(next)).toEqual(["a1", "a4"]);
  await expect(await listedGames(next)).toHaveCount(1);
});

test("a tab of an earlier release keeps its values, and what it stores later arrives", async ({
  page,
  context,
  host,
}) => {
  const { url } = await host({ root: "dist", files: { "old.html": hostPage("") } });
  const old = await context.newPage();
  await old.goto(`${url}old.html`);
  const games = Object.entries(LATEST.localStorage).filter(([key]) => key.startsWith("morabaraba:game:"));
  const store = (items) => old.evaluate((all) => all.map((item) => localStorage.setItem(...item)), items);
  await store(games.slice(0, 2));
  await page.goto(url);
  await expect(await listedGames(page)).toHaveCount(2);
  await page.keyboard.press("Escape");
  await store(games.slice(2, 3));
  await expect.poll(() => keysStoredIn(page)).toContain(games[2][0].replace("morabaraba:", "@:"));
  await expect(await listedGames(page)).toHaveCount(3);
  expect(await old.evaluate(() => ({ ...localStorage }))).toEqual(Object.fromEntries(games.slice(0, 3)));
});

test("a missing store is reported and play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await openGame(page, HUMANS);
  for (const at of ["a1", "a4"]) await junction(page, at).click();
  await expect(notices(page)).toContainText(["cannot save"]);
  expect(await turnsPlayed(page)).toEqual(["a1", "a4"]);
});

test("with storage off nothing is stored, and New game still loses nothing", async ({ page }) => {
  await openGame(page, { ...HUMANS, storage: "off" });
  await clickTurns(page, "a1 a4");
  await startNewGame(page);
  await openEntry(await listedGames(page));
  expect(await turnsPlayed(page)).toEqual(["a1", "a4"]);
  expect([await keysStoredIn(page), await page.evaluate(() => sessionStorage.length)]).toEqual([[], 0]);
  await expect(notices(page)).toHaveCount(0);
});
