import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expectTurns, place, startGame, test } from "../support/live.ts";
import { fromMenu, junction, note, prompt, tool } from "../support/play.ts";
import { expect } from "../support/test.ts";

test.use({ serverOptions: ["--test-clock"] });

async function secondsLeft(page: Page): Promise<number> {
  const [minutes, seconds] = (await page.locator(".seat.near .clock").innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
}

/** How long a page waits for an answer before it takes its socket for dead. */
const PATIENCE_MS = 4000;

test("no turn is lost or doubled by a cut, a reload, a half-open socket or a second tab", async ({
  device,
}) => {
  const { dark, light, code } = await startGame(async () => {
    const one = await device();
    await one.page.clock.install();
    return one;
  });
  const both = [dark.page, light.page];

  await test.step("a turn shows at once, and outlives a reload before it has left", async () => {
    dark.link.stall("up");
    await place(dark.page, "a1");
    await expectTurns("a1", dark.page);
    await expectTurns("", light.page);
    dark.link.cut();
    dark.link.isDown = true;
    await expect(note(dark.page)).toContainText("No connection");
    await expect(prompt(dark.page)).toHaveText("Your turn has not reached the server.");
    await dark.page.goto("about:blank");
    dark.link.isDown = false;
    await dark.page.goto(`${dark.url}?opponent=live`);
    await expectTurns("a1", ...both);
  });

  await test.step("a turn whose answer is lost is sent again, and counts once", async () => {
    const { sockets } = light.link;
    light.link.stall("down");
    await place(light.page, "d2");
    await place(dark.page, "a4");
    await light.page.clock.fastForward(PATIENCE_MS);
    await expectTurns("a1 d2 a4", ...both);
    expect(light.link.sockets).toBeGreaterThan(sockets);
  });

  await test.step("a second tab has the same seat and the same saved game", async () => {
    const tab = await light.page.context().newPage();
    await tab.goto(`${light.url}?join=${code}`);
    await place(tab, "d3");
    await expectTurns("a1 d2 a4 d3", tab, ...both);
    await fromMenu(tab, "My games");
    await expect(tab.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
    await tab.close();
  });

  await test.step("a phone that slept on a dead socket catches up", async () => {
    const browser = await light.page.context().newCDPSession(light.page);
    await browser.send("Page.setWebLifecycleState", { state: "frozen" });
    light.link.stall("up", "down");
    await place(dark.page, "a7");
    await junction(dark.page, "d2").click();
    await browser.send("Page.setWebLifecycleState", { state: "active" });
    await light.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await light.page.clock.fastForward(PATIENCE_MS);
    await expectTurns("a1 d2 a4 d3 a7xd2", ...both);
  });

  await test.step("offers that cross are an agreement", async () => {
    for (const page of both) await fromMenu(page, "Offer a draw");
    const releases = [dark.link.hold(), light.link.hold()];
    for (const page of both) await tool(page.getByRole("dialog"), "Offer a draw").click();
    for (const release of releases) release();
    for (const page of both) await expect(note(page)).toContainText("agreed");
  });
});

test("the game and its clocks wait out kill -9 and a full disk", async ({ device, server }) => {
  test.skip(process.platform !== "linux", "prlimit fills the disk");
  const { dark, light } = await startGame(device, "clock=5%2B0");
  await place(dark.page, "a1");
  await expectTurns("a1", light.page);
  await server.pass(100_000);
  await server.kill();
  await expect(note(light.page)).toContainText("No connection");
  await server.restart();
  await expect(note(light.page)).not.toContainText("No connection");
  // The page counts on by itself from the 200 seconds that the server stored.
  await expect.poll(() => secondsLeft(light.page)).toBeLessThanOrEqual(200);
  expect(await secondsLeft(light.page)).toBeGreaterThan(170);

  const limitFiles = (size: string) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
  limitFiles("1024");
  await place(light.page, "d2");
  await expect(note(light.page)).toContainText("The server cannot save");
  await expect(dark.page.locator(".clock.running")).toHaveCount(0);
  await expectTurns("a1", dark.page);
  limitFiles("unlimited");
  await server.pass(1000);
  await expectTurns("a1 d2", dark.page, light.page);
});

test("a turn that reaches the server after the flag is taken back, and both see the same end", async ({
  device,
  server,
}) => {
  const { dark, light } = await startGame(device, "clock=5%2B0");
  await place(dark.page, "a1");
  await expectTurns("a1", light.page);
  light.link.stall("up");
  light.link.isDown = true;
  await junction(light.page, "d2").dispatchEvent("click");
  await expectTurns("a1 d2", light.page);
  await expect(prompt(light.page)).toHaveText("Your turn has not reached the server.");
  await expect(light.page.locator(".seat.near .clock")).toHaveClass(/running/);
  await server.pass(302_000);
  await expect(prompt(dark.page)).toContainText("You win");
  light.link.isDown = false;
  await expect(note(light.page)).toContainText("time");
  await expectTurns("a1", dark.page, light.page);
});

test("a slow game waits seven days for an absent player's turn, and is then claimed", async ({
  device,
  server,
}) => {
  const { dark, light } = await startGame(device);
  await place(dark.page, "a1");
  await place(light.page, "d2");
  await expectTurns("a1 d2", dark.page);
  light.link.isDown = true;
  light.link.cut();
  await expect(dark.page.locator(".seat.far").getByRole("img", { name: "Offline" })).toBeVisible();
  await expect(note(dark.page)).toContainText("Your friend is offline.");
  await expect(note(dark.page)).not.toContainText(/claim|seven/);
  await place(dark.page, "a4");
  await expect(note(dark.page)).toContainText("a turn may take seven days");
  await expect(tool(dark.page, "Claim the win")).toBeHidden();

  await server.pass(7 * 24 * 3_600_000);
  await dark.page.reload();
  await tool(dark.page, "Claim the win").click();
  light.link.isDown = false;
  for (const { page } of [dark, light]) await expect(note(page)).toContainText("Light left the game.");
});
