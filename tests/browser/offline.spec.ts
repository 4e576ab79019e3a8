import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { HostOptions } from "../../scripts/server.ts";
import { hostPage, playFirstTurn } from "../support/hosting.ts";
import { junction, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test.use({ serviceWorkers: "allow" });

const assets = () => readdirSync("dist/assets").map((name) => `assets/${name}`);
const isLanguage = (path: string) => path.endsWith(".json");

const cachedPaths = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });

async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  const kept = async () => (await cachedPaths(page)).filter((path) => path.startsWith(new URL(url).pathname));
  await expect.poll(async () => (await kept()).filter(isLanguage)).toHaveLength(2);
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
function nextRelease(): NonNullable<HostOptions["files"]> {
  const renamed = (text: string) => text.replace(/(-\w{8})(\.(js|json|css|wasm|svg))\b/g, "$1next$2");
  const files = {};
  for (const path of [...assets(), "index.html", "teachers.html", "service-worker.js"]) {
    const content = readFileSync(`dist/${path}`);
    files[path] = null;
    files[renamed(path)] = path.endsWith(".wasm") ? content : renamed(String(content));
  }
  files["service-worker.js"] = files["service-worker.js"].replace('version:"', 'version:"next');
  return files;
}

/** Has the browser look for an update, and tells how the new service worker fared. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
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
  await site.close();
  await page.goto(`${site.url}?level=1`);
  await playFirstTurn(page);
  expect(page.workers()).toHaveLength(1);
  expect(
    await canFetch(
      page,
      assets().filter((path) => !isLanguage(path)),
    ),
  ).toBe(true);
  await page.goto(`${site.url}teachers.html`);
  await expect(page.getByRole("button", { name: "Print" })).toBeVisible();
});

test("the offline copy waits for the game, and leaves out other languages and the downloads", async ({
  page,
  host,
}) => {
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
  expect(site.requests.filter((path) => /^morabaraba|-(?!en-)[^-]+-\w{8}\.json$/.test(path))).toEqual([]);
  const big = site.requests.filter((path) => /\.wasm$|\/main-/.test(path));
  expect(big, "downloaded once, not again for the copy").toHaveLength(2);
});

test("an installed game keeps every language", async ({ page, host }) => {
  await visit(page, (await host()).url);
  await page.evaluate(() => window.dispatchEvent(new Event("appinstalled")));
  const languages = assets()
    .filter(isLanguage)
    .map((path) => `/${path}`);
  await expect.poll(() => cachedPaths(page)).toEqual(expect.arrayContaining(languages));
});

test("an update leaves an open game on its own files, and the next visit on the new ones alone", async ({
  page,
  host,
}) => {
  const options: HostOptions = {};
  const site = await host(options);
  await visit(page, site.url);
  const game = await page.locator("morabaraba-game").elementHandle();

  options.files = nextRelease();
  expect(await update(page)).toBe("activated");
  await playFirstTurn(page);
  const turns = await turnsPlayed(page);
  expect(await game.evaluate((element) => element.isConnected)).toBe(true);
  expect(
    await canFetch(
      page,
      assets().filter((path) => !isLanguage(path)),
    ),
  ).toBe(true);
  expect((await loadedAssets(page)).filter((url) => url.includes("next."))).toEqual([]);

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
  options.files = nextRelease();
  await update(page);
  const second = await context.newPage();
  await second.goto(site.url);
  await playFirstTurn(second);
  expect(
    await canFetch(
      page,
      assets().filter((path) => !isLanguage(path)),
    ),
  ).toBe(true);
});

for (const missing of ["the wasm", "the page"]) {
  test(`a half-uploaded update without ${missing} is not used`, async ({ page, host, allowError }) => {
    allowError(/could not be loaded|another version|404/);
    const options: HostOptions = {};
    const site = await host(options);
    await visit(page, site.url);
    options.files = nextRelease();
    const late = Object.keys(options.files).find((path) =>
      (missing === "the page" ? /^index/ : /next\.wasm$/).test(path),
    );
    delete options.files[late];
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await playFirstTurn(page);
    expect((await loadedAssets(page)).filter((url) => url.includes("next."))).toEqual([]);
  });
}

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
