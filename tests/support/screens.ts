import type { Page } from "@playwright/test";
import { example, junction, openGame } from "./play.ts";
import { fifteenWeeks, putStored } from "./stored.ts";
import { expect } from "./test.ts";

const DIALOG = '[role="dialog"]';

/**
 * Every screen: its name, the buttons that lead to it from the one before, and what shows that it is there.
 * Buttons go by their tool's id, so the tour works in any language. A star marks what a kiosk leaves out.
 */
const TOUR: [name: string, presses: string, sign: string][] = [
  ["a shot to take", "g1", '.near [data-tool="decline"]'],
  ["a hint", "hint", ".status.near .note:not(:empty)"],
  ["rules", "rules", ".rule-cards"],
  ["languages", "close language", `${DIALOG} [lang="zu"]`],
  ["new game", "close new-game <summary>", "details[open]"],
  ["menu", "close menu", '[data-tool="settings"]'],
  ["settings", "settings", `${DIALOG} fieldset`],
  ["keys", "close menu keys", ".keys"],
  ["*players", "close menu profiles", ".profiles"],
  ["*a player's cow", "edit", ".coats"],
  ["moves", "close menu moves", `${DIALOG} ol`],
  ["about", "close menu about", ".about .story-card"],
  ["*classroom", "classroom", `${DIALOG} canvas`],
  ["*sharing", "close menu share", ".postcard"],
  ["*record", "share.record", '[data-tool="download"]'],
  ["*picture", "close menu share share.picture", '[data-tool="download"]'],
  ["*embedding", "close menu share share.embed", `${DIALOG}:not(:has(.postcard)) [data-tool="copy"]`],
  ["*a bad record", "close menu open.title open", "#open-problem:not(:empty)"],
  ["resigning", "close menu resign", '[data-tool="confirm"]'],
  ["the end", "confirm", ".status.ended"],
  ["review", "review", '.table:has([data-tool="retry"]):has(progress[hidden])'],
  ["a mistake played out", "why", '.current-turn b:not(:has-text("?"))'],
  ["*analysis", "back menu analysis", '[data-tool="set-up"]'],
  ["*set-up", "set-up", '[data-tool="analyse"]'],
  ["*leaving the set-up", "close", '[data-tool="set-up"]'],
  ["lessons", "back learn", `${DIALOG} [data-tool="start"]`],
  ["a lesson", "start", '.tools [data-tool="lessons"]'],
  ["puzzles", "menu puzzles", '[data-tool="daily"]'],
  ["a puzzle", "daily", '[data-tool="solution"]'],
  ["my mistakes", "puzzles <.mistakes>", '.exercise:not(:has(.tally)) [data-tool="solution"]'],
  ["an ending", "puzzles <.drill>", ".status.near .countdown:not(:empty)"],
  ["*progress", "menu progress", ".rating-lane"],
  ["*a game by link", 'close back new-game <[value="friend"]> start d2', '[data-tool="send"]'],
  ["*sending a link", "send qr", ".share-picture > *"],
  ["*offering a draw", "close menu draw", '[data-tool="confirm"]'],
  ["*my games", "close menu games.title", '[data-tool="more"]'],
  ["*a game's commands", "more", '[data-tool="details"]'],
  ["*selecting games", "list select <.saved-game>", '[data-tool="export"]'],
  ["*deleting a game", "delete", '[data-tool="confirm"]'],
];

function pressable(page: Page, press: string) {
  if (/^[a-g][1-7]$/.test(press)) return junction(page, press);
  const selector = /^<(.*)>$/.exec(press)?.[1] ?? `[data-tool="${press}"]`;
  return page.locator(selector).last();
}

/** Visits every screen and calls `inspect` on each. */
export async function tourScreens(
  page: Page,
  options: Record<string, string>,
  inspect: (screen: string) => Promise<void>,
): Promise<void> {
  const kiosk = "kiosk" in options;
  const open = async (more: Record<string, string>) => {
    await openGame(page, { ...options, ...more });
    if (!kiosk) return;
    await expect(page.locator(".curtain")).toBeVisible();
    if (more.side) await inspect("the attract loop");
    await page.locator(".wake").first().click();
  };
  await open({ side: "sideways" });
  await inspect("the first screen, with a wrong option");
  await pressable(page, "dismiss").click();
  await pressable(page, "rule-set").click();
  await expect(page.locator(".rule-sets")).toBeVisible();
  await inspect("the rule sets");
  await pressable(page, "close").click();
  await pressable(page, "new-game").click();
  await expect(page.locator(".ladder")).toBeVisible();
  await inspect("the ladder");
  await open({
    opponent: "human",
    rules: "tournament",
    moves: example("tournament", "three cows, in stage 2").moves,
  });
  await inspect("flying and the countdown");
  if (!kiosk) {
    await open({ assignment: "ten-moves puzzles-20 play-7 beat-8" });
    await expect(page.locator(".checklist")).toBeVisible();
    await inspect("an assignment");
    await putStored(page, fifteenWeeks());
  }
  await open({ opponent: "human", moves: "a1 b6 d1 d6" });
  for (const [name, presses, sign] of TOUR) {
    if (kiosk && name.startsWith("*")) continue;
    for (const press of presses.split(" ")) {
      await pressable(page, press).click();
      if (press === "menu") await expect(page.locator(".menu")).toBeVisible();
    }
    await expect(page.locator(sign).first(), name).toBeVisible({ timeout: 60_000 });
    await inspect(name);
  }
}
