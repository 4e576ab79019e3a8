import type { FrameLocator, Locator, Page } from "@playwright/test";
import { junction, turnsPlayed } from "./play.ts";
import { expect } from "./test.ts";

/** Someone else's page. */
export const hostPage = (body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Our school</title><body>${body}`;

export const GAME_SCRIPT = '<script src="morabaraba.js"></script>';

/** Places the first cow and waits for the computer's answer, which needs every part of the game. */
export async function playFirstTurn(scope: Page | Locator | FrameLocator): Promise<void> {
  await junction(scope, "d2").click();
  await expect.poll(() => turnsPlayed(scope)).toEqual(["d2", expect.any(String)]);
}
