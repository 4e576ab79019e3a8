import { pathToFileURL } from "node:url";
import type { WebDriver } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Game, init } from "../../dist/core/index.js";
import { type Host, SITE_POLICY, startHost } from "../../scripts/server.ts";
import { type Browser, startFirefox, startWebKit } from "./drivers.ts";

const PATIENCE = { timeout: 60_000, interval: 50 };

const find = (driver: WebDriver, selector: string) =>
  driver.executeScript(
    'return document.querySelector("morabaraba-game")?.shadowRoot?.querySelector(arguments[0])',
    selector,
  );

async function openGame(driver: WebDriver, url: string): Promise<void> {
  if (url) await driver.get(url);
  await expect.poll(() => find(driver, ".junction"), PATIENCE).toBeTruthy();
  await driver.executeScript(`
    window.heard = { moves: [], ends: [], errors: [] };
    addEventListener("morabaraba-move", ({ detail }) => heard.moves.push(detail.move));
    addEventListener("morabaraba-end", ({ detail }) => heard.ends.push(detail));
    addEventListener("error", ({ message }) => heard.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => heard.errors.push(String(reason)));
  `);
}

const heardBy = (driver: WebDriver) => driver.executeScript("return heard");

/** Clicks dark's best turns against the computer, following along in a game of our own. */
async function play(driver: WebDriver, game: Game, rounds: number): Promise<void> {
  for (let round = 0; round < rounds && !game.outcome(); round++) {
    const turn = game.bestMove({ level: 7, seed: round });
    for (const at of turn.split(/[-x]/)) await (await find(driver, `.junction[data-at="${at}"]`)).click();
    game.play(turn);
    if (game.outcome()) break;
    await expect.poll(async () => (await heardBy(driver)).moves.length, PATIENCE).toBe(2 * round + 2);
    game.play((await heardBy(driver)).moves.at(-1));
  }
  expect((await heardBy(driver)).errors).toEqual([]);
}

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (_, start) => {
  let browser: Browser;
  let site: Host;

  beforeAll(async () => {
    await init();
    site = await startHost({ headers: () => ({ "Content-Security-Policy": SITE_POLICY }) });
    browser = await start();
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  test("plays a whole game against the computer on the site", async () => {
    const game = new Game("tournament");
    await openGame(browser.driver, `${site.url}?rules=tournament&level=1`);
    await play(browser.driver, game, Infinity);
    await expect.poll(async () => (await heardBy(browser.driver)).ends, PATIENCE).toEqual([game.outcome()]);
  });

  test("plays the single file from file://", async () => {
    await openGame(browser.driver, `${pathToFileURL("dist/morabaraba.html")}?rules=tournament&storage=off`);
    await play(browser.driver, new Game("tournament"), 2);
  });

  test("plays in a sandboxed frame", async () => {
    // Without the policy: in WebKit a sandboxed page has no origin for 'self' to match.
    const frame =
      '<iframe sandbox="allow-scripts" src="index.html?rules=tournament" width="700" height="500">';
    const host = await startHost({ files: { "sandbox.html": `<!doctype html>${frame}</iframe>` } });
    onTestFinished(host.close);
    await browser.driver.get(`${host.url}sandbox.html`);
    await browser.driver.switchTo().frame(0);
    await openGame(browser.driver, "");
    await play(browser.driver, new Game("tournament"), 2);
  });
});
