import {
  clickTurns,
  fromMenu,
  junction,
  note,
  openExample,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test("a spent cow is marked, and its row says why there is no shot", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "a1 b6 d1 d6" });
  await clickTurns(page, "g1xb6");
  await expect(junction(page, "g1")).toHaveAccessibleName("g1, dark cow, spent, in a row");
  await expect(note(page)).toHaveText("The cow on g1 has shot. It is now spent.");

  await openExample(page, "one-shot", "a spent cow completes a row and has no shot");
  await clickTurns(page, "e4-e3");
  await expect(junction(page, "e3")).toHaveAccessibleName("e3, dark cow, spent, in a row");
  await expect(note(page)).toHaveText(
    "No shot: the cow on e3 is spent. Each cow shoots only once. Dark has too few fresh cows. Only a blockade is left to it.",
  );
});

test("a forfeited shot is explained", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "a1 b6 d1 d6 a7 f6" });
  await clickTurns(page, "g1");
  await expect(note(page)).toHaveText("No shot: every enemy cow is safe in a row.");
  await expect(prompt(page)).toHaveText("Light's turn. Place a cow.");
});

test("a shot from a row is explained before and after", async ({ page }) => {
  await openGame(page, { rules: "tournament", opponent: "human", moves: "a1 b6 d1 d6 a7 f6xa7" });
  await junction(page, "g1").click();
  await expect(note(page)).toHaveText("Every enemy cow stands in a row, so any of them may be shot.");
  await expect(tool(page, "Don't shoot")).toHaveCount(0);
  await junction(page, "d6").click();
  await expect(note(page)).toHaveText(/cow on d6 was not safe/);
});

test("refused presses say why and change nothing", async ({ page }) => {
  const moves = "a1 b6 d1 d6 a7 f6 c3 e5";
  await openGame(page, { opponent: "human", moves });
  await junction(page, "b6").click();
  await expect(note(page)).toHaveText("There is already a cow on b6.");
  await junction(page, "g1").click();
  await junction(page, "b6").click();
  await expect(note(page)).toHaveText("The cow on b6 is safe, because it stands in a row.");
  await junction(page, "c3").click();
  await expect(note(page)).toHaveText("There is no enemy cow on c3.");
  expect(await turnsPlayed(page)).toEqual(moves.split(" "));
  await tool(page, "Don't shoot").click();
  await expect(junction(page, "g1")).toHaveAccessibleName("g1, dark cow, in a row");
});

test("the move-back ban is shown, and refuses the step", async ({ page }) => {
  const { turns } = await openExample(page, "tournament", "moving back is banned");
  const [to, from] = turns.at(-2).split(/[-x]/);
  await expect(note(page)).toContainText(`The cow on ${from} may not go straight back to ${to}.`);
  await junction(page, from).click();
  // Its one free neighbour is the banned one, so the ban is the reason.
  await expect(note(page)).toHaveText(/may not go straight back to make a row again/);
  await junction(page, turns.at(-1).split(/[-x]/)[1]).click();
  await expect(note(page)).not.toHaveText(/may not go straight back/);
  await page.getByRole("textbox").fill(`${from}-${to}`);
  await page.keyboard.press("Enter");
  await expect(note(page)).toHaveText(/may not go straight back to make a row again/);
  expect(await turnsPlayed(page)).toEqual(turns);
});

test("flying is explained, and the countdown runs", async ({ page }) => {
  await openExample(page, "tournament", "three cows, in stage 2");
  await expect(note(page)).toHaveText(/They may fly to any empty junction/);
  await expect(page.locator(".countdown")).toHaveText("Only three cows left. Draw in 10 moves");
  await openExample(page, "tournament", "the last turn before the ten-move draw");
  await expect(page.locator(".countdown")).toHaveText("Only three cows left. Draw in 1 move");
});

test("the rules page follows the rules in use", async ({ page }) => {
  const headings = page.getByRole("dialog").getByRole("heading", { level: 3 });
  await openGame(page);
  await tool(page, "Rules").click();
  await expect(headings).toContainText(["Place your cows", "One shot for each cow", "Draws"]);
  await expect(headings.filter({ hasText: /Flying|centre/ })).toHaveCount(0);
  await openGame(page, { rules: "sesotho" });
  await tool(page, "Rules").click();
  await expect(headings).toContainText(["The centre", "No going straight back", "Flying"]);
  await expect(page.getByRole("dialog")).toContainText("We added two draws");
});

test("a cow that the computer shoots is named", async ({ page }) => {
  await openGame(page, { rules: "tournament", level: "8", moves: "a1 b6 c3 d6 e3 f4" });
  await clickTurns(page, "g4");
  await expect(note(page)).toHaveText(/^Light shoots the cow on \w\d\.$/);
});

test("a draw from a set-up position counts only the shots that were taken", async ({ page }) => {
  const start = "dark:a1,d2,g4 light:a7*,b6*,d6*,f6*,c4* hands:0,0 turn:dark";
  await openGame(page, { opponent: "human" });
  await fromMenu(page, "Open a game");
  await page.getByRole("dialog").getByRole("textbox").fill(`[Rules "one-shot"]\n[Start "${start}"]\na1-d1`);
  await tool(page, "Open").click();
  await fromMenu(page, "Offer a draw");
  await tool(page, "Agree to a draw").click();
  await expect(note(page)).toHaveText("Both players agreed to a draw. Both sides shot as many cows: 0 each.");
});
