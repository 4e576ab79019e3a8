import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumLaunchOptions, setUpChromium } from "./setup/chromium.ts";

/** Renders icon.svg as the PNG files that phones want. They are committed, so a build needs no browser. */
export default async function drawIcons(): Promise<void> {
  setUpChromium();
  const browser = await chromium.launch(chromiumLaunchOptions());
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0">${readFileSync("web/apps/site/icon.svg", "utf8")}`);
    await page.locator("svg").screenshot({ path: `web/apps/site/icon-${size}.png` });
  }
  await browser.close();
}
