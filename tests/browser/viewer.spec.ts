import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { ALARMS } from "../../scripts/bench/sizes.ts";
import { inlineAddress } from "../../web/content/corrections.ts";
import { axeFindings } from "../support/access.ts";
import { hostPage } from "../support/hosting.ts";
import { fromMenu, fromShare } from "../support/play.ts";
import { test as base, expect } from "../support/test.ts";

const SCRIPT = '<script src="morabaraba-viewer.js"></script>';
const NOTES = readFileSync("tests/fixtures/records/version-1-notes.txt", "utf8");
const WHOLE = readFileSync("tests/fixtures/records/version-1.txt", "utf8");

const test = base.extend<{ show(body: string, files?: Record<string, string>): Promise<void> }>({
  show: ({ page, host }, use) =>
    use(async (body, files = {}) => {
      const { url } = await host({ files: { ...files, "article.html": hostPage(body) } });
      await page.goto(`${url}article.html`);
    }),
});

const viewerOn = (page: Page) => page.locator("morabaraba-viewer");
const turnOf = (page: Page) => viewerOn(page).evaluate((viewer) => viewer.turn);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("the script keeps to its budget", () => {
  expect(gzipSync(readFileSync("dist/morabaraba-viewer.js")).length).toBeLessThanOrEqual(
    ALARMS.viewer * 1000,
  );
});

test("a game is stepped through by buttons, keys, swipes and its list, and the host keeps its own keys", async ({
  page,
  show,
}) => {
  await show(
    `${SCRIPT}<main><h1>Final</h1><morabaraba-viewer controls turn="0">${NOTES}</morabaraba-viewer><input aria-label="Search"><p style="height: 300vh"></main>`,
  );
  await page.evaluate(() => {
    window.steps = [];
    document.addEventListener("morabaraba-step", ({ detail }) =>
      window.steps.push(`${detail.turn}:${detail.moves}`),
    );
  });
  await press(page, "Next turn");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("status")).toHaveText("Light places a cow on d6. Braces {like these} stay.");
  const board = page.getByRole("img", { name: "Board. Dark cows: b2. Light cows: d6." });
  await board.dragTo(board, { sourcePosition: { x: 200, y: 99 }, targetPosition: { x: 50, y: 99 } });
  await expect(page.locator(".status")).toHaveText("2. e5 Dark wins! Light ran out of time.");
  await page.keyboard.press("ArrowRight");
  await press(page, "1… f6");
  await page.keyboard.press("End");
  expect(await axeFindings(page)).toEqual([]);
  await viewerOn(page).evaluate((viewer) => Object.assign(viewer, { turn: 1 }));
  await page.getByLabel("Search").press("ArrowLeft");
  const steps = ["1:b2", "2:b2,d6", "3:b2,d6,e5", "2:b2,f6", "4:b2,f6,b6,b4", "1:b2"];
  expect(await page.evaluate(() => [window.steps, scrollY])).toEqual([steps, 0]);

  await press(page, "Play through");
  await expect(viewerOn(page)).toHaveAttribute("turn", "3");
  await expect(page.getByRole("button", { name: "Play through" })).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("it shows a file, a position or moves, and a wrong one's error in place", async ({
  page,
  show,
  allowError,
}) => {
  allowError(/404/);
  await show(
    `<morabaraba-viewer src="game.txt" style="width: 160px" controls lang="af"></morabaraba-viewer>${SCRIPT}`,
    { "game.txt": WHOLE },
  );
  const viewer = viewerOn(page);
  const set = (properties: object) =>
    viewer.evaluate((element, given) => void Object.assign(element, given), properties);
  await expect(viewer).toContainText("Donker wen!");
  expect(await page.locator(".game").evaluate((frame) => frame.scrollWidth)).toBe(160);
  await set({ src: "gone.txt", lang: "en" });
  await expect(page.getByRole("alert")).toHaveText(/cannot be shown.*gone.txt.*404/);
  await set({ src: null, moves: "b2 <b>d6</b>" });
  await expect(page.getByRole("alert")).toContainText("turn 2: “<b>d6</b>”");
  await set({ position: "dark:a1,d5,f4,g1 light:b6,e3,g7 turn:light", moves: "b6-a1", rules: "one-shot" });
  await expect(page.getByRole("alert")).toContainText("There is already a cow on a1.");
  const messages = inlineAddress({ messages: { af: { "viewer.problem": "<i>Jammer</i>" } } });
  await set({ lang: "af", messages });
  await expect(page.getByRole("alert")).toHaveText(/^<i>Jammer<\/i> .*koei op a1/);
  await set({ lang: "en" });
  await set({ moves: "", controls: false });
  await expect(page.getByRole("img", { name: /Light cows: b6, e3, g7/ })).toBeVisible();
  await expect(page.locator(".status")).toHaveText("Light to play.");
});

test("of fifty viewers only those in view are drawn, and all of them for printing", async ({
  page,
  show,
}) => {
  await show(SCRIPT + `<morabaraba-viewer controls>${WHOLE}</morabaraba-viewer>`.repeat(50));
  await expect(page.getByRole("img", { name: /^Board/ })).toHaveCount(50);
  await expect(viewerOn(page).first().locator("canvas")).toBeVisible();
  await viewerOn(page).last().scrollIntoViewIfNeeded();
  await expect(viewerOn(page).last().locator("canvas")).toBeVisible();
  await expect(viewerOn(page).first().locator("canvas")).toHaveCount(0);
  expect(await page.locator("canvas").count()).toBeLessThan(5);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const inked = (all) =>
    all.filter((canvas) => canvas.getContext("2d").getImageData(450, 450, 1, 1).data[3] > 0).length;
  expect(await page.locator("canvas.paper").evaluateAll(inked)).toBe(50);
});

const REACT_PAGE = `
import { createElement as h, useState } from "react";
import { createRoot } from "react-dom/client";
import "./dist/viewer/index.js";
function Page() {
  const [turn, setTurn] = useState(1);
  return h("main", null,
    h("morabaraba-viewer", { moves: "b2 d6 e5", controls: true, turn, "onmorabaraba-step": (event) => setTurn(event.detail.turn) }),
    h("button", { onClick: () => setTurn(0) }, "Rewind from " + turn),
    h("morabaraba-game", { level: turn + 3, hints: false, kiosk: false, rules: "sesotho", storage: turn > 9 }));
}
createRoot(document.getElementById("root")).render(h(Page));
`;

test("properties mirror the attributes of both elements, in React", async ({ page, show }) => {
  const { outputFiles } = buildSync({
    stdin: { contents: REACT_PAGE, resolveDir: "." },
    bundle: true,
    write: false,
  });
  const body = '<div id="root"></div><script src="morabaraba.js"></script><script src="app.js"></script>';
  await show(body, { "app.js": outputFiles[0].text });
  await press(page, "Next turn");
  const game = page.locator("morabaraba-game");
  await expect(game).toHaveAttribute("level", "5");
  await expect(game.locator('[data-at="d4"]')).toBeVisible();
  const read = (element) => [
    element.level,
    element.hints,
    element.getAttribute("hints"),
    element.hasAttribute("kiosk"),
  ];
  expect(await game.evaluate(read)).toEqual([5, false, "off", false]);
  await press(page, "Rewind from 2");
  await expect.poll(() => turnOf(page)).toBe(0);
});

test("properties that were set before the scripts arrived count", async ({ page, show }) => {
  const early = '<script>one.moves = "b2 d6"; one.turn = 1; other.rules = "sesotho"</script>';
  await show(
    `<morabaraba-viewer id="one"></morabaraba-viewer><morabaraba-game id="other"></morabaraba-game>${early}${SCRIPT}<script src="morabaraba.js"></script>`,
  );
  await expect(page.getByRole("img", { name: "Board. Dark cows: b2.", exact: true })).toBeVisible();
  await expect(page.locator('[data-at="d4"]')).toBeVisible();
});

test("the app writes a snippet that shows its game, with the comments as text", async ({ page, show }) => {
  await page.goto("./?opponent=human");
  await fromMenu(page, "Open a game");
  await page.getByRole("dialog").getByRole("textbox").fill("1. b2 {</morabaraba-viewer><i>&lt; good} d6");
  await press(page, "Open");
  await press(page, "Tournament");
  await expect(page.getByRole("dialog")).toBeHidden();
  await fromShare(page, "Embed this game");
  await show(await page.getByRole("textbox", { name: "Embed this game" }).inputValue());
  await expect(page.locator(".turns")).toHaveText("1. b2 </morabaraba-viewer><i>&lt; good 1… d6");
});
