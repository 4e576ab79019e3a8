import { chromium } from "@playwright/test";
import { startHost } from "./server.ts";
import { chromiumLaunchOptions, setUpChromium } from "./setup/chromium.ts";

const MOVES = "b6 f2 d6 f6 b4 b2 d2 f4xd2 a7 c5 d7 g7 a4 e5xa4 c4 d5 e3 g4";

/** Draws the README's picture and the site's preview from dist/: dark has just made a row, and is about to shoot. */
export default async function screenshot(): Promise<void> {
  setUpChromium();
  const host = await startHost();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 780 }, reducedMotion: "reduce" });
    await page.goto(`${host.url}?lang=en&level=7&moves=${MOVES}`);
    await page.locator('[data-at="a4"]').click();
    await page.locator('[data-tool="decline"]').waitFor();
    await page.locator(".portrait").waitFor();
    await page.waitForFunction("document.fonts.size > 0 && document.fonts.ready");
    await page.mouse.move(0, 0);
    await page.screenshot({ path: "docs/screenshot.jpg", quality: 88 });
    await page.locator(".board").screenshot({ path: "web/apps/site/preview.jpg", quality: 75 });
  } finally {
    await browser.close();
    await host.close();
  }
}
