import { axeFindings } from "../support/access.ts";
import {
  clickTurns,
  fromMenu,
  junction,
  listenFor,
  menuEntries,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { keysStoredIn } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

const cows = (page) => page.locator('.junction[aria-label*=" cow"]:not([aria-label*="empty"])');

test("the computer plays itself until a touch, which only starts a game", async ({ page }) => {
  await openGame(page, { kiosk: "", heading: "<b>Cattle</b> & Co" });
  const moves = await listenFor(page, "morabaraba-move");
  await expect(page.getByRole("heading", { level: 1 }).last()).toHaveText("<b>Cattle</b> & Co");
  const pictures = new Set();
  const demonstration = page.locator(".curtain .board canvas");
  await expect
    .poll(async () => pictures.add(await demonstration.evaluate((canvas) => canvas.toDataURL())).size)
    .toBeGreaterThan(3);
  const { x, y } = await junction(page, "d2").boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await expect(prompt(page)).toHaveText("Your turn. Place a cow.");
  await expect(cows(page)).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Cattle</b> & Co");
  expect(await moves()).toEqual([]);
});

test("an idle kiosk warns for over twenty seconds, then forgets the visitor", async ({ page }) => {
  await page.clock.install();
  await openGame(page, { kiosk: "", opponent: "human", idle: "600", rules: "sesotho" });
  await tool(page, "Touch to play").click();
  await clickTurns(page, "d4 d2");
  await tool(page, "Sound").click();
  await fromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Night" }).check();
  const warning = page.getByRole("alertdialog", { name: "Are you still there?" });

  await page.clock.fastForward(600_000);
  await expect(warning).toBeVisible();
  await tool(page, "Keep playing").click();
  await page.clock.fastForward(60_000);
  await expect(warning).toBeHidden();
  await expect(page.getByRole("radio", { name: "Night" }), "the dialog is as it was").toBeFocused();
  expect(await turnsPlayed(page)).toEqual(["d4", "d2"]);

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 600_000));
  await page.clock.runFor(21_000);
  await expect(warning).toBeVisible();
  await page.clock.runFor(5_000);
  await page.clock.resume();
  await tool(page, "Touch to play").click();
  expect(await turnsPlayed(page)).toEqual([]);
  await expect(junction(page, "d4")).toBeVisible();
  await expect(tool(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".game")).toHaveAttribute("data-theme", "light");
  expect(await page.evaluate(() => [sessionStorage.length, document.cookie])).toEqual([0, ""]);
  expect(await keysStoredIn(page)).toEqual([]);
});

for (const [name, value] of [
  ["rules", "sesotho"],
  ["lesson", "row"],
]) {
  test(`the attract loop comes back after a live change of ${name}`, async ({ page }) => {
    await page.clock.install();
    await openGame(page, { kiosk: "", idle: "600" });
    await expect(tool(page, "Touch to play")).toBeVisible();
    await page.locator("morabaraba-game").evaluate((game, pair) => game.setAttribute(...pair), [name, value]);
    await expect(tool(page, "Touch to play")).toBeHidden();
    await page.clock.fastForward(600_000);
    await page.clock.runFor(26_000);
    await expect(tool(page, "Touch to play")).toBeVisible();
  });
}

test("axe finds nothing in the idle warning", async ({ page }) => {
  await openGame(page, { kiosk: "", idle: "5" });
  await tool(page, "Touch to play").click();
  await expect(page.getByRole("alertdialog", { name: "Are you still there?" })).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
});

test("a dialog that arrives late waits under the idle warning", async ({ page }) => {
  await page.clock.install();
  await openGame(page, { kiosk: "", opponent: "human", idle: "45" });
  await tool(page, "Touch to play").click();
  const held = [];
  await page.route(/learn_part/, (route) => held.push(route));
  await page.locator('[data-tool="learn"]').click();
  await expect.poll(() => held.length).toBe(1);
  await page.clock.fastForward(45_000);
  await expect(page.getByRole("alertdialog", { name: "Are you still there?" })).toBeVisible();
  await held[0].continue();
  await expect(page.locator(".dialog .entry-group").first()).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(tool(page, "Close")).toBeFocused();
  await tool(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a kiosk has no link, selection, context menu or zoom", async ({ page }) => {
  await openGame(page, { kiosk: "" });
  await tool(page, "Touch to play").click();
  await prompt(page).dblclick();
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await expect(page.locator(".board")).toHaveCSS("touch-action", "none");
  const allowed = await prompt(page).evaluate((target) => [
    target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    target.dispatchEvent(new WheelEvent("wheel", { bubbles: true, cancelable: true, ctrlKey: true })),
  ]);
  expect(allowed).toEqual([false, false]);
  expect(await menuEntries(page)).not.toContain("For teachers");
  await expect(page.locator("a")).toHaveCount(0);
});

test("on a table top each player has an upright panel", async ({ page }) => {
  await openGame(page, { layout: "tabletop", moves: "a1 b6 d1 d6 a7" });
  await junction(page, "f6").click();
  for (const part of [".status", ".tools", ".seat"]) {
    await expect(page.locator(`${part}.far`)).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
    await expect(page.locator(`${part}.near`)).toHaveCSS("transform", "none");
  }
  await expect(page.locator(".status.far")).toContainText("Light made a row!");
  await expect(tool(page.locator(".status.near"), "Don't shoot")).toHaveCount(0);
  await tool(page.locator(".status.far"), "Don't shoot").click();
  await expect(prompt(page)).toHaveText("Dark's turn. Place a cow.");
  expect(await axeFindings(page)).toEqual([]);

  await tool(page.locator(".icons.far"), "Menu").click();
  await expect(page.locator(".scrim")).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  await tool(page.getByRole("dialog"), "Resign").click();
  await tool(page.getByRole("dialog"), "Resign").click();
  await expect(prompt(page)).toHaveText("Dark wins!");
});

test("play goes on after the worker dies in silence", async ({ page }) => {
  await openGame(page, { kiosk: "", level: "1" });
  await tool(page, "Touch to play").click();
  await clickTurns(page, "d2");
  await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
  await page.workers()[0].evaluate(() => setTimeout(() => close()));
  for (const length of [4, 6]) {
    await page
      .getByRole("button", { name: /press to place/ })
      .nth(length * 2)
      .click();
    if (await tool(page, "Don't shoot").count()) await tool(page, "Don't shoot").click();
    await expect.poll(() => turnsPlayed(page), { timeout: 20_000 }).toHaveLength(length);
  }
  expect(page.workers()).toHaveLength(1);
});

test("a trap in the core costs neither the game nor the press", async ({ page }) => {
  await page.addInitScript(() => {
    // The core calls this import to build every string it returns, so the error rises through its frames.
    const decode = TextDecoder.prototype.decode;
    TextDecoder.prototype.decode = function (...input) {
      if (!window.trapNext) return decode.apply(this, input);
      window.trapNext = false;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await openGame(page, { kiosk: "", opponent: "human" });
  await tool(page, "Touch to play").click();
  await clickTurns(page, "d2");
  await page.evaluate(() => Object.assign(window, { trapNext: true }));
  await clickTurns(page, "d6 a1");
  expect(await page.evaluate(() => window.trapNext)).toBe(false);
  expect(await turnsPlayed(page)).toEqual(["d2", "d6", "a1"]);
});

test("dialogs that come and go leave nothing in memory", async ({ page }) => {
  await openGame(page, { opponent: "human" });
  const devTools = await page.context().newCDPSession(page);
  const nodesAfter = async (rounds: number) => {
    await page.locator("morabaraba-game").evaluate(async ({ shadowRoot }, times) => {
      for (let round = 0; round < times; round++) {
        for (const id of "new-game close rules close language close menu settings close".split(" ")) {
          // A dialog's code loads when it is first opened.
          while (!shadowRoot.querySelector(`[data-tool="${id}"]`)) await new Promise(requestAnimationFrame);
          shadowRoot.querySelector(`[data-tool="${id}"]`).click();
        }
        await new Promise(requestAnimationFrame);
      }
    }, rounds);
    await devTools.send("HeapProfiler.collectGarbage");
    return (await devTools.send("Memory.getDOMCounters")).nodes;
  };
  const early = await nodesAfter(2);
  // One dialog that is kept has over a hundred nodes.
  expect(await nodesAfter(20)).toBeLessThan(early + 300);
});

test.describe(() => {
  test.use({ hasTouch: true });

  for (const [way, ring] of [
    ["tap", false],
    ["click", false],
    ["key", true],
  ] as const) {
    test(`a kiosk woken by a ${way} shows ${ring ? "a" : "no"} focus ring`, async ({ page }) => {
      await openGame(page, { kiosk: "" });
      const curtain = tool(page, "Touch to play");
      await expect(curtain).toBeFocused();
      await (way === "key" ? page.keyboard.press("Enter") : curtain[way]());
      await expect(curtain).toBeHidden();
      if (way !== "tap") await expect(junction(page, "a7")).toBeFocused();
      await expect(page.locator(".junction:focus-visible")).toHaveCount(ring ? 1 : 0);
    });
  }
});
