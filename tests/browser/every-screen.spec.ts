import { LANGUAGE_CODES } from "../../scripts/build/messages.ts";
import { axeFindings, layoutFaultsInEachFont } from "../support/access.ts";
import { DESKTOP, SMALL_PHONE } from "../support/play.ts";
import { tourScreens } from "../support/screens.ts";
import { expect, FOR_RELEASE, test } from "../support/test.ts";

test.use({ viewport: SMALL_PHONE });
test.slow();

const finds =
  (page, ...checks) =>
  async (screen) => {
    for (const check of checks) expect.soft(await check(page), screen).toEqual([]);
  };

test("axe finds nothing by day, on a small phone", async ({ page }) => {
  await tourScreens(page, { theme: "light" }, finds(page, axeFindings, layoutFaultsInEachFont));
});

test("axe finds nothing by night, on a desktop", FOR_RELEASE, async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await tourScreens(page, { theme: "dark" }, finds(page, axeFindings, layoutFaultsInEachFont));
});

test("axe finds nothing in a kiosk", FOR_RELEASE, async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 1000 });
  await tourScreens(page, { kiosk: "", idle: "3600" }, finds(page, axeFindings, layoutFaultsInEachFont));
});

test("nothing is clipped at 320 px with every text 40% longer", FOR_RELEASE, async ({ page }) => {
  const longer = (text) => text + " mmmmmmm".repeat(99).slice(1, 1 + Math.ceil(text.length * 0.4));
  await page.route(/language-en/, async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ json: JSON.parse(text, (_, value) => (value.length ? longer(value) : value)) });
  });
  await tourScreens(page, {}, finds(page, layoutFaultsInEachFont));
  await expect(page).toHaveTitle("Morabarabammmm");
});

test("nothing is clipped at 320 px with text at 200%", FOR_RELEASE, async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tourScreens(page, {}, finds(page, layoutFaultsInEachFont));
  await expect(page.locator(".game")).toHaveCSS("font-size", "32px");
});

for (const lang of LANGUAGE_CODES.filter((code) => code !== "en")) {
  test(`nothing is clipped at 320 px in ${lang}`, FOR_RELEASE, async ({ page }) => {
    await tourScreens(page, { lang }, finds(page, layoutFaultsInEachFont));
  });
}
