import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { openFile } from "../release/page.ts";
import { codeShown, expectTurns, test as liveTest, place, startGame } from "../support/live.ts";
import { clickTurns, fromMenu, openGame, tool, turnsPlayed } from "../support/play.ts";
import { listedGames, reload, startNewGame } from "../support/saves.ts";
import { refuseWrites } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

const player = (page: Page) => page.locator(".seat .profile");

async function addPlayer(page: Page, nickname: string): Promise<void> {
  await tool(page, "New player").click();
  await page.getByLabel("A nickname").fill(nickname);
  await page.keyboard.press("Enter");
  await expect(player(page)).toHaveText(nickname);
}

async function send(page: Page, turn: string): Promise<string> {
  await clickTurns(page, turn);
  await tool(page, "Send link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("a reload keeps the tab's own player, and a backup holds everyone or one", async ({ page, context }) => {
  await openGame(page, { opponent: "human" });
  await clickTurns(page, "a1");
  const other = await context.newPage();
  await openGame(other, { opponent: "human" });
  await fromMenu(other, "Players");
  await addPlayer(other, "Lebo");
  await clickTurns(other, "g7");
  await expect(player(page)).toHaveText("Player 1");
  await reload(page);
  await expect(player(page)).toHaveText("Player 1");
  expect(await turnsPlayed(page)).toEqual(["a1"]);

  await listedGames(page);
  for (const [whose, holdsLebo] of [
    ["Everyone", true],
    ["Only me", false],
  ] as const) {
    await tool(page, "Back up").click();
    const [file] = await Promise.all([page.waitForEvent("download"), tool(page, whose).click()]);
    const text = readFileSync(await file.path(), "utf8");
    expect(["a1", "g7", "Lebo"].map((part) => text.includes(`\\"${part}\\"`))).toEqual([
      true,
      holdsLebo,
      holdsLebo,
    ]);
    await file.saveAs(test.info().outputPath(whose));
  }

  // While Lebo plays, a backup goes to its owner, and one that nobody here is known to own asks.
  await listedGames(other);
  await openFile(other, "Restore", test.info().outputPath("Only me"));
  await expect(other.getByRole("dialog")).toContainText("Games added: 0.");
  await expect(player(other)).toHaveText("Player 1");
  await openFile(other, "Restore", "tests/fixtures/stored/backup-v1.json");
  await tool(other.getByRole("dialog", { name: "Who is playing?" }), "Lebo").click();
  await expect(other.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await expect(player(other)).toHaveText("Lebo");
  await openFile(other, "Restore", test.info().outputPath("Everyone"));
  await expect(other.getByRole("dialog")).toContainText("choose them under “Players”");
});

test("a friend's link goes to the player whose game it is, and a new one asks who that is", async ({
  page,
}) => {
  await page.goto("./");
  await startNewGame(page, "A friend by link");
  const invitation = await send(page, "a1");
  await fromMenu(page, "Players");
  await addPlayer(page, "Lebo");

  await page.goto(invitation);
  await expect(page.getByRole("heading", { name: "Who is playing?" })).toBeVisible();
  await addPlayer(page, "Zoë");
  await expect.poll(() => turnsPlayed(page)).toEqual(["a1"]);
  const answer = await send(page, "d2");

  await page.goto(answer);
  await expect(page.locator(".notice")).toContainText(["This belongs to Player 1"]);
  await expect(player(page)).toHaveText("Player 1");
  await expect.poll(() => turnsPlayed(page)).toEqual(["a1", "d2"]);
  await expect(await listedGames(page)).toHaveCount(1);
});

liveTest(
  "a live game's link goes to the player who has the seat, even with a full store",
  async ({ device }) => {
    const { dark, light, code } = await startGame(device);
    await place(dark.page, "a1");
    const { page } = light;
    await fromMenu(page, "Players");
    await addPlayer(page, "Lebo");
    await page.goto(`${light.url}?join=${code}`);
    await expect(player(page)).toHaveText("Player 1");
    await place(page, "d2");
    await expectTurns("a1 d2", dark.page);

    await dark.page.goto(`${dark.url}?opponent=live&rules=sesotho`);
    const next = await codeShown(dark.page);
    await refuseWrites(page);
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(`${light.url}?join=${next}`);
    await tool(page.getByRole("dialog", { name: "Who is playing?" }), "Lebo").click();
    await place(dark.page, "d4");
    await expectTurns("d4", page);
    await page.reload();
    await expect(player(page)).toHaveText("Lebo");
    await place(page, "g7");
    await expectTurns("d4 g7", dark.page);
  },
);
