import { chromiumLaunchOptions } from "../../scripts/setup/chromium.ts";
import { junction } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

// The headless shell installs nothing, so it would find no fault.
test.use({ launchOptions: chromiumLaunchOptions() });

test("the site can be installed", async ({ page, context, host }) => {
  const site = await host({ base: "/games/" });
  await page.goto(site.url);
  await expect(junction(page, "a1")).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Morabaraba", scope: site.url });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
