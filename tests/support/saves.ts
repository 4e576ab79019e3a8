import type { Locator, Page } from "@playwright/test";
import { fromMenu, junction, tool } from "./play.ts";
import { expect } from "./test.ts";

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await expect(junction(page, "a1")).toBeVisible();
}

/** Starts a game from the New game dialog, after picking the choices that begin with these words. */
export async function startNewGame(page: Page, ...choices: string[]): Promise<void> {
  await tool(page, "New game").click();
  for (const choice of choices) await page.getByRole("radio", { name: new RegExp(`^${choice}`) }).check();
  await tool(page, "Start").click();
}

/** Opens My games and gives its entries. */
export async function listedGames(page: Page): Promise<Locator> {
  await fromMenu(page, "My games");
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  return page.getByRole("dialog").getByRole("listitem");
}

/** Opens the game of an entry in My games. */
export const openEntry = (entry: Locator): Promise<void> => entry.locator("button.saved-game").click();

/** Presses one of the commands behind an entry's More. */
export async function fromEntry(entry: Locator, name: string): Promise<void> {
  await entry.locator('[data-tool="more"]').click();
  await tool(entry.page().getByRole("dialog"), name).click();
}

export async function pasteInBox(page: Page, text: string): Promise<void> {
  await fromMenu(page, "Open a game");
  await page.getByRole("textbox", { name: /^Paste/ }).fill(text);
  await tool(page, "Open").click();
}
