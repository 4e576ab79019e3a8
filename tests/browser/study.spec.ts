import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { axeFindings } from "../support/access.ts";
import {
  announcements,
  clickTurns,
  DESKTOP,
  fromMenu,
  junction,
  menuEntries,
  note,
  openGame,
  prompt,
  SMALL_PHONE,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { fromEntry, listedGames } from "../support/saves.ts";
import { storedIn } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

/** Light ignores row after row. */
const LOST = "a1 c5 a4 e3 a7xc5 c5 d1 f6 g1xc5";
const REVIEW_WAIT = { timeout: 40_000 };
const UNDER_WAY = { opponent: "human", moves: "a1 d2 a4 d3" };

async function expectAccessible(page: Page): Promise<void> {
  expect(await axeFindings(page)).toEqual([]);
}

async function resign(page: Page): Promise<void> {
  await fromMenu(page, "Resign");
  await tool(page.getByRole("dialog"), "Resign").click();
}

test.use({ viewport: DESKTOP });

test("a hint gives a turn and its reason, also between a row and its shot", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "a1 d2 a4" });
  await tool(page, "Hint").click();
  await expect(note(page)).toContainText("Place a cow on a7. This stops dark’s row on a7.");
  await expect(announcements(page).last()).toContainText("Place a cow on a7.");
  await clickTurns(page, "d3");
  await expect(note(page)).not.toContainText("a7");
  await junction(page, "a7").click();
  await tool(page, "Hint").click();
  await expect(note(page)).toHaveText(/^Shoot the cow on d[23]\. .*stops light’s row on d1/);
  await tool(page, "Undo").click();
  await expect(note(page)).not.toContainText("Shoot the cow");
});

test("a reload stays in a review, at the same turn, until it is left", async ({ page }) => {
  await openGame(page, UNDER_WAY);
  await fromMenu(page, "Review");
  await expect(page.locator("progress[hidden]")).toBeAttached(REVIEW_WAIT);
  while (await tool(page, "Previous").isEnabled()) await tool(page, "Previous").click();
  await tool(page, "Next").click();
  await page.reload();
  await expect(page.locator(".table h1")).toHaveText("Review");
  await expect(junction(page, "a1")).toHaveAccessibleName(/dark cow/);
  await expect(junction(page, "d2")).toHaveAccessibleName(/empty/);
  await tool(page, "Back to game").click();
  await page.reload();
  await expect(tool(page, "New game")).toBeVisible();
});

test("the threats aid warns in words, once it is switched on", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "a1 d2 a4" });
  await expect(note(page)).not.toContainText("Watch out");
  await fromMenu(page, "Settings");
  await page.getByLabel("Mark the enemy's threats").check();
  await page.keyboard.press("Escape");
  await expect(note(page)).toContainText("The enemy can make a row on a7.");
  await clickTurns(page, "d3");
  await expect(announcements(page).last()).toContainText("The enemy can make a row on d1.");
});

test("with hints off the engine is silent until the game is over", async ({ page }) => {
  await openGame(page, { ...UNDER_WAY, hints: "off" });
  await expect(tool(page, "Hint")).toHaveCount(0);
  await fromMenu(page, "Settings");
  await expect(page.getByLabel("Mark the enemy's threats")).toHaveCount(0);
  await page.keyboard.press("Escape");
  expect(await menuEntries(page)).not.toContain("Review");
  await tool(page, "Analysis board").click();
  await expect(note(page)).toContainText("Hints are off.");
  await expect(page.locator(".opinion")).toBeHidden();
  await tool(page, "Back to game").click();
  await resign(page);
  await expect(tool(page, "Review")).toBeVisible();
  await fromMenu(page, "Analysis board");
  await expect(note(page)).toContainText("The best turn is");
});

test("a review shows what went wrong, and the game can be tried again from there", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: LOST });
  await resign(page);
  await tool(page, "Review").click();
  await expect(prompt(page)).toHaveText(/^Light: .* mistake\.$/, REVIEW_WAIT);
  await expect(note(page)).toContainText("A better turn was");
  await expect(announcements(page).filter({ hasText: /review/i })).toHaveCount(2);
  await expectAccessible(page);

  await expect(page.locator(".accuracy")).toHaveText(/^Accuracy Dark \d+% Light \d+%$/);

  const graph = page.getByRole("slider", { name: "Who stood better" });
  const before = Number(await graph.inputValue());
  await expect(graph).toHaveAccessibleDescription(/Moves in which dark stood better/);
  await expect(graph).toBeFocused();
  await page.keyboard.press("End");
  await expect(graph).toHaveAttribute("aria-valuetext", /^Move 5\. Dark/);
  await graph.fill(String(before));
  await tool(page, "Try again from here").click();
  await expect(prompt(page)).toHaveText("Light's turn. Place a cow.");
  expect(await turnsPlayed(page)).toEqual(LOST.split(" ").slice(0, before));
});

test("on a phone a review says why and plays it out, and the mistake comes back as a puzzle", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime(new Date(2031, 2, 4, 12));
  const moves = readFileSync("tests/fixtures/records/samples/fits-two-rule-sets.txt", "utf8").trim();
  await openGame(page, { opponent: "human", rules: "tournament", moves });
  await tool(page, "Review").click();
  await expect(page.locator(".current-turn b")).toHaveText("10. a7??", REVIEW_WAIT);
  await expect(note(page)).toContainText("It ends in a blockade: dark cannot move. A better turn was g1.");
  await expect(note(page)).toBeInViewport({ ratio: 1 });
  await tool(page, "Show why").click();
  await expect(junction(page, "d7")).toHaveAccessibleName(/light cow/);
  await expect(prompt(page)).toHaveText("After a7, light can play d7.");
  await expect(note(page)).toContainText("It costs dark more cows than light: 2 to 1.");
  await expect(tool(page, "Back to the turns played")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(junction(page, "a7")).toHaveAccessibleName(/empty/);
  await page.getByRole("slider", { name: "Who stood better" }).fill("7");
  await expect(note(page)).toContainText("Before a1, dark had a proved win.");

  await page.clock.setFixedTime(new Date(2031, 2, 5, 12));
  await fromMenu(page, "Puzzles");
  await tool(page, "My mistakes For today: 1. Later: 0.").click();
  await expect(prompt(page)).toHaveText("Find a better turn than a7.");
  await junction(page, "a7").click();
  await expect(note(page)).toContainText("That is the turn from your game.");
  await page.reload();
  await expect(prompt(page)).toHaveText("Find a better turn than a7.");
  await junction(page, "g1").click();
  await expect(note(page)).toHaveText("This puzzle comes back in 7 days.");

  await tool(page, "Next").click();
  await tool(page, "Win an ending").click();
  await expect(prompt(page)).toHaveText("Find a turn that wins.");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("trying again from the computer's turn keeps the player's side", async ({ page }) => {
  await openGame(page, { moves: "a1 g7 b2 d7" });
  await resign(page);
  await tool(page, "Review").click();
  await expect(tool(page, "Next key turn")).toBeVisible(REVIEW_WAIT);
  await page.getByRole("slider", { name: "Who stood better" }).fill("1");
  await tool(page, "Try again from here").click();
  await expect.poll(() => turnsPlayed(page)).toEqual(["a1", expect.any(String)]);
  await expect(page.locator(".seat.near")).toContainText("Dark");
});

test("a game from My games keeps its review, and is tried again on its own terms", async ({ page }) => {
  await openGame(page, { level: "4", side: "light", moves: `${LOST} b2` });
  await resign(page);
  const played = JSON.parse(
    await page.evaluate(() => document.querySelector("morabaraba-game").snapshot()),
  ).seating;
  await openGame(page, { level: "7", side: "dark" });
  const entry = await listedGames(page);
  await expect(entry).toContainText(/Warthog · Level 4.*Accuracy \d+%/, REVIEW_WAIT);
  const [figure] = (await entry.textContent()).match(/\d+%/);
  await fromEntry(entry, "Review");
  await expect(page.locator(".accuracy")).toContainText(`Light ${figure}`, REVIEW_WAIT);
  await tool(page, "Save in the game").click(REVIEW_WAIT);
  await expect(tool(page, "Saved in the game")).toBeVisible();
  await expect.poll(async () => JSON.stringify(await storedIn(page))).toContain("A better turn was");
  await page.getByRole("slider", { name: "Who stood better" }).fill("2");
  await tool(page, "Try again from here").click();
  const { seating } = JSON.parse(
    await page.evaluate(() => document.querySelector("morabaraba-game").snapshot()),
  );
  expect([played, seating]).toMatchObject(Array(2).fill({ level: 4, side: "light" }));
});

test("a review can be cancelled, and leaves the game as it was", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: `${LOST} b2 d2 d3 f2 f4 b4 c4 d6 d7 g7 g4` });
  const turns = await turnsPlayed(page);
  await fromMenu(page, "Review");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.locator('[data-tool="key-turn"]', { hasText: "Cancel" }).dispatchEvent("click");
  await expect(tool(page, "New game")).toBeVisible();
  expect(await turnsPlayed(page)).toEqual(turns);
});

test("the analysis board steps, branches and follows the engine's line", async ({ page }) => {
  await openGame(page, UNDER_WAY);
  await fromMenu(page, "Analysis board");
  await expect(note(page)).toContainText(/The best turn is (a7xd[23]|d1)\./);
  await expectAccessible(page);
  await tool(page, "Previous").click();
  await page.keyboard.press("ArrowLeft");
  await expect(junction(page, "a4")).toHaveAccessibleName(/empty/);
  await expect(announcements(page).filter({ hasText: "Move 1. Light places a cow on d2." })).toHaveCount(1);
  await clickTurns(page, "g7");
  await page.locator('[data-tool="expected-1"]').click();
  await expect(page.locator(".turn-list button")).toHaveText([
    "1. a1",
    "d2",
    "2. a4",
    "2. g7",
    /./,
    /^3/,
    "2… d3",
  ]);
  await tool(page, "Back to the turns played").click();
  await page.keyboard.press(".");
  await expect(junction(page, "a4")).toHaveAccessibleName(/dark cow/);
  await tool(page, "Back to game").click();
  await expect(junction(page, "d3")).toHaveAccessibleName(/light cow/);
  expect(await turnsPlayed(page)).toEqual(UNDER_WAY.moves.split(" "));
});

test("a position is set up, refused with a reason, mended and played on", async ({ page }) => {
  await openGame(page);
  await fromMenu(page, "Analysis board");
  await tool(page, "Set up").click();
  const dialog = page.getByRole("dialog");
  const put = async (brush: string, junctions: string) => {
    await dialog.getByRole("radio", { name: brush }).first().check();
    for (const at of junctions.split(" ")) await dialog.locator(`[data-at="${at}"]`).click();
  };
  for (const side of ["Dark", "Light"]) await dialog.getByRole("combobox", { name: side }).selectOption("0");
  await put("Dark", "a1 d2 g1");
  await put("Light", "a7 e5");
  await tool(dialog, "Analyse").click();
  await expect(dialog.getByRole("status")).toContainText("Light: a herd needs at least three cows");
  await expectAccessible(page);
  await put("Light", "f6");
  await put("Spent", "f6");
  await expect(dialog.getByLabel("Position as text")).toHaveValue(/f6\*/);
  await tool(dialog, "Analyse").click();
  await expect(page.locator(".score")).toContainText("Dark can force a win in 1 turn.");
  await tool(page, "Play on").click();
  await tool(dialog, "Start").click();
  await clickTurns(page, "d2-d1xa7");
  await expect(prompt(page)).toHaveText("You win!");
});

test("a small phone shows the review and the analysis board whole", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, { opponent: "human", moves: LOST });
  for (const [entry, advice] of [
    ["Review", "A better turn"],
    ["Analysis board", "The best turn"],
  ]) {
    await fromMenu(page, entry);
    await expect(note(page)).toContainText(advice, REVIEW_WAIT);
    expect(await page.locator(".table").evaluate((table) => table.scrollHeight - table.clientHeight)).toBe(0);
    expect((await junction(page, "a1").boundingBox()).width).toBeGreaterThan(32);
    await expectAccessible(page);
  }
});

test("About links to its sources only where links are allowed", async ({ page }) => {
  for (const [links, count] of [
    ["on", 3],
    ["off", 0],
  ] as const) {
    await openGame(page, { links });
    await fromMenu(page, "About the game");
    await expect(page.getByRole("dialog")).toContainText("games.porg.es");
    await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(count);
  }
  await expectAccessible(page);
});

test("the classroom page prints alone on one A4 sheet, from every kind of host", async ({
  page,
  host,
}, info) => {
  const article = `<body style="height:9000px;margin:5cm;display:flex"><h1>Our school</h1><script src="morabaraba.js"></script><morabaraba-game style="width:600px"></morabaraba-game>`;
  const school = await host({ files: { "school.html": `<!doctype html>${article}` } });
  const print = async (name: string) => {
    const pdf = (await page.pdf({ preferCSSPageSize: true, path: info.outputPath(`${name}.pdf`) })).toString(
      "latin1",
    );
    return [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)].map((box) =>
      box.slice(1).map((points) => Math.round(Number(points) / 2.8346)),
    );
  };
  for (const [name, url] of Object.entries({
    site: "./",
    file: "morabaraba.html",
    embed: `${school.url}school.html`,
  })) {
    await page.goto(url);
    await fromMenu(page, "About the game");
    await tool(page, "Classroom activities").click();
    await expect(tool(page, "Print")).toBeVisible();
    if (name === "site") await expectAccessible(page);
    expect(await print(name), name).toEqual([[210, 297]]);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#morabaraba-paper .answers")).toBeVisible();
    await expect(page.locator("morabaraba-game")).toBeHidden();
    await page.emulateMedia({ media: null });
  }
  await tool(page, "Close").click();
  expect((await print("afterwards")).length).toBeGreaterThan(1);
});
