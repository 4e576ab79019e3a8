import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./test.ts";

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const DESKTOP = { width: 1280, height: 800 };

type Scope = Page | Locator;

export function junction(scope: Scope, at: string): Locator {
  return scope.locator(`.table .junction[data-at="${at}"]`);
}

export const prompt = (scope: Scope) => scope.locator(".status.near .prompt");
export const note = (scope: Scope) => scope.locator(".status.near .note");
export const tool = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true });

/** Opens the site with URL options and waits for the board. */
export async function openGame(page: Page, options: Record<string, string> = {}): Promise<void> {
  await page.goto(`./?${new URLSearchParams(options)}`);
  await expect(junction(page, "a1")).toBeVisible();
}

/** Presses an entry of the menu, or the same command in the toolbar where it stands there instead. */
export async function fromMenu(page: Page, name: string): Promise<void> {
  await page.locator('[data-tool="menu"]').click();
  await expect(page.locator(".menu")).toBeVisible();
  const entry = tool(page.locator(".menu"), name);
  if (await entry.count()) return entry.click();
  await page.keyboard.press("Escape");
  await tool(page.locator(".tools.near"), name).click();
}

/** Presses one of the ways out that stand under Share. */
export async function fromShare(page: Page, name: string): Promise<void> {
  await fromMenu(page, "Share");
  await tool(page.getByRole("dialog"), name).click();
}

/** The junctions of a turn, in the order they are pressed. */
export const pressesOf = (turn: string) => turn.split(/[-x]/);

/** Plays turns with the mouse, declining a shot wherever a turn has none. */
export async function clickTurns(page: Page, turns: string | string[]): Promise<void> {
  const centres = await page.locator(".table .junction").evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return { at: button.dataset.at, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const decline = page.locator('.near [data-tool="decline"]');
  for (const turn of typeof turns === "string" ? turns.split(" ") : turns) {
    for (const at of pressesOf(turn)) {
      // The places are measured once, so a board that shifts in mid-game fails the test.
      const { x, y } = centres.find((centre) => centre.at === at);
      await page.mouse.click(x, y);
    }
    if (!turn.includes("x") && (await decline.count())) await decline.click();
  }
}

/** The turns of the element's record. */
export async function turnsPlayed(scope: Scope): Promise<string[]> {
  const record = await scope.locator("morabaraba-game").evaluate((game) => game.record());
  return record.replace(/\[.*\]/g, "").match(/\b[a-g][1-7](-[a-g][1-7])?(x[a-g][1-7])?/g) ?? [];
}

/** Collects the details of one of the element's events, as heard on the document. */
export async function listenFor(page: Page, type: string): Promise<() => Promise<unknown[]>> {
  const heard = await page.evaluateHandle((name) => {
    const details = [];
    document.addEventListener(name, (event) => details.push(event.detail));
    return details;
  }, type);
  return () => heard.jsonValue();
}

/** The position of the rule vectors that shows `about` under a rule set. */
export function example(rules: string, about: string) {
  const text = readFileSync(new URL("../vectors/positions.jsonl", import.meta.url), "utf8");
  const lines = text.trim().split("\n");
  const found = lines.map((line) => JSON.parse(line)).find((at) => at.rules === rules && at.about === about);
  return { ...found, turns: found.moves.split(" "), legal: found.legal.split(" ") };
}

/** Opens a game between two people at one of the vectors' positions, `back` turns before it. */
export async function openExample(page: Page, rules: string, about: string, back = 0) {
  const found = example(rules, about);
  const moves = found.turns.slice(0, found.turns.length - back).join(" ");
  await openGame(page, { rules, moves, opponent: "human" });
  return found;
}

/** What a screen reader has been given to say, oldest first. */
export const announcements = (scope: Scope) => scope.getByRole("log").locator("p");

/** Opens the menu, and gives the names of the entries that can be used. It leaves the menu open. */
export async function menuEntries(page: Page): Promise<string[]> {
  await page.locator('[data-tool="menu"]').click();
  await expect(page.locator(".menu")).toBeVisible();
  return page.locator(".menu .entries > :not([aria-disabled])").allTextContents();
}
