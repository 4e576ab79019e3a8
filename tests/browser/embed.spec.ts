import type { Locator, Page } from "@playwright/test";
import { GAME_SCRIPT, hostPage, playFirstTurn } from "../support/hosting.ts";
import { junction, listenFor, prompt, tool, turnsPlayed } from "../support/play.ts";
import { test as base, expect } from "../support/test.ts";

const test = base.extend<{ embed(body: string, address?: string): Promise<void> }>({
  embed: ({ page, host }, use) =>
    use(async (body, address = "") => {
      const site = await host({ files: { "host.html": hostPage(GAME_SCRIPT + body) } });
      await page.goto(`${site.url}host.html${address}`);
      await expect(junction(page, "a1").first()).toBeVisible();
    }),
});

const game = (attributes = "") => `<morabaraba-game ${attributes}></morabaraba-game>`;

const setAttributes = (page: Page, attributes: Record<string, string>) =>
  page.locator("morabaraba-game").evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  }, attributes);

/** How many pixels of the board are close to pure blue. */
const bluePixels = (scope: Page | Locator) =>
  scope
    .locator(".stage canvas")
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(100, 100).getContext("2d");
      copy.drawImage(canvas, 0, 0, 100, 100);
      const { data } = copy.getImageData(0, 0, 100, 100);
      return data.filter((blue, index) => index % 4 === 2 && blue > 180 && data[index - 2] < 80).length;
    });

test("the script plays from another origin that sends no CORS headers", async ({ page, host }) => {
  const elsewhere = await host();
  const script = `<script src="${elsewhere.url}morabaraba.js"></script>`;
  const school = await host({ root: "tests", files: { "index.html": hostPage(script + game()) } });
  await page.goto(school.url);
  const moves = await listenFor(page, "morabaraba-move");
  await playFirstTurn(page);
  expect(await moves()).toEqual((await turnsPlayed(page)).map((move) => ({ move })));
  expect(page.workers()).toHaveLength(1);
  expect(elsewhere.requests).toEqual(["morabaraba.js"]);
});

test.describe("an iframe of another origin", () => {
  // Playwright's own way of blocking them throws in a sandbox.
  test.use({ serviceWorkers: "allow" });

  for (const sandbox of ["", 'sandbox="allow-scripts allow-same-origin"', 'sandbox="allow-scripts"']) {
    test(`plays with ${sandbox || "no sandbox"}`, async ({ page, host }) => {
      const frame = `<iframe ${sandbox} src="${(await host()).url}?rules=sesotho" width="800" height="600"></iframe>`;
      await page.goto((await host({ files: { "index.html": hostPage(frame) } })).url);
      await playFirstTurn(page.frameLocator("iframe"));
      await expect(junction(page.frameLocator("iframe"), "d4")).toBeVisible();
    });
  }
});

test("the snippet may be pasted twice, and adds no global names", async ({ page, embed }) => {
  await page.addInitScript(() => Object.assign(window, { namesBefore: Object.keys(window) }));
  await embed(`<div id="one">${game()}</div>${GAME_SCRIPT}<div id="two">${game()}</div>`);
  await playFirstTurn(page.locator("#two"));
  const added = await page.evaluate(() => Object.keys(window).filter((name) => !namesBefore.includes(name)));
  expect(added.filter((name) => !name.startsWith("__playwright"))).toEqual(["namesBefore"]);
});

test("the host's CSS does not get in", async ({ page, embed }) => {
  await embed(`<style>body { margin: 0 } morabaraba-game { width: 800px; height: 600px }</style>${game()}`);
  // The opponent's portrait and the typeface come a moment later.
  await expect(page.locator(".seat.far .portrait")).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.fonts.size)).toBeGreaterThan(0);
  const before = await page.locator("morabaraba-game").screenshot();
  await page.addStyleTag({
    content: `html { font-size: 62.5% }
      * { font: italic 30px/3 monospace !important; color: lime !important; letter-spacing: 5px; direction: rtl;
        text-transform: uppercase; text-align: right; white-space: pre; text-shadow: 2px 2px red; cursor: wait }
      html { font-size: 62.5% !important }
      body { width: 800px; position: absolute; left: 0; --background: red; --text: red; --board: red; --surface: red;
        --scale: 3; --edge: red; --muted: red; --host-surface: red; --width: 10px; --kraal: 10px }
      button, canvas, div, p, .game, .junction { display: none !important }`,
  });
  const shots = [before, await page.locator("morabaraba-game").screenshot()].map((shot) => [...shot]);
  const difference = await page.evaluate(async (files) => {
    const [one, other] = await Promise.all(
      files.map(async (bytes) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        return pen.getImageData(0, 0, picture.width, picture.height).data;
      }),
    );
    if (one.length !== other.length) return 255;
    return one.reduce((most, level, index) => Math.max(most, Math.abs(level - other[index])), 0);
  }, shots);
  // A round edge that is painted again may differ by a level or two of 255.
  expect(difference).toBeLessThanOrEqual(4);
});

test("our CSS does not get out", async ({ page, embed }) => {
  const sample = '<div class="game"><h1>Hello</h1><button class="plain junction">Press</button></div>';
  const looks = () =>
    page
      .locator("html, body, body > div, body > div > *")
      .evaluateAll((all) =>
        all.map((element) =>
          ["color", "background", "font", "margin", "overflow", "box-sizing", "user-select"].map((name) =>
            getComputedStyle(element).getPropertyValue(name),
          ),
        ),
      );
  await page.setContent(hostPage(sample));
  const alone = await looks();
  await embed(sample + game());
  expect(await looks()).toEqual(alone);
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
});

test("custom properties set the colours, inherited or changed live", async ({ page, embed }) => {
  await embed(`<div style="--morabaraba-background: rgb(1, 2, 3); --morabaraba-text: white">${game()}</div>`);
  await expect(page.locator(".game")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(page.locator(".game")).toHaveCSS("color", "rgb(255, 255, 255)");
  expect(await bluePixels(page)).toBe(0);
  await setAttributes(page, { style: "--morabaraba-board: blue" });
  await expect.poll(() => bluePixels(page)).toBeGreaterThan(3000);
});

test("attributes change live, and only rules and moves start another game", async ({ page, embed }) => {
  await embed(game('opponent="human"'));
  await junction(page, "a1").click();
  await setAttributes(page, { theme: "dark", heading: "<b>Cattle</b>", level: "1" });
  await expect(page.locator(".game")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByText("<b>Cattle</b>")).toBeVisible();
  expect(await turnsPlayed(page)).toEqual(["a1"]);
  await setAttributes(page, { opponent: "computer" });
  await expect.poll(() => turnsPlayed(page)).toEqual(["a1", expect.any(String)]);
  await setAttributes(page, { rules: "sesotho", moves: "d4, g7" });
  await expect.poll(() => turnsPlayed(page)).toEqual(["d4", "g7"]);
});

const WRONG = {
  rules: "chess",
  opponent: "robot",
  level: "11",
  side: "white",
  lang: "xx",
  theme: "pink",
  idle: "0",
};

test("wrong options are named, and the defaults are used", async ({ page, embed }) => {
  await embed(
    game(
      Object.entries(WRONG)
        .map(([name, value]) => `${name}="${value}"`)
        .join(" "),
    ),
  );
  for (const [name, value] of Object.entries(WRONG)) {
    await expect(page.locator(".notices")).toContainText(`${name} cannot be “${value}”`);
  }
  await playFirstTurn(page);
});

test("wrong options in the URL stay text, and an illegal turn is named", async ({ page }) => {
  await page.goto("./?level=<img src=x>&moves=a1,a1&utm_source=news");
  await expect(page.locator(".notices")).toContainText("level cannot be “<img src=x>”");
  await expect(page.locator(".notices")).toContainText("Turn 2, “a1”");
  await expect(page.locator(".notices")).not.toContainText("utm_source");
  await playFirstTurn(page);
});

test("two games on a page keep their own saves", async ({ page, embed }) => {
  await embed(["one", "two"].map((id) => `<div id="${id}">${game('opponent="human"')}</div>`).join(""));
  const [one, two] = [page.locator("#one"), page.locator("#two")];
  await junction(one, "a1").click();
  await junction(two, "g7").click();
  await junction(two, "d2").click();
  await page.reload();
  await expect.poll(() => turnsPlayed(one)).toEqual(["a1"]);
  await expect.poll(() => turnsPlayed(two)).toEqual(["g7", "d2"]);
});

test("a game takes none of the host's focus, keys, scroll, URL or title", async ({ page, embed }) => {
  const address = "?rules=sesotho&level=99#notes";
  await embed(
    `<input id="notes"><div style="height: 2000px"></div>${game('side="light" level="1"')}`,
    address,
  );
  await page.locator("#notes").focus();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(1);
  await page.keyboard.type("u n ? d2 p h");
  await expect(page.locator("#notes")).toHaveValue("u n ? d2 p h");
  await expect(page.locator("#notes")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBeLessThan(20);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(junction(page, "d4")).toHaveCount(0);
  await expect(page.locator(".notices")).not.toContainText("level");

  await page.locator("#notes").blur();
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);

  const entries = await page.evaluate(() => history.length);
  await page.locator('.junction[aria-label*="empty"]').first().click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(3);
  expect(page.url().endsWith(`host.html${address}`)).toBe(true);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expect(page).toHaveTitle("Our school");
});

test("the wheel over the board scrolls the host, and a dialog leaves the host usable", async ({
  page,
  embed,
}) => {
  await embed(`<input id="notes">${game()}<div style="height: 2000px"></div>`);
  await junction(page, "d2").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await tool(page, "New game").click();
  await page.locator("#notes").fill("still mine");
  await expect(page.locator("#notes")).toBeFocused();
});

test("a game in the host's form does not submit it", async ({ page, embed }) => {
  await embed(`<form action="sent.html">${game('opponent="human"')}</form>`);
  await junction(page, "a1").press("Enter");
  expect(await turnsPlayed(page)).toEqual(["a1"]);
  expect(page.url()).toContain("host.html");
});

test("a game that starts hidden is whole once it is shown", async ({ page, host }) => {
  const body = `${GAME_SCRIPT}<details><summary>Play</summary><div hidden>${game()}</div></details>`;
  await page.goto((await host({ files: { "index.html": hostPage(body) } })).url);
  await expect(prompt(page)).toHaveText(/Place a cow/);
  await page
    .locator("details > div")
    .first()
    .evaluate((box) => box.removeAttribute("hidden"));
  await page.getByText("Play", { exact: true }).first().click();
  await playFirstTurn(page);
});

for (const options of ['level="10" side="light"', "kiosk"]) {
  test(`a removed game (${options}) frees its worker, its timers and itself`, async ({ page, embed }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.clock.install();
    await page.addInitScript(() => {
      window.timersFired = 0;
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const schedule = window[name];
        window[name] = (run, ...rest) =>
          schedule(
            (...args) => {
              window.timersFired++;
              run(...args);
            },
            ...rest,
          );
      }
    });
    await embed(game(options));
    await expect.poll(() => page.workers().length).toBe(1);
    // Playwright keeps hold of what its locators found, so only a game made here can be seen to go.
    await page.evaluate(async (html) => {
      document.querySelector("morabaraba-game").remove();
      document.body.insertAdjacentHTML("beforeend", html);
      const second = document.querySelector("morabaraba-game");
      await new Promise((resolve) => second.addEventListener("morabaraba-ready", resolve));
      window.removed = new WeakRef(second);
    }, game(options));
    await page.clock.runFor(300);
    await page.evaluate(() => removed.deref().remove());
    await expect.poll(() => page.workers().length).toBe(0);
    const isCollected = async () => page.requestGC().then(() => page.evaluate(() => !removed.deref()));
    await expect.poll(isCollected).toBe(true);
    const fired = await page.evaluate("timersFired");
    expect(fired).toBeGreaterThan(0);
    await page.clock.fastForward("01:00:00");
    expect(await page.evaluate("timersFired")).toBe(fired);
  });
}

test("a game that is moved or put back plays on", async ({ page, embed }) => {
  await embed(`${game('storage="off"')}<section></section>`);
  await playFirstTurn(page);
  const turns = await turnsPlayed(page);
  await page.locator("morabaraba-game").evaluate(async (element) => {
    document.querySelector("section").append(element);
    await new Promise((resolve) => setTimeout(resolve));
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
  });
  await expect.poll(() => turnsPlayed(page)).toEqual(turns);
  await page.locator('.junction[aria-label*="empty"]').first().click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(4);
});
