import { layoutFaults } from "../support/access.ts";
import { FONTS, useFont } from "../support/fonts.ts";
import { junction, openGame, tool } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

for (const [lang, width, height] of [
  ["st", 360, 560],
  ["tn", 320, 500],
] as const) {
  test(`at ${width} by ${height} in ${lang} the board keeps its place, and the tools stay in view`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const font of FONTS) {
      await openGame(page, { lang, opponent: "human", storage: "off" });
      await page.waitForFunction(() => document.fonts.size > 0);
      await useFont(page, font);
      const boxes = new Set<string>();
      // A refusal, a row, its shot and the note on the spent cow all come by.
      for (const at of "a1 a1 b6 d1 d6 g1 a1 b6 f6".split(" ")) {
        await junction(page, at).click();
        boxes.add(JSON.stringify(await page.locator(".board").boundingBox()));
      }
      await page.locator('.near [data-tool="undo"]').click();
      boxes.add(JSON.stringify(await page.locator(".board").boundingBox()));
      expect([...boxes], font).toHaveLength(1);
      await expect(page.locator(".tools.near"), font).toBeInViewport({ ratio: 1 });
      expect(await layoutFaults(page), font).toEqual([]);
    }
  });
}

test("on a phone on its side, New game shows the rule sets without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openGame(page);
  await tool(page, "New game").click();
  await expect(page.getByRole("radio", { name: "Sesotho" })).toBeInViewport({ ratio: 1 });
});

test("a page that sizes the element by its content gets one steady layout", async ({ page, site }) => {
  const game = '<morabaraba-game storage="off" style="height: 600px"></morabaraba-game>';
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.setContent(`
    <div style="display: flex; flex-direction: column; align-items: center">${game}</div>
    <div style="display: grid; place-items: center">${game}</div>
    <table><tr><td>${game}</td></tr></table>
    <script src="${site.url}morabaraba.js"></script>`);
  await expect(junction(page, "a1")).toHaveCount(3);
  for (const [width, layout] of [
    [1280, "landscape 1024"],
    [400, "portrait 3"],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    const seen = await page.locator(".game").evaluateAll(async (games) => {
      const frames: string[] = [];
      for (let frame = 0; frame < 12; frame++) {
        await new Promise(requestAnimationFrame);
        frames.push(games.map((game) => `${game.dataset.layout} ${game.offsetWidth}`).join());
      }
      return [...new Set(frames.slice(2))];
    });
    expect(seen).toEqual([expect.stringMatching(`^(${layout}\\d*,?){3}$`)]);
  }
});

test("the game's name stays in one piece beside the board", async ({ page }) => {
  await openGame(page);
  await expect.poll(() => page.evaluate(() => document.fonts.size)).toBeGreaterThan(0);
  const lines = () =>
    page.locator(".table h1").evaluate((title) => {
      const text = new Range();
      text.selectNodeContents(title);
      return text.getClientRects().length;
    });
  for (const [width, height] of [
    [800, 600],
    [1024, 768],
    [1100, 700],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".game")).toHaveAttribute("style", new RegExp(`--width: ${width}px`));
    expect(await lines(), `${width} px`).toBe(1);
  }
});

test("the latest turn stays in view when the list of moves loses room", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const moves = "b2 c3 e5 f6 c5 d5 b6 f2 a7xf2 b4 f2 d2 e3 g1 e4xd2 d2 d1 a4 c4 d7 d6 g4 g7 a1";
  await openGame(page, { rules: "tournament", opponent: "human", moves });
  const latest = page.locator(".panel .moves li").last();
  await expect(latest).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 1280, height: 640 });
  await expect(page.locator(".panel .moves li").first()).not.toBeInViewport();
  await expect(latest).toBeInViewport({ ratio: 0.9 });
});
