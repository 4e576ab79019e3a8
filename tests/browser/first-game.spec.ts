import {
  clickTurns,
  fromMenu,
  junction,
  menuEntries,
  note,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

/** Dark blocks light with a1-d1. */
const NEARLY_WON = "d6 f2 c5 e5 b2 b4 a1 c3 e4 g7 f6 d5 b6xd5 a7 d7 d5 d2 f4 g4 g1 e3 d3 a4 c4";
/** Each side has four fresh cows against a herd of eight. */
const OUT_OF_SHOTS =
  "g4 f2 c4 d7 e4 a4 a7 d3 f4xd7 b6 e3 e5 f6 b4 c3 b2xe3 c5xf2 g7 f2xd3 d3 d1 d6 a1 g1 e4-e3 g7-d7 c5-d5 b2-d2 e3-e4xa4 b4-b2 f2-e3 d2-f2 c4-c5 d3-d2xc3 e3-d3 b2-b4 d3-c3 b4-b2xa7 f6-g7 e5-f6xd1 e4-e3 d2-d3 c3-c4 d3-c3 c4-b4 f6-e5 f4-f6 b2-d2 b4-b2 b6-a7";

test("a first visit meets the dassie, and can change the rule set until its first cow", async ({ page }) => {
  await openGame(page);
  await expect(page.locator(".seat.far b").first()).toHaveText("Dassie");
  await expect(page.locator(".seat.far .portrait")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].filter(({ status }) => status === "loaded").length))
    .toBe(2);
  await tool(page, "Rules: One shot").click();
  await page.getByRole("button", { name: /^Sesotho/ }).click();
  await junction(page, "d4").click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
  await tool(page, "Rules: Sesotho").click();
  await expect(page.locator(".rule-cards")).toBeVisible();
});

test("a win is celebrated, kept on its rule set's ladder, and leads to the next opponent", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, { moves: NEARLY_WON });
  await expect(page.locator(".seat.near .herd")).toHaveText("12+1");
  await expect(page.locator(".seat.far .herd")).toHaveText("11");
  await clickTurns(page, "a1-d1");
  await expect(page.locator(".shower")).toBeAttached();
  await expect(note(page)).toContainText("Opponents beaten: 1 of 10.");
  await tool(page, "Next: Hare").click();
  await expect(page.locator(".seat.far")).toContainText("Hare");
  await page.reload();
  await tool(page, "New game").click();
  await expect(page.getByRole("radio", { name: "beaten" })).toHaveAccessibleName("Dassie, Level 1, beaten");
  await page.getByRole("radio", { name: "Tournament" }).check();
  await expect(page.getByRole("radio", { name: "beaten" })).toHaveCount(0);
});

test("a loss gets a kind word and something to learn", async ({ page }) => {
  await openGame(page, { moves: "a1 b6 e4 d6 d2 f6xa1" });
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await expect(note(page)).toContainText(/Dark resigned\. Good try! .*[a-g][1-7]/);
});

test("two people who are out of shots call it a draw, and go on to tournament rules", async ({ page }) => {
  await openGame(page, { moves: OUT_OF_SHOTS, opponent: "human" });
  await expect(page.locator(".seat.near .counts")).toHaveAccessibleName(/Fresh: 4\./);
  await expect(note(page)).toContainText("Only a blockade can win.");
  await tool(page, "Call it a draw").click();
  await page.locator('[data-tool="confirm"]').click();
  await expect(prompt(page)).toHaveText("It is a draw.");
  await tool(page, "Try Tournament rules").click();
  await expect(tool(page, "Rules: Tournament")).toBeVisible();
});

test("the daily puzzle is one press away, and shows that it is solved until midnight", async ({ page }) => {
  // That day's puzzle takes two placements and a shot, and a hint points at each.
  await page.clock.setFixedTime(new Date(2027, 2, 8, 12));
  await openGame(page);
  await tool(page, "Daily puzzle").click();
  await expect(page.getByRole("heading", { name: "Puzzle of the day" })).toBeVisible();
  await expect(async () => {
    const at = /Look at (..)/.exec(await page.locator(".status.near").innerText())?.[1];
    if (await tool(page, "Hint").count())
      await (at ? junction(page, at) : tool(page, "Hint")).click({ timeout: 1000 });
    await expect(prompt(page)).toHaveText("Well done!", { timeout: 300 });
  }).toPass({ intervals: [100], timeout: 60_000 });
  await tool(page, "Back to game").click();
  await expect(tool(page, "Puzzle solved")).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 2, 9, 0, 1));
  await page.reload();
  await expect(tool(page, "Daily puzzle")).toBeVisible();
});

test("stones are the site's choice until the player makes one", async ({ page }) => {
  const board = () => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());
  const settled = async (pieces: string): Promise<string> => {
    await openGame(page, { moves: "a1 d2", pieces });
    await expect(page.locator(".portrait")).toBeVisible();
    return board();
  };
  const [cows, stones] = [await settled("cows"), await settled("stones")];
  expect(stones).not.toBe(cows);
  await fromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Cows" }).check();
  expect(await settled("stones")).toBe(cows);
});

test("a phone shows each fact and each command once, and none is out of view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, { opponent: "human" });
  const counts = page.locator(".seat.near .counts > :visible");
  await expect(counts).toHaveText(["12In hand"]);
  await clickTurns(page, "a1 b6 d1 d6 g1xb6");
  await expect(counts).toHaveText(["9In hand", "11Fresh", "12+1"]);

  const entries = await menuEntries(page);
  expect(entries).toEqual(expect.arrayContaining(["Resign", "Keyboard", "Open a game", "For teachers"]));
  expect(entries).toEqual([...new Set(entries)]);
  await expect(page.locator(".menu")).toBeInViewport({ ratio: 1 });
  const place = await tool(page, "Analysis board").boundingBox();
  await tool(page, "Analysis board").click();
  await expect(tool(page, "Set up")).toBeVisible();
  await menuEntries(page);
  expect(await tool(page, "Analysis board").boundingBox()).toEqual(place);

  await openGame(page, { clock: "5+3" });
  await expect(page.locator(".tools.near button")).toHaveText([
    "New game",
    "Undo",
    "Hint",
    "Offer a draw",
    "Resign",
  ]);
  expect(await menuEntries(page)).not.toContain("Resign");
  await page.keyboard.press("Escape");
  await tool(page, "New game").click();
  for (const name of [/^A friend by link Send each turn/, /^Light/, /^20\+0/])
    await expect(page.getByRole("radio", { name })).toBeInViewport({ ratio: 1 });
});

test("the box for typing shows at a turn's first letter", async ({ page }) => {
  await openGame(page, { opponent: "human" });
  const box = page.locator(".typed");
  await expect(box).toHaveCSS("opacity", "0");
  await page.keyboard.type("d2\n");
  await expect(box).toHaveCSS("opacity", "1");
  await page.keyboard.press("Escape");
  await expect(box).toHaveCSS("opacity", "0");
  await page.keyboard.type("a7\n");
  expect(await turnsPlayed(page)).toEqual(["d2", "a7"]);
});
