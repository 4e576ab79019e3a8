import type { Page } from "@playwright/test";

/** Holds back the requests that match, until the function that it gives is called. */
export async function holdBack(page: Page, pattern: Parameters<Page["route"]>[0]): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
