import type { Page } from "@playwright/test";
import { clickTurns, junction, openGame, SMALL_PHONE, tool, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test.use({ viewport: SMALL_PHONE });

/** Takes from the browser what Chrome 96 and Firefox 100 lack: `inert`, `:has()` and container queries. */
const age = (page: Page) =>
  page.addInitScript(() => {
    delete HTMLElement.prototype.inert;
    const { toggleAttribute } = Element.prototype;
    Element.prototype.toggleAttribute = function (name, on) {
      return name !== "inert" && toggleAttribute.call(this, name, on);
    };
    const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (css) {
      replaceSync.call(this, css.replace(/(:has|@container|container-type)\b/g, "$1-unknown"));
    };
  });

test("without inert, nothing behind a dialog can be reached", async ({ page }) => {
  await age(page);
  await openGame(page, { opponent: "human" });
  await tool(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.getByRole("application")).toHaveCount(0);
  await junction(page, "d2").evaluate((button) => button.click());
  await junction(page, "d2").focus();
  await expect(tool(page, "Close")).toBeFocused();
  await page.keyboard.press("Enter");
  expect(await turnsPlayed(page)).toEqual([]);
  await junction(page, "d2").press("Enter");
  expect(await turnsPlayed(page)).toEqual(["d2"]);
});

test("without newer selectors, a small phone still shows the board and every button", async ({ page }) => {
  await age(page);
  const expectAllInView = async () => {
    for (const button of await page.locator(".table :is(.tools, .icons, .status) button:visible").all()) {
      await expect(button).toBeInViewport({ ratio: 0.95 });
    }
    expect((await page.locator(".table .board").boundingBox()).width).toBeGreaterThan(240);
  };
  await openGame(page, { opponent: "human" });
  await expectAllInView();
  await clickTurns(page, "d2 b6 d1 d6");
  await junction(page, "d3").click();
  await expect(tool(page, "Don't shoot")).toBeVisible();
  await expectAllInView();
  await openGame(page, { lesson: "block" });
  await expect(tool(page, "Next")).toBeVisible();
  await expectAllInView();
});
