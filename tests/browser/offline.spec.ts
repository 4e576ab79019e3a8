import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { LANGUAGE_CODES } from "../../scripts/build/messages.ts";
import { serviceWorkerFor, siteFiles } from "../../scripts/build/offline.ts";
import type { HostOptions } from "../../scripts/server.ts";
import { hostPage, playFirstTurn } from "../support/hosting.ts";
import { fromMenu, junction, prompt, SMALL_PHONE, tool, turnsPlayed } from "../support/play.ts";
import { fifteenWeeks, putStored } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";
import { messagesIn } from "../support/words.ts";

test.use({ serviceWorkers: "allow" });

const assets = () => readdirSync("dist/assets").map((name) => `assets/${name}`);
const isPlainEngine = (path: string) => /engine-(?!simd)/.test(path);
const alwaysKept = () => assets().filter((path) => !isPlainEngine(path));
const named = (pattern: RegExp) => assets().find((path) => pattern.test(path));

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const loadedAssets = (page: Page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.includes("assets/")),
  );

const canFetch = (page: Page, paths: string[]) =>
  page.evaluate(
    async (all) => (await Promise.all(all.map((path) => fetch(path)))).every(({ ok }) => ok),
    paths,
  );

/** The site after a release in which every asset changed: each has a new name, and the old ones are gone. */
async function nextRelease(): Promise<NonNullable<HostOptions["files"]>> {
  const renamed = (text: string) => text.replace(/(-\w{8}|\+")(\.(js|json|css|wasm|svg|bin))\b/g, "$1next$2");
  const next = new Map(
    [...siteFiles()].map(([path, content]) => [
      renamed(path),
      /\.(js|css|html)$/.test(path) ? renamed(String(content)) : content,
    ]),
  );
  const gone = assets().map((path) => [path, null]);
  return Object.fromEntries([...gone, ...next, ["service-worker.js", await serviceWorkerFor(next)]]);
}

const half = (content: string | Uint8Array) => content.slice(0, content.length / 2);
/** What a host says of a file that it never expects to change. */
const forEver = (path: string) => (path.startsWith("assets/") ? { "Cache-Control": "max-age=31536000" } : {});

/** Has the browser look for an update, and tells how the new service worker fared. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
    // The page looks for updates too, and may have been first.
    const worker = installing ?? waiting ?? active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

test("after one visit everything works with the host gone, parts never opened included", async ({
  page,
  host,
}) => {
  const site = await host({ base: "/games/" });
  await visit(page, site.url);
  expect(site.requests.filter(isPlainEngine)).toEqual([]);
  await site.close();
  await page.goto(`${site.url}?level=1`);
  await playFirstTurn(page);
  expect(page.workers()).toHaveLength(1);
  expect(await canFetch(page, alwaysKept())).toBe(true);
  await page.goto(`${site.url}teachers.html`);
  await expect(page.getByRole("button", { name: "Print" })).toBeVisible();
});

test("Share, the review, practice and Progress work offline, the first time that they are opened", async ({
  page,
  host,
}) => {
  const site = await host();
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, site.url);
  await putStored(page, fifteenWeeks());
  await site.close();
  await page.goto(`${site.url}?opponent=human&moves=a1,b6,d1,d6`);
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await tool(page, "Share").click();
  await expect(page.locator(".postcard")).toHaveAccessibleName(/Light wins!/);
  await tool(page, "Embed this game").click();
  await expect(page.locator('[role="dialog"]:not(:has(.postcard)) [data-tool="copy"]')).toBeVisible();
  await tool(page, "Close").click();

  await tool(page, "Review").click();
  await tool(page, "Show why").click({ timeout: 60_000 });
  await expect(prompt(page)).toContainText("After d6, dark can play g1x");
  await expect(page.locator('.current-turn b:not(:has-text("?"))')).toBeVisible();
  await fromMenu(page, "Puzzles");
  await page.locator(".mistakes").click();
  await expect(prompt(page)).toHaveText("Find a better turn than d6.");
  await expect(page.locator('.exercise:not(:has(.tally)) [data-tool="solution"]')).toBeVisible();
  await junction(page, "g1").click();
  await expect(prompt(page)).toHaveText("Well done!");
  await tool(page, "Puzzles").click();
  await tool(page, "Hold a draw").click();
  await expect(prompt(page)).toHaveText("Find a turn that holds the draw.");
  await expect(page.locator(".status.near .countdown:not(:empty)")).toBeVisible();

  await fromMenu(page, "Progress");
  await expect(page.locator(".rating-lane")).toBeVisible();
});

test("the offline copy waits for the game, and leaves out the downloads", async ({ page, host }) => {
  const site = await host();
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      window.registeredAfterReady =
        document.querySelector("morabaraba-game").shadowRoot.querySelector(".junction") !== null;
      return register.apply(this, args);
    };
  });
  await visit(page, site.url);
  expect(await page.evaluate("registeredAfterReady")).toBe(true);
  expect(site.requests.filter((path) => path.startsWith("morabaraba"))).toEqual([]);
  const big = site.requests.filter((path) => /\.wasm$|\/main-/.test(path));
  expect(big.length).toBeGreaterThan(1);
  expect(big, "downloaded once, not again for the copy").toEqual([...new Set(big)]);
});

test("after one visit every language works offline", async ({ page, host }) => {
  const site = await host();
  await visit(page, site.url);
  await site.close();
  await page.reload();
  for (const code of LANGUAGE_CODES) {
    await page.locator('[data-tool="language"]').click();
    await page.locator(`[role="dialog"] [lang="${code}"]`).click();
    await expect(prompt(page)).toHaveText(messagesIn(code)["prompt.place.you"]);
  }
  await page.goto(`${site.url}teachers.html?lang=xh`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(messagesIn("xh")["teachers.title"]);
});

test("an update leaves an open game on its own files, and the next visit on the new ones alone", async ({
  page,
  host,
  allowError,
}) => {
  const options: HostOptions = {};
  const site = await host(options);
  await visit(page, site.url);
  const game = await page.locator("morabaraba-game").elementHandle();

  options.files = await nextRelease();
  expect(await update(page)).toBe("activated");
  await playFirstTurn(page);
  const turns = await turnsPlayed(page);
  expect(await game.evaluate((element) => element.isConnected)).toBe(true);
  expect(await canFetch(page, alwaysKept())).toBe(true);
  expect((await loadedAssets(page)).filter((url) => url.includes("next."))).toEqual([]);

  // The page that is being replaced may still ask for a late part under its old name.
  allowError(/ERR_FAILED.*-\w{8}\.js/);
  await site.close();
  await page.reload();
  await expect.poll(() => turnsPlayed(page)).toEqual(turns);
  expect((await loadedAssets(page)).filter((url) => !url.includes("next."))).toEqual([]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("old files stay while another tab still runs them", async ({ page, context, host }) => {
  const options: HostOptions = {};
  const site = await host(options);
  await visit(page, site.url);
  options.files = await nextRelease();
  await update(page);
  const second = await context.newPage();
  await second.goto(site.url);
  await playFirstTurn(second);
  expect(await canFetch(page, alwaysKept())).toBe(true);
});

test("an update is used only once all of it has come whole", async ({ page, host, allowError }) => {
  allowError(/could not be loaded|another version|404|503/);
  const options: HostOptions = {};
  const site = await host(options);
  await visit(page, site.url);
  const next = await nextRelease();
  const wasm = Object.keys(next).find((path) => /engine-simd.*next\.wasm$/.test(path));
  const faults: HostOptions[] = [
    { files: { ...next, [wasm]: null } },
    { statuses: { [wasm]: 503 } },
    { files: { ...next, [wasm]: half(next[wasm]) } },
    { files: { ...next, "index.html": readFileSync("dist/index.html") } },
    { files: { ...next, "index.html": next["index.html"].replace(/<main>.*/s, "") } },
  ];
  for (const fault of faults) {
    Object.assign(options, { files: next, statuses: {}, headers: forEver }, fault);
    expect(await update(page)).toBe("redundant");
  }
  await page.reload();
  await playFirstTurn(page);
  expect((await loadedAssets(page)).filter((url) => url.includes("next."))).toEqual([]);
  expect(await update(page)).toBe("redundant");

  options.files = next;
  site.requests.length = 0;
  expect(await update(page)).toBe("activated");
  await page.reload();
  await expect(junction(page, "a1")).toBeVisible();
  await expect.poll(() => loadedAssets(page)).toContain(site.url + wasm);
  expect(
    site.requests.filter((path) => path.startsWith("assets/")),
    "nothing is fetched twice",
  ).toEqual([]);
});

test("an offline copy that fails is tried again in the same visit", async ({ page, host, allowError }) => {
  allowError(/could not be loaded|503/);
  const options: HostOptions = { statuses: { [named(/teachers-.*css$/)]: 503 } };
  const site = await host(options);
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => site.requests.filter((path) => path in options.statuses)).toHaveLength(2);
  options.statuses = {};
  await expect(async () => {
    await page.clock.fastForward(60_000);
    expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  }).toPass();
});

test("a cut script that the browser has cached does not leave the page blank", async ({
  page,
  host,
  allowError,
}) => {
  allowError(/SyntaxError/);
  const path = named(/\/main-/);
  const options: HostOptions = { files: { [path]: "const cut = (" }, headers: forEver };
  const site = await host(options);
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate((url) => fetch(url).then((response) => response.text()), path);
  options.files = {};
  await page.goto(site.url);
  await playFirstTurn(page);
});

test("an update keeps none of an earlier release's cut files", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site.url}icon-192.png`);
  const left = ["assets/language-zu-7a627181.json", named(/teachers-.*css$/)];
  await page.evaluate(async (paths) => {
    const cache = await caches.open(`morabaraba ${location.origin}/ 0badc0de`);
    for (const path of paths) await cache.put(path, new Response("{"));
  }, left);
  await visit(page, site.url);
  await site.close();
  expect(await page.evaluate(async (path) => (await fetch(path)).text(), left[1])).toBe(
    readFileSync(`dist/${left[1]}`, "utf8"),
  );
});

test("a first visit to the teachers' page makes the copy, on a host that drops .html", async ({
  page,
  host,
}) => {
  const site = await host({
    files: { teachers: readFileSync("dist/teachers.html") },
    statuses: { "teachers.html": 308 },
    headers: (path) =>
      path.startsWith("teachers") ? { Location: "/teachers", "Content-Type": "text/html" } : {},
  });
  await visit(page, `${site.url}teachers.html`);
  await expect(page).toHaveURL(`${site.url}teachers`);
  await site.close();
  for (const address of ["teachers?lang=en", "teachers.html"]) {
    await page.goto(site.url + address);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  await page.goto(site.url);
  await playFirstTurn(page);
});

test("the host's other caches and pages are left alone", async ({ page, host }) => {
  const site = await host({ files: { "news.html": hostPage("<h1>News</h1>") } });
  await visit(page, site.url);
  await page.evaluate(() => caches.open("the host's own"));
  await page.reload();
  await expect(junction(page, "a1")).toBeVisible();
  await page.goto(`${site.url}news.html`);
  await expect(page.getByRole("heading")).toHaveText("News");
  expect(await page.evaluate(() => caches.has("the host's own"))).toBe(true);
});

const EMBEDS = {
  "an iframe": '<iframe src="index.html" width="800" height="600"></iframe>',
  "the script": '<script src="morabaraba.js"></script><morabaraba-game></morabaraba-game>',
};

for (const [name, embed] of Object.entries(EMBEDS)) {
  test(`${name} registers no service worker`, async ({ page, host }) => {
    const site = await host({ files: { "host.html": hostPage(embed) } });
    await page.goto(`${site.url}host.html`);
    await playFirstTurn(embed.includes("iframe") ? page.frameLocator("iframe") : page);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(site.requests).not.toContain("service-worker.js");
  });
}
