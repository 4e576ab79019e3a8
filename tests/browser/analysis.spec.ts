import type { Page } from "@playwright/test";
import {
  clickTurns,
  DESKTOP,
  fromMenu,
  junction,
  note,
  openGame,
  SMALL_PHONE,
  tool,
} from "../support/play.ts";
import { fromEntry, listedGames } from "../support/saves.ts";
import { refuseWrites } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

const turns = (page: Page) => page.locator(".turn-list button");

test("side lines are kept, commented, promoted, reloaded, saved and deleted", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, { opponent: "human" });
  await clickTurns(page, "a1 d2");
  await fromMenu(page, "Analysis board");
  for (const turn of ["g7", "b6"]) {
    await tool(page, "Previous").click();
    await clickTurns(page, turn);
  }
  await expect(turns(page)).toHaveText(["1. a1", "d2", "1… g7", "1… b6"]);

  const dialog = page.getByRole("dialog");
  await tool(page, "Notes").click();
  await dialog.getByLabel("Comment").fill("<b>Thabo's idea</b>");
  await dialog.getByRole("radio", { name: "!? Interesting" }).check();
  await tool(dialog, "Move this line up").click();
  await page.reload();
  await expect(turns(page)).toHaveText(["1. a1", "d2", "1… b6!?", "1… g7"]);
  await expect(note(page)).toHaveText("<b>Thabo's idea</b>");
  await turns(page).nth(2).press("ArrowDown");
  await expect(junction(page, "g7")).toHaveAccessibleName(/light cow/);

  await tool(page, "Notes").click();
  await tool(dialog, "Delete from here").click();
  await refuseWrites(page);
  await tool(page, "Save to My games").click();
  await expect(page.locator(".notice")).toContainText("cannot save");
  await expect(tool(page, "Saved in My games")).toHaveCount(0);
  await refuseWrites(page, false);
  await expect(tool(page, "Saved in My games")).toBeVisible();
  await tool(page, "Back to game").click();
  await fromMenu(page, "Analysis board");
  await expect(turns(page)).toHaveText(["1. a1", "d2", "1… b6!?"]);
  await expect(tool(page, "Saved in My games")).toBeVisible();

  await fromEntry(await listedGames(page), "Delete");
  await page.locator('[data-tool="confirm"]').click();
  await page.keyboard.press("Escape");
  await expect(tool(page, "Saved in My games")).toHaveCount(0);
});

test("two tabs show one analysis, whichever writes in it", async ({ page, context }) => {
  const other = await context.newPage();
  for (const [tab, turn] of [
    [page, "a1"],
    [other, "d2"],
  ] as const) {
    await tab.setViewportSize(DESKTOP);
    await openGame(tab);
    await fromMenu(tab, "Analysis board");
    await expect(tab.getByRole("heading", { name: "Analysis board" })).toBeVisible();
    await clickTurns(tab, turn);
  }
  await expect(turns(page)).toHaveText(["1. a1", "d2"]);
  await tool(page, "Previous").click();
  await Promise.all([page.reload(), other.reload()]);
  for (const tab of [page, other]) await expect(turns(tab)).toHaveText(["1. a1", "d2"]);
});

test("a position built by hand outlasts every way of leaving it", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page);
  await fromMenu(page, "Analysis board");
  await tool(page, "Set up").click();
  const dialog = page.getByRole("dialog");
  const built = dialog.locator('[data-at="a1"]');
  await built.click();
  await page.keyboard.press("Escape");
  await tool(page, "Set up").click();
  await expect(built).toHaveAccessibleName(/empty/);
  await tool(dialog, "Go on with the unfinished position").click();
  await expect(built).toHaveAccessibleName(/dark cow/);
  await page.reload();
  await expect(built).toHaveAccessibleName(/dark cow/);

  const text = dialog.getByLabel("Position as text");
  await text.fill("nonsense");
  await text.press("Enter");
  await expect(dialog.getByRole("status")).toContainText("That text is not a position");
  const [field, reason] = [await text.boundingBox(), await dialog.getByRole("status").boundingBox()];
  expect(field.y + field.height).toBeLessThanOrEqual(reason.y + 1);

  await text.fill("dark:a1,d2,g1 light:a7,e5,f6");
  await text.press("Enter");
  await tool(dialog, "Play on").click();
  await page.keyboard.press("Escape");
  await expect(junction(page, "f6")).toHaveAccessibleName(/light cow/);
  await tool(page, "Back to game").click();
  await page.reload();
  await fromMenu(page, "Analysis board");
  await expect(junction(page, "f6")).toHaveAccessibleName(/light cow/);
});

test("the explorer labels estimates as such, and plays the turn that is pressed", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, { opponent: "human" });
  await fromMenu(page, "Analysis board");
  const explorer = page.getByRole("group", { name: "Openings, estimated by a deep search" });
  await expect(explorer.getByRole("button")).toHaveCount(24);
  await expect(page.locator(".basis")).toHaveText("Estimate");
  await explorer.getByRole("button", { name: /^d2/ }).click();
  await expect(junction(page, "d2")).toHaveAccessibleName(/dark cow/);
  await expect(explorer.getByRole("button")).toHaveCount(23);
});

test("under tournament rules the explorer and the hint say what is proved", async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openGame(page, { opponent: "human", rules: "tournament" });
  await tool(page, "Hint").click();
  await expect(note(page)).toContainText(/proved/i);
  await fromMenu(page, "Analysis board");
  const explorer = page.getByRole("group", { name: /^Every turn, proved/ });
  await expect(explorer.getByRole("button", { name: /wins$/ })).toHaveCount(12);
  await expect(page.locator(".score")).toHaveText(/1–0.*dark wins.*Proved/);
  await explorer.getByRole("button", { name: "b4 draws" }).click();
  await expect(page.locator(".score")).toHaveText(/½–½.*a draw.*Proved/);

  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, { opponent: "human", rules: "tournament", moves: "a1 d2 g7 b4 c5" });
  await fromMenu(page, "Analysis board");
  await tool(page, "All turns").click();
  await tool(page.getByRole("dialog"), "f6 loses").click();
  await expect(page.locator(".score")).toHaveText(/1–0.*Proved/);
  const best = page.getByRole("group", { name: /^The best turns/ }).getByRole("button");
  await expect(best).toHaveText(Array(3).fill(/^\w+ [+−]?\d/));
  await expect(best.last()).toBeInViewport({ ratio: 1 });
});
