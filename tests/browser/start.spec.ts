// The first seconds of a visit, and the bytes that they cost.

import { firstLoad } from "../../scripts/bench/loading.ts";
import { ALARMS, engineKB, gzippedKB, heaviestLanguage, singleFileKB } from "../../scripts/bench/sizes.ts";
import { holdBack } from "../support/hold-back.ts";
import { junction, openGame, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const early = (page, at) => page.getByRole("radio", { name: at });

test("the first load is under its alarm, and is enough to play and to open the menu", async ({
  browser,
  page,
  host,
}) => {
  const [site, lang] = [await host({}), heaviestLanguage()];
  const files = await firstLoad(browser, site, lang);
  expect(gzippedKB("dist", files), files.join(" ")).toBeLessThanOrEqual(ALARMS.firstLoad);
  await holdBack(page, ({ pathname }) => pathname !== "/" && !files.includes(pathname.slice(1)));
  await page.goto(`${site.url}?lang=${lang}`, { waitUntil: "commit" });
  await junction(page, "d2").click();
  expect(await turnsPlayed(page)).toEqual(["d2"]);
  for (const [name, sign] of [
    ["menu", ".menu"],
    ["rules", ".rule-cards"],
    ["language", '[lang="zu"]'],
  ]) {
    await page.locator(`[data-tool="${name}"]`).click();
    await expect(page.getByRole("dialog").locator(sign)).toBeVisible();
    await page.keyboard.press("Escape");
  }
});

test("the engine and the single file are under their alarms", () => {
  expect(engineKB()).toBeLessThanOrEqual(ALARMS.engine);
  expect(singleFileKB("dist")).toBeLessThanOrEqual(ALARMS.singleFile);
});

test("a board shows before any script, and a tap on it is played and answered", async ({ page, host }) => {
  const site = await host({});
  await page.setViewportSize({ width: 360, height: 740 });
  const release = await holdBack(page, /\.js$/);
  await page.goto(`${site.url}?rules=tournament`, { waitUntil: "commit" });
  await early(page, "a1").click();
  await early(page, "f4").click();
  const before = await early(page, "f4").boundingBox();
  release();
  await expect.poll(() => page.evaluate("!!document.querySelector('morabaraba-game').record")).toBe(true);
  await expect.poll(() => turnsPlayed(page)).toEqual(["f4", expect.any(String)]);
  await expect(page.getByRole("radio")).toHaveCount(0);
  const after = await junction(page, "f4").boundingBox();
  expect(Math.abs(after.y + after.height / 2 - before.y - before.height / 2)).toBeLessThan(after.height / 2);
  expect(site.requests.filter((path) => /weights|records/.test(path))).toEqual([
    expect.stringContaining("weights-tournament"),
  ]);
});

test("an early tap is dropped if a saved game comes back", async ({ page, host }) => {
  const site = await host({});
  await page.goto(`${site.url}?opponent=human`);
  await junction(page, "d2").click();
  const release = await holdBack(page, /\.js$/);
  await page.reload({ waitUntil: "commit" });
  await early(page, "f4").click();
  release();
  await junction(page, "a7").click();
  expect(await turnsPlayed(page)).toEqual(["d2", "a7"]);
});

test("many changes at once are drawn once, and a script that asks sees them all", async ({ page }) => {
  await openGame(page, { opponent: "human" });
  const seen = await page.locator("morabaraba-game").evaluate(async (game) => {
    const root = game.shadowRoot;
    const input = root.querySelector(".typed input");
    const prompt = root.querySelector(".status.near .prompt");
    const type = (turn) => {
      input.value = turn;
      // It does not bubble, so the screen does not take it for a press.
      root.querySelector(".typed button").dispatchEvent(new Event("click"));
    };
    const drawings = new MutationObserver(() => {});
    drawings.observe(prompt, { childList: true });
    for (const turn of ["a1", "d2", "g7"]) type(turn);
    const early = drawings.takeRecords().length;
    game.record();
    const asked = [drawings.takeRecords().length, prompt.textContent];
    type("f4");
    await new Promise(requestAnimationFrame);
    return { early, asked, nextFrame: prompt.textContent };
  });
  expect(seen).toEqual({
    early: 0,
    asked: [1, expect.stringContaining("Light")],
    nextFrame: expect.stringContaining("Dark"),
  });
});

for (const hasSimd of [true, false]) {
  test(`${hasSimd ? "with" : "without"} SIMD, the computer answers from the one build that fits`, async ({
    page,
    host,
  }) => {
    const site = await host({});
    if (!hasSimd) await page.addInitScript("WebAssembly.validate = () => false");
    await page.goto(site.url);
    await junction(page, "d2").click();
    await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
    const engines = site.requests.filter((path) => /engine-.*wasm/.test(path));
    expect(engines.map((path) => path.includes("simd"))).toEqual([hasSimd]);
  });
}
