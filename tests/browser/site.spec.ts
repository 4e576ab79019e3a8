import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hostPage, playFirstTurn } from "../support/hosting.ts";
import { clickTurns, example, junction, listenFor, turnsPlayed } from "../support/play.ts";
import { expect, SITE_POLICY, test } from "../support/test.ts";

test("the site plays from a sub-path under a strict policy, and fetches each file once", async ({
  page,
  host,
}) => {
  const site = await host({
    base: "/grade 7/games/",
    headers: () => ({ "Content-Security-Policy": SITE_POLICY }),
  });
  await page.goto(site.url);
  await playFirstTurn(page);
  expect(page.workers()).toHaveLength(1);
  const requests = site.requests.filter((path) => !path.includes("icon"));
  expect(requests).toEqual([...new Set(requests)]);
});

for (const type of ["application/octet-stream", "text/plain"]) {
  test(`the site plays when the host sends wasm and JSON as ${type}`, async ({ page, host }) => {
    const wrong = { "Content-Type": type, "X-Content-Type-Options": "nosniff" };
    const site = await host({ headers: (path) => (/\.(wasm|json)$/.test(path) ? wrong : {}) });
    await page.goto(site.url);
    await playFirstTurn(page);
  });
}

test("the site's folder plays from a memory stick too", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await playFirstTurn(page);
});

test.describe("the single file", () => {
  const FILE = pathToFileURL("dist/morabaraba.html").href;
  test.use({ offline: true });

  test("plays the computer from file:// and asks for nothing else", async ({ page }) => {
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(FILE);
    await playFirstTurn(page);
    expect(page.workers()).toHaveLength(1);
    expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([FILE]);
  });

  test("takes options from its URL and plays a whole game", async ({ page }) => {
    const { turns, outcome } = example("sesotho", "end: two-cows");
    await page.goto(`${FILE}?rules=sesotho&opponent=human`);
    await expect(junction(page, "d4")).toBeVisible();
    const ends = await listenFor(page, "morabaraba-end");
    await clickTurns(page, turns);
    expect(await turnsPlayed(page)).toEqual(turns);
    expect(await ends()).toEqual([outcome]);
  });
});

test("the script is plain ASCII, so a host's character set cannot garble it", () => {
  expect(readFileSync("dist/morabaraba.js").every((byte) => byte < 128)).toBe(true);
});

test("the core module plays in a browser, straight from dist", async ({ page, host }) => {
  await page.goto((await host({ files: { "index.html": hostPage("") } })).url);
  const turns = await page.evaluate(`import("./core/index.js").then(async ({ init, Game }) => {
    await init();
    return new Game("sesotho").legalMoves().length;
  })`);
  expect(turns).toBe(25);
});
