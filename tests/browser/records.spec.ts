import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  clickTurns,
  fromMenu,
  fromShare,
  junction,
  listenFor,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { fromEntry, listedGames, openEntry, pasteInBox, reload } from "../support/saves.ts";
import { clearStored, putStored } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

const HUMANS = { opponent: "human" };
const game = (page: Page) => page.locator("morabaraba-game");
const problem = (page: Page) => page.getByRole("dialog").getByRole("alert");

async function chooseFile(page: Page, buffer: Buffer): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await tool(page, "Choose a file").click();
  await (await choosing).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

async function downloaded(page: Page): Promise<Buffer> {
  const downloading = page.waitForEvent("download");
  await tool(page, "Download").click();
  return readFileSync(await (await downloading).path());
}

test("a record is copied, downloaded and opened again with its house rules", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  await openGame(page, { ...HUMANS, rules: "sesotho,flying=no", moves: "c4 a1 d4 a7 e4xa1" });
  const record = await game(page).evaluate((element) => element.record());
  expect(record).toContain("2031.03.04");
  await fromShare(page, "Game record");
  await tool(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(record);
  const file = await downloaded(page);

  await openGame(page);
  await fromMenu(page, "Open a game");
  await chooseFile(page, file);
  await expect(junction(page, "d4")).toHaveAccessibleName(/dark cow/);
  await expect(page.locator(".notice")).toHaveCount(0);
  await reload(page);
  expect(await game(page).evaluate((element) => element.record())).toBe(record);
});

test("a list from Notepad opens under the rules that fit, and the game in progress is kept", async ({
  page,
}) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "d2");
  const text = "\ufeffThabo against Lerato\r\n1.C4 A1 {a corner}\r\n2. D4, A7\r\n3. E4 ×A1\r\n";
  for (const _ of ["once", "again"]) {
    await fromMenu(page, "Open a game");
    await chooseFile(page, Buffer.from(text, "utf16le"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expect(page.locator(".notice")).toContainText("These rules fit it: Sesotho.");
  expect(await turnsPlayed(page)).toEqual(["c4", "a1", "d4", "a7", "e4xa1"]);
  await expect(await listedGames(page)).toContainText(["Turns: 5", "Turns: 1"]);
});

test("an error names the line, the turn and the reason, and changes nothing", async ({ page }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "d2");
  await pasteInBox(page, "1. a1 a4\n2. a7 a4\n3. g7");
  await expect(problem(page)).toContainText("Line 2, turn 4: “a4”. There is already a cow on a4.");
  const box = page.getByRole("textbox", { name: /^Paste/ });
  expect(
    await box.evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    ),
  ).toBe("2. a7 a4");
  await chooseFile(page, Buffer.alloc(1_000_001, "a1 "));
  await expect(problem(page)).toContainText("The limit is 1 MB");
  await chooseFile(page, Buffer.alloc(0));
  await expect(problem(page)).toContainText("No game was found");
  await chooseFile(page, readFileSync("web/core/generated/rules.wasm"));
  await expect(problem(page)).toContainText("cannot be read as text");
  expect(await turnsPlayed(page)).toEqual(["d2"]);
});

test("the player says which of the fitting rules were played, and a bad game costs no other", async ({
  page,
}) => {
  const both = readFileSync("tests/fixtures/records/samples/fits-two-rule-sets.txt", "utf8");
  const dialog = page.getByRole("dialog");
  const choices = dialog.locator(".entries button");
  await openGame(page, HUMANS);
  await pasteInBox(page, both);
  await expect(choices).toHaveText([/^One/, "Tournament"]);
  await page.keyboard.press("Escape");
  await expect(dialog.getByRole("textbox")).toHaveValue(both);
  expect(await turnsPlayed(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await pasteInBox(page, both);
  await tool(dialog, "Tournament").click();
  await expect(prompt(page)).toHaveText("Light wins!");
  expect(await game(page).evaluate((element) => element.record())).toContain('[Rules "tournament"]');

  await pasteInBox(page, `1. a1 g7 *\n\n1. a1 -- 2. d2 *\n\n${both.trim().replace(/ \S+$/, "")} *`);
  await expect(dialog).toContainText("more than one rule set: 2.");
  await tool(dialog, "Sesotho").click();
  await expect(choices).toHaveText(["Tournament", /^One/]);
  await tool(dialog, "Tournament").click();
  await expect(dialog).toContainText(
    /Games added: 2\..*Game 2 could not be read\. Line 3, turn 2: “--”\. This game has no passing/,
  );
});

test("a drop or a paste opens a game inside the element, and only there", async ({ page, host, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const html =
    '<script src="morabaraba.js"></script><button>Host</button><morabaraba-game></morabaraba-game>';
  await page.goto(`${(await host({ files: { "p.html": html } })).url}p.html`);
  await expect(junction(page, "a1")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["1. a1 a4"], "game.txt"));
    return data;
  });
  await junction(page, "d2").dispatchEvent("drop", { dataTransfer });
  await tool(page, "Tournament").click();
  await expect(junction(page, "a4")).toHaveAccessibleName(/light cow/);

  await page.evaluate(() => navigator.clipboard.writeText("b2 b4"));
  await tool(page, "Host").press("ControlOrMeta+v");
  await page.evaluate(() => navigator.clipboard.writeText("g1 g4 g7"));
  await junction(page, "d2").press("ControlOrMeta+v");
  await tool(page, "Tournament").click();
  await expect(junction(page, "g7")).toHaveAccessibleName(/dark cow/);
  await expect(await listedGames(page)).toContainText(["Turns: 3", "Turns: 2"]);
});

test("a position is saved as a picture that shows its cows", async ({ page }) => {
  const pictures: Buffer[] = [];
  for (const moves of ["a1 g7", "g7 a1", "a1 g7"]) {
    await openGame(page, { ...HUMANS, moves, theme: pictures.length ? "dark" : "light" });
    await fromShare(page, "Worksheet picture");
    pictures.push(await downloaded(page));
  }
  expect(pictures[0].subarray(1, 4).toString()).toBe("PNG");
  expect(pictures[0].readUInt32BE(16)).toBe(1200);
  expect(pictures.map((picture) => picture.equals(pictures[0]))).toEqual([true, false, true]);
});

test("a snapshot restores the game and its seating; a bad one says why and changes nothing", async ({
  page,
}) => {
  await openGame(page, { level: "7", rules: "tournament", moves: "a1 g1 a4 g4" });
  await junction(page, "a7").click();
  const snapshot = await game(page).evaluate((element) => element.snapshot());
  const restore = (text: unknown) => game(page).evaluate((element, given) => element.restore(given), text);

  await openGame(page, { ...HUMANS, storage: "off" });
  await clickTurns(page, "d2");
  const moves = await listenFor(page, "morabaraba-move");
  await expect(restore(snapshot.slice(0, -9))).rejects.toThrow("cut, altered");
  await expect(restore(snapshot.replace(/"version":\d+/, '"version":99'))).rejects.toThrow("newer version");
  await expect(restore(JSON.stringify({ ...JSON.parse(snapshot), progress: "{" }))).rejects.toThrow(
    "cut, altered",
  );
  await expect(restore(null)).rejects.toThrow("must be a string");
  expect(await turnsPlayed(page)).toEqual(["d2"]);

  await restore(snapshot);
  await expect(prompt(page)).toHaveText("You made a row! Shoot a cow.");
  await expect(page.locator(".seat.far")).toContainText("level 7");
  expect(await game(page).evaluate((element) => element.snapshot())).toBe(snapshot);
  expect(await moves()).toEqual([]);
});

test("My games shows names as text, and searches, renames, backs up and restores", async ({ page }) => {
  await openGame(page, HUMANS);
  await pasteInBox(
    page,
    '[Dark "<img src=x> Zoë"]\n[Event "Club night"]\n1. a1 {a corner} a4 *\n\n[Dark "Lerato"]\n1. g7 *',
  );
  await tool(page, "Tournament").click();
  const dialog = page.getByRole("dialog");
  const games = dialog.getByRole("listitem");
  await expect(games).toContainText([/<img src=x> Zoë – \?.*Club night/, "Lerato"]);
  await page.getByRole("searchbox").fill("zoe");
  await fromEntry(games, "Names and date");
  await page.getByRole("textbox", { name: "Light" }).fill("Thabo");
  await tool(page, "Save").click();
  await expect(games).toContainText(["Zoë – Thabo"]);
  const downloading = page.waitForEvent("download");
  await tool(page, "Back up").click();
  const backup = await (await downloading).path();

  await clearStored(page);
  await putStored(page, { "@:game:cut": '{"version":1,"ga' });
  await reload(page);
  await expect(await listedGames(page)).toContainText(["A damaged game"]);
  await fromEntry(games, "Delete");
  await page.locator('[data-tool="confirm"]').click();
  const choosing = page.waitForEvent("filechooser");
  await tool(page, "Restore").click();
  await (await choosing).setFiles(backup);
  await expect(dialog).toContainText("Games added: 2.");
  await expect(games).toHaveCount(2);
  await page.getByRole("searchbox").fill("lerato");
  await fromEntry(games, "Delete");
  await page.locator('[data-tool="confirm"]').click();
  await expect(games).toContainText(["Zoë – Thabo"]);
  await openEntry(games.first());
  await reload(page);
  await expect(page.locator(".seat.far")).toContainText("Thabo");
  expect(await game(page).evaluate((element) => element.record())).toMatch(/Thabo.*a corner/s);
});

test("a phone lists five games under true titles, and deletes or exports those that are ticked", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, HUMANS);
  await clickTurns(page, "d2");
  await fromMenu(page, "Analysis board");
  await expect(page.getByRole("heading", { name: "Analysis board" })).toBeVisible();
  await clickTurns(page, "d3");
  await fromMenu(page, "Save to My games");
  const firsts = "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d5 d6".split(" ");
  await pasteInBox(page, firsts.map((at) => `[Rules "one-shot"]\n1. ${at} *`).join("\n\n"));
  const games = page.getByRole("dialog").getByRole("listitem");
  await expect(games.first()).toContainText("Imported game");
  await page.keyboard.press("Escape");
  await expect((await listedGames(page)).nth(4)).toBeInViewport({ ratio: 1 });

  await tool(page, "Select").click();
  await page.getByRole("searchbox").fill("imported");
  await page.getByLabel("All of these").check();
  await games.first().getByRole("checkbox").uncheck();
  const downloading = page.waitForEvent("download");
  await tool(page, "Export").click();
  expect(readFileSync(await (await downloading).path(), "utf8").match(/\[Rules/g)).toHaveLength(11);
  await tool(page, "Delete (11)").click();
  await tool(page, "Cancel").click();
  await tool(page, "Delete (11)").click();
  await page.locator('[data-tool="confirm"]').click();
  await page.getByRole("searchbox").fill("");
  await expect(games.locator("b")).toHaveText(["Imported game", "Analysis", "A friend here"]);
  await openEntry(games.nth(1));
  await expect(tool(page, "Set up")).toBeVisible();
});
