import type { Browser, CDPSession, Page } from "@playwright/test";

export interface Visit {
  page: Page;
  devTools: CDPSession;
}

export const SLOW_CPU = { rate: 4 };
/** A new window loads pages of the browser's own, which would compete with ours. */
const WINDOW_SETTLES_MS = 1500;

/** A first visit on a phone, with nothing cached. */
export async function visit<Result>(
  browser: Browser,
  measure: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const phone = {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    await page.waitForTimeout(WINDOW_SETTLES_MS);
    await page.addInitScript(`
      window.timeline = { ready: [], move: [] };
      for (const name in timeline) addEventListener("morabaraba-" + name, () => timeline[name].push(performance.now()));
    `);
    return await measure({ page, devTools: await context.newCDPSession(page) });
  } finally {
    await context.close();
  }
}

export async function waitForEvents(page: Page, name: "ready" | "move", count: number): Promise<void> {
  await page.waitForFunction(`timeline.${name}.length >= ${count}`, null, { polling: 100, timeout: 120_000 });
}

export async function open(page: Page, url: string): Promise<void> {
  await page.goto(url, { waitUntil: "commit" });
  await waitForEvents(page, "ready", 1);
}

export function median(values: number[]): number {
  return [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function repeat<Result>(times: number, measure: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await measure());
  return results;
}
