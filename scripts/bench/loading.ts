import type { Browser } from "@playwright/test";
import type { Host } from "../server.ts";
import { centreOf, SLOW_CPU, tap, visit, waitForEvents } from "./visit.ts";

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const LOOKS_FOR_MS = 2000;

/** Every file that the page asks for before its board takes turns, by its path on `host`. */
export function firstLoad(browser: Browser, host: Host, lang: string): Promise<string[]> {
  return visit(
    browser,
    async ({ page }) => {
      // The computer's files are asked for at about that time. They never come, so the board cannot need them.
      await page.route(/\/(engine|weights|worker)-/, () => {});
      await page.goto(`${host.url}?lang=${lang}`, { waitUntil: "commit" });
      await waitForEvents(page, "ready", 1);
      const urls = await page.evaluate<string[]>(`performance.getEntriesByType("resource")
        .filter(({ responseEnd }) => responseEnd <= timeline.ready[0]).map(({ name }) => name)`);
      return ["index.html", ...urls.map((url) => url.slice(host.url.length))];
    },
    0,
  );
}

/** Every file of a first visit, once the service worker has made its offline copy. */
export async function wholeVisit(browser: Browser, host: Host): Promise<string[]> {
  const page = await browser.newPage();
  try {
    const before = host.requests.length;
    await page.goto(host.url);
    await page.waitForFunction("navigator.serviceWorker.controller", null, { timeout: 120_000 });
    return host.requests.slice(before);
  } finally {
    await page.close();
  }
}

/** Milliseconds from the navigation. */
export interface StartTimes {
  /** The first paint with anything on it. */
  shown: number;
  /** The first frame with a board that takes turns. */
  ready: number;
  /** The computer's first turn, for a player who taps two seconds after that frame. */
  answered: number;
}

export function startTimes(browser: Browser, host: Host): Promise<StartTimes> {
  return visit(browser, async ({ page, devTools }) => {
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devTools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
    await page.addInitScript(`
      window.painted = new Promise((resolve) => addEventListener("morabaraba-ready", () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))));
    `);
    await page.goto(host.url, { waitUntil: "commit" });
    const ready = await page.evaluate<number>("painted");
    const junction = await centreOf(page, '[data-at="d2"]');
    await page.waitForTimeout(ready + LOOKS_FOR_MS - (await page.evaluate<number>("performance.now()")));
    await tap({ page, devTools }, junction);
    await waitForEvents(page, "move", 2);
    const [shown, answered] = await page.evaluate<[number, number]>(
      `[performance.getEntriesByName("first-contentful-paint")[0].startTime, timeline.move[1]]`,
    );
    return { shown, ready, answered };
  });
}
