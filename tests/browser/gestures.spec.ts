import { clickTurns, junction, openGame, prompt, tool, turnsPlayed } from "../support/play.ts";
import { listedGames, reload } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test.use({ hasTouch: true, reducedMotion: "no-preference", viewport: { width: 360, height: 640 } });

const HUMANS = { opponent: "human" };

/** Taps with given times, so that a busy machine makes no difference. `between` runs after the first. */
async function tapTwice(page, first, second, gapMs: number, between = async () => {}) {
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async ({ x, y, width, height }, timestamp) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devTools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.02,
    });
  };
  const boxes = [await first.boundingBox(), await second.boundingBox()];
  await tap(boxes[0], start);
  await between();
  await tap(boxes[1], start + 0.02 + gapMs / 1000);
}

test("a double tap or click on the cow to shoot only shoots, and a later tap there counts", async ({
  page,
}) => {
  await openGame(page, { ...HUMANS, moves: "a1 b6 d1 d6" });
  const target = junction(page, "b6");
  for (const twice of [() => tapTwice(page, target, target, 120), () => target.dblclick()]) {
    await junction(page, "g1").click();
    await twice();
    expect((await turnsPlayed(page)).slice(4)).toEqual(["g1xb6"]);
    await tool(page, "Undo").click();
  }
  await junction(page, "g1").click();
  await tapTwice(page, target, target, 600);
  await expect.poll(async () => (await turnsPlayed(page)).slice(4)).toEqual(["g1xb6", "b6"]);
});

test("quick taps on two junctions count, and so do quick taps on Undo", async ({ page }) => {
  await openGame(page, HUMANS);
  await tapTwice(page, junction(page, "c3"), junction(page, "d3"), 30);
  await expect.poll(() => turnsPlayed(page)).toEqual(["c3", "d3"]);
  await tool(page, "Undo").dblclick();
  expect(await turnsPlayed(page)).toEqual([]);
});

test("a double tap stops at the dialog that it opened or closed", async ({ page }) => {
  await openGame(page, HUMANS);
  await clickTurns(page, "a1");
  const dialog = page.getByRole("dialog");
  // Whatever lies under the finger by then is a button that would act.
  const cover = (id: string) => async () => {
    await page.locator(`[data-tool="${id}"]`).evaluate((button) => {
      button.style.cssText = "position:fixed;inset:0;z-index:9;max-width:none;width:100vw;height:100vh";
    });
  };
  await tapTwice(page, tool(page, "New game"), tool(page, "New game"), 120, cover("start"));
  await expect(dialog).toBeVisible();
  await page.keyboard.press("Escape");

  await (await listedGames(page)).locator('[data-tool="more"]').click();
  const remove = tool(page, "Delete");
  await tapTwice(page, remove, remove, 120, cover("confirm"));
  await expect(dialog).toContainText("for good");
  await page.keyboard.press("Escape");

  await tool(page, "Language").click();
  const language = tool(dialog, "Afrikaans");
  await language.evaluate(
    (button, { x, y, width, height }) => {
      button.style.cssText = `position:fixed;left:${x}px;top:${y}px;width:${width}px;height:${height}px;min-height:0`;
    },
    await junction(page, "d3").boundingBox(),
  );
  await tapTwice(page, language, language, 120, () => expect(dialog).toBeHidden());
  await expect(page.locator("html")).toHaveAttribute("lang", "af");
  expect(await turnsPlayed(page)).toEqual(["a1"]);
});

test("Back leaves a lesson for the game, and then the page", async ({ page }) => {
  await page.goto("teachers.html");
  await openGame(page);
  const openLesson = async () => {
    await tool(page, "New here? Learn to play").click();
    await expect(tool(page, "Back to game")).toBeVisible();
  };
  await openLesson();
  await page.goBack();
  await expect(tool(page, "New game")).toBeVisible();
  await openLesson();
  await tool(page, "Back to game").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/teachers/);
});

test("a language that the player chose outlasts the one in the address", async ({ page }) => {
  await openGame(page, { lang: "zu" });
  await page.locator('[data-tool="language"]').click();
  await tool(page, "English").click();
  await expect(prompt(page)).toHaveText("Your turn. Place a cow.");
  await reload(page);
  await expect(prompt(page)).toHaveText("Your turn. Place a cow.");
  await openGame(page, { lang: "st" });
  await expect(page.locator("html")).toHaveAttribute("lang", "st");
});
