import { axeFindings } from "../support/access.ts";
import { announcements, clickTurns, junction, listenFor, openGame, prompt, tool } from "../support/play.ts";
import { reload } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("a clock runs, pauses, warns, survives a reload and a sleep, and its flag ends the game", async ({
  page,
}) => {
  await page.clock.setFixedTime(0);
  await page.goto("./?opponent=human&clock=5+3");
  const [light, dark] = [page.locator(".seat.far [role=timer]"), page.locator(".seat.near [role=timer]")];
  await expect(dark).toHaveText("5:00");
  await clickTurns(page, "a1");
  await page.clock.setFixedTime(20_000);
  await expect(light).toHaveText("4:40");
  await tool(page, "Pause").click();
  await expect(prompt(page)).toHaveText("The clocks are stopped.");
  await page.clock.setFixedTime(900_000);
  await reload(page);
  await tool(page, "Go on").click();
  await clickTurns(page, "a4");
  await expect(light).toHaveText("4:43");
  await page.clock.setFixedTime(1_170_000);
  await expect(announcements(page).last()).toContainText("Time is running out!");
  await junction(page, "a1").press("c");
  await expect(announcements(page).last()).toContainText("Light: time left. Minutes: 4. Seconds: 43.");
  expect(await axeFindings(page)).toEqual([]);

  const ends = await listenFor(page, "morabaraba-end");
  await page.clock.setFixedTime(1_300_000);
  await expect.poll(ends).toEqual([{ winner: "light", reason: "timeout" }]);
  const record = await page.locator("morabaraba-game").evaluate((game) => game.record());
  expect(record).toContain('[TimeControl "300+3"]');
  expect(record).toContain("[%clk 0:04:43]");
});

test("a double click on Pause stops the clock, a row is prompted for, and the flag closes Resign", async ({
  page,
}) => {
  await page.clock.setFixedTime(0);
  await openGame(page, { opponent: "human", clock: "1+0" });
  await clickTurns(page, "a1 b6 d1 d6");
  await tool(page, "Pause").dblclick();
  await expect(prompt(page)).toHaveText("The clocks are stopped.");
  await junction(page, "g1").click();
  await expect(prompt(page)).toContainText(/shoot/i);
  await junction(page, "b6").click();
  await tool(page, "Resign").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.clock.setFixedTime(70_000);
  await expect(prompt(page)).toHaveText("Dark wins!");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("New game takes any clock, names a wrong one, and switches hints and undo off", async ({ page }) => {
  await openGame(page);
  await tool(page, "New game").click();
  await page.getByText("Hints and undo").click();
  await page.getByRole("radio", { name: "Other" }).check();
  await page.getByRole("textbox", { name: "Minutes each" }).fill("999");
  for (const name of ["Allow hints", "Allow undo"]) await page.getByRole("checkbox", { name }).uncheck();
  await tool(page, "Start").click();
  await expect(page.getByRole("dialog")).toContainText("up to 180 minutes");
  await page.getByRole("textbox", { name: "Minutes each" }).fill("7,5");
  await tool(page, "Start").click();
  await expect(page.getByRole("timer")).toHaveText(["7:30", "7:30"]);
  await expect(page.getByRole("button", { name: /^(Hint|Undo)$/ })).toHaveCount(0);
});
