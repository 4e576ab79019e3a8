// The first seconds of a visit, and the bytes that they cost.

import { firstLoad } from "../../scripts/bench/loading.ts";
import { BUDGETS, engineKB, gzippedKB, heaviestLanguage, singleFileKB } from "../../scripts/bench/sizes.ts";
import { holdBack } from "../support/hold-back.ts";
import { junction, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const early = (page, at) => page.getByRole("radio", { name: at });

test("the first load is within its budget, and is enough to place a cow", async ({ browser, page, host }) => {
  const [site, lang] = [await host({}), heaviestLanguage()];
  const files = await firstLoad(browser, site, lang);
  expect(gzippedKB("dist", files), files.join(" ")).toBeLessThanOrEqual(BUDGETS.firstLoad);
  await holdBack(page, ({ pathname }) => pathname !== "/" && !files.includes(pathname.slice(1)));
  await page.goto(`${site.url}?lang=${lang}`, { waitUntil: "commit" });
  await junction(page, "d2").click();
  expect(await turnsPlayed(page)).toEqual(["d2"]);
});

test("the engine and the single file are within their budgets", () => {
  expect(engineKB()).toBeLessThanOrEqual(BUDGETS.engine);
  expect(singleFileKB("dist")).toBeLessThanOrEqual(BUDGETS.singleFile);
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

test("if the engine does not arrive the page says so, and plays on when it does", async ({
  page,
  host,
  allowError,
}) => {
  allowError(/ERR_FAILED|engine-/);
  const site = await host({});
  await page.route(/engine-.*\.wasm$/, (route) => route.abort());
  await page.goto(site.url);
  await junction(page, "d2").click();
  const notice = page.getByText(/check your connection/i);
  await expect(notice.first()).toBeVisible();
  await page.unrouteAll();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
  await expect(page.locator(".notices").getByText(/check your connection/i)).toHaveCount(0);
});

test("the first cows need nothing that comes later, not even a word", async ({ browser, page, host }) => {
  const site = await host({});
  const files = await firstLoad(browser, site, "en");
  const release = await holdBack(
    page,
    ({ pathname }) => pathname !== "/" && !files.includes(pathname.slice(1)),
  );
  await page.goto(`${site.url}?opponent=human&level=99`, { waitUntil: "commit" });
  for (const at of ["d2", "f4", "a7", "a7"]) await junction(page, at).click();
  const table = page.locator(".table");
  const before = await table.ariaSnapshot();
  await expect(table.locator('.icon path[d=""]')).toHaveCount(0);
  release();
  await page.locator('[data-tool="menu"]').click();
  await page.getByRole("dialog").press("Escape");
  expect(await table.ariaSnapshot()).toBe(before);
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
