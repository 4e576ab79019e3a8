import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import type { Host } from "../server.ts";
import { open, SLOW_CPU, visit, waitForEvents } from "./visit.ts";

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

function sizesOf(requests: readonly string[]): Map<string, number> {
  const paths = requests.filter((path) => existsSync(`dist/${path}`));
  return new Map(paths.map((path) => [path, gzipSync(readFileSync(`dist/${path}`)).length]));
}

/** The gzipped size of each file that the host is asked for until the computer has answered. */
export function firstLoad(browser: Browser, host: Host, lang: string): Promise<Map<string, number>> {
  return visit(browser, async ({ page }) => {
    const before = host.requests.length;
    await open(page, `${host.url}?lang=${lang}`);
    await page.locator('[data-at="d2"]').tap();
    await waitForEvents(page, "move", 2);
    return sizesOf(host.requests.slice(before));
  });
}

/** The gzipped bytes of a whole first visit, once the service worker has made its offline copy. */
export async function wholeVisit(browser: Browser, host: Host): Promise<number> {
  const page = await browser.newPage();
  try {
    const before = host.requests.length;
    await page.goto(host.url);
    await page.waitForFunction("navigator.serviceWorker.controller");
    return [...sizesOf(host.requests.slice(before)).values()].reduce((sum, size) => sum + size, 0);
  } finally {
    await page.close();
  }
}

/** Milliseconds from the navigation until the first frame with a board that takes turns. */
export function boardReady(browser: Browser, host: Host): Promise<number> {
  return visit(browser, async ({ page, devTools }) => {
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devTools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    await page.addInitScript(`
      window.painted = new Promise((resolve) => addEventListener("morabaraba-ready", () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));
    `);
    await page.goto(host.url, { waitUntil: "commit" });
    return page.evaluate<number>("painted");
  });
}
