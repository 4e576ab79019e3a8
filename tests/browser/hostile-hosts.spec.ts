import { readdirSync } from "node:fs";
import type { HostOptions } from "../../scripts/server.ts";
import { axeFindings } from "../support/access.ts";
import { GAME_SCRIPT, hostPage, playFirstTurn } from "../support/hosting.ts";
import { junction, openGame, tool, turnsPlayed } from "../support/play.ts";
import { expect, SITE_POLICY, test } from "../support/test.ts";

const asset = (start: string) =>
  `assets/${readdirSync("dist/assets").find((name) => name.startsWith(start))}`;

const withPolicy = (policy: string): HostOptions => ({
  files: { "host.html": hostPage(`${GAME_SCRIPT}<morabaraba-game></morabaraba-game>`) },
  headers: () => ({ "Content-Security-Policy": policy }),
});

const REFUSE = "() => { throw new DOMException('Refused', 'SecurityError'); }";

const HOSTS = {
  "storage that throws when named": `for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) Object.defineProperty(window, name, { get: ${REFUSE} })`,
  "storage that is null":
    'for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { value: null })',
  "storage that is full": `IDBObjectStore.prototype.put = Storage.prototype.setItem = ${REFUSE}`,
  "no sound": "delete window.AudioContext",
  "sound that throws": `window.AudioContext = function () { (${REFUSE})(); }`,
  "no Worker": "delete window.Worker",
  "a Worker that throws at once": `window.Worker = function () { (${REFUSE})(); }`,
};

for (const [name, script] of Object.entries(HOSTS)) {
  test(`the game plays with ${name}`, async ({ page }) => {
    await page.addInitScript(script);
    await openGame(page);
    await playFirstTurn(page);
  });
}

const WORKERS = {
  "is missing": null,
  "crashes when it starts": "throw new Error('crashed')",
  "crashes in mid-thought":
    "onmessage = ({ data }) => { if (data.kind === 'run') throw new Error('crashed'); }",
  "never answers": "",
};

for (const [name, script] of Object.entries(WORKERS)) {
  test(`the computer answers when its worker ${name}`, async ({ page, host, allowError }) => {
    allowError(/crashed|404/);
    const site = await host({ files: { [asset("worker")]: script } });
    await page.clock.install();
    await page.goto(site.url);
    await junction(page, "d2").click();
    await expect(async () => {
      // Only silence needs time to be noticed.
      if (script === "") await page.clock.fastForward(4000);
      expect(await turnsPlayed(page)).toEqual(["d2", expect.any(String)]);
    }).toPass({ timeout: 20_000 });
    expect(site.requests).toContain(asset("worker"));
  });
}

test("the script plays where a policy blocks its worker", async ({ page, host, allowError }) => {
  allowError(/worker.*Content Security Policy/);
  await page.goto(`${(await host(withPolicy(SITE_POLICY))).url}host.html`);
  await playFirstTurn(page);
  expect(page.workers()).toHaveLength(0);
});

test("the script has its worker under the policy that the manual gives", async ({ page, host }) => {
  await page.goto(`${(await host(withPolicy(`${SITE_POLICY}; worker-src 'self' blob:`))).url}host.html`);
  await playFirstTurn(page);
  expect(page.workers()).toHaveLength(1);
});

test("without a worker the page runs between slices of thought", async ({ page }) => {
  await page.addInitScript("delete window.Worker");
  // Time passes only as it is read, so a busy machine cannot look like a frozen page.
  await page.addInitScript("{ let now = 0; performance.now = () => (now += 2); }");
  await openGame(page, { level: "10", moves: "d2 a7 g4 f6" });
  // The longest gap between the page's own timers, as a share of the whole think: all of it if it froze.
  const longestShare = await page.locator("morabaraba-game").evaluate(async (game) => {
    let moves = 0;
    game.addEventListener("morabaraba-move", () => moves++);
    game.shadowRoot.querySelector('.junction[data-at="c5"]').click();
    const times = [performance.now()];
    while (moves < 2)
      times.push(await new Promise((resolve) => setTimeout(() => resolve(performance.now()))));
    return Math.max(...times.slice(1).map((time, index) => time - times[index])) / (times.at(-1) - times[0]);
  });
  expect(longestShare).toBeLessThan(0.7);
  expect(await turnsPlayed(page)).toHaveLength(6);
});

for (const path of ["index.html", "host.html", "teachers.html"]) {
  test(`${path} names the fix where a policy blocks WebAssembly`, async ({ page, host, allowError }) => {
    allowError(/WebAssembly/);
    await page.goto((await host(withPolicy("default-src 'self'"))).url + path);
    await expect(page.getByRole("alert")).toContainText("add 'wasm-unsafe-eval' to script-src");
  });
}

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The game needs WebAssembly");
  expect(await axeFindings(page)).toEqual([]);
});

for (const part of ["rules", "language"]) {
  test(`a failed download of ${part} can be tried again`, async ({ page, host, allowError }) => {
    allowError(/404/);
    // Any one language would do, so all are missing.
    const languages = readdirSync("dist/assets").filter((name) => name.startsWith("language-"));
    const missing = part === "language" ? languages.map(asset) : [asset(part)];
    const options: HostOptions = { files: Object.fromEntries(missing.map((path) => [path, null])) };
    await page.goto((await host(options)).url);
    await expect(page.getByRole("alert")).toContainText("did not load");
    options.files = {};
    await tool(page, "Try again").click();
    await expect(junction(page, "a1")).toBeVisible();
  });
}

test("the site plays on a host that sends scripts as plain text", async ({ page, host, allowError }) => {
  allowError(/MIME type/);
  const site = await host({
    headers: (path) => (path.endsWith(".js") ? { "Content-Type": "text/plain" } : {}),
  });
  await page.goto(site.url);
  await playFirstTurn(page);
});
