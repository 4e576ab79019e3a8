import type { Page } from "@playwright/test";
import { axeFindings, layoutFaults } from "../support/access.ts";
import { fromMenu, junction, openGame, prompt, SMALL_PHONE, tool, turnsPlayed } from "../support/play.ts";
import { reload } from "../support/saves.ts";
import { fifteenWeeks, putStored } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

async function playATurn(page: Page): Promise<void> {
  await junction(page, "a1").click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
  await expect(prompt(page)).toContainText("Your turn");
}

async function resign(page: Page): Promise<void> {
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
}

test("Progress has no number for a newcomer, and later a rating that only unaided games move", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page);
  const dialog = page.getByRole("dialog");
  await fromMenu(page, "Progress");
  await expect(dialog).toContainText("Beat 3 opponents to get a rating.");
  await putStored(page, fifteenWeeks());
  await reload(page);
  await fromMenu(page, "Progress");
  await expect(dialog).toContainText("Nearest in strength: Warthog Rated games: 35");
  await expect(dialog.getByRole("row")).toHaveCount(1 + 12);
  await expect(dialog.getByRole("button", { name: "Lessons Done: 2 of 19" })).toBeVisible();
  expect([...(await axeFindings(page)), ...(await layoutFaults(page))]).toEqual([]);
  const rating = async () => Number(await page.locator(".rating b").textContent());
  const before = await rating();

  await dialog.getByRole("button", { name: /^Next: Warthog/ }).click();
  await playATurn(page);
  await tool(page, "Hint").click();
  await expect(page.locator(".status.near")).toContainText(/Place a cow on/);
  await reload(page);
  await resign(page);
  await tool(page, "Play again").click();
  await playATurn(page);
  await fromMenu(page, "Analysis board");
  await page.locator('[data-tool="back"]').click();
  await resign(page);
  await fromMenu(page, "Progress");
  await expect(dialog).toContainText("Rated games: 35");
  expect(await rating()).toBe(before);

  await dialog.getByRole("radio", { name: /^Lion/ }).check();
  await dialog.getByRole("button", { name: /^Next: Lion/ }).click();
  await playATurn(page);
  await resign(page);
  await tool(page, "Easier: Warthog").click();
  await playATurn(page);
  await resign(page);
  await fromMenu(page, "Progress");
  await expect(dialog).toContainText("Rated games: 37");
  expect(await rating()).toBeLessThan(before);
  await dialog.getByRole("radio", { name: "Sesotho" }).check();
  await expect(dialog).toContainText("Beat 3 opponents to get a rating.");
});
