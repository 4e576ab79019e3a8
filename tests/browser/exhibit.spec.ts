import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { axeFindings } from "../support/access.ts";
import { hostPage } from "../support/hosting.ts";
import {
  clickTurns,
  example,
  fromMenu,
  junction,
  listenFor,
  menuEntries,
  openGame,
  prompt,
  SMALL_PHONE,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { clearStored, keysStoredIn } from "../support/stored.ts";
import { download } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const wake = (page: Page) => tool(page, "Touch to play");

const boxesOf = (things: Locator) =>
  things.evaluateAll((all) =>
    all.map((one) => ({ name: one.ariaLabel ?? one.textContent, ...one.getBoundingClientRect().toJSON() })),
  );

async function slide(page: Page, from: Locator): Promise<void> {
  const { x, y, width, height } = await from.boundingBox();
  const at = (step: number) => [{ x: x + width / 2 + step * 15, y: y + height / 2 - step * 10 }];
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const step of [1, 2, 3])
    await devTools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function resign(page: Page, menu: Locator = tool(page, "Menu")): Promise<void> {
  await menu.click();
  await tool(page.getByRole("dialog"), "Resign").click();
  await page.locator('[data-tool="confirm"]').click();
}

async function openExhibit(page: Page, attributes: string): Promise<void> {
  const game = `<morabaraba-game page kiosk style="position: fixed; inset: 0; height: 100%" ${attributes}></morabaraba-game>`;
  const body = hostPage(`${game}<script src="morabaraba.js"></script>`);
  await page.route("**/exhibit.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("exhibit.html");
}

test("a curator makes an exhibit, which counts a visit and shows it to staff", async ({
  page,
  context,
}, info) => {
  await page.goto("teachers.html?place=museum#opponent=human");
  await page.getByLabel("Your own title").fill("Kraal & <Co>");
  await page.getByLabel("Credit line").fill('With thanks to "the Friends"');
  const notAPicture = { name: "logo.png", mimeType: "image/png", buffer: Buffer.from("words") };
  await page.getByLabel("Choose a logo").setInputFiles(notAPicture);
  await expect(page.getByText("logo.png could not be read as a picture")).toBeVisible();
  await page.getByLabel("Choose a logo").setInputFiles("dist/icon-512.png");
  await tool(page, "Sky").click();
  await page.getByLabel("Text", { exact: true }).fill("#202848");
  await expect(page.getByText("✗ Text")).toBeVisible();
  await tool(page, "Fix the contrast").click();
  await expect(page.getByText("These colours have enough contrast.")).toBeVisible();
  await tool(page, "Add a card").click();
  await page.keyboard.type("A stone board");
  await page.getByLabel("Its words").fill("<b>See</b> case 4.");
  await page.getByLabel("Choose a picture").setInputFiles("dist/icon-192.png");
  await tool(page, "Remove Card 1").click();
  await tool(page, "Undo").click();
  await page.getByLabel("Count visits").check();
  await tool(page, "Download the file").click();
  await expect(page.getByLabel("Staff PIN")).toBeFocused();
  await page.keyboard.type("0042");
  await expect(page.frameLocator("iframe").getByText("<b>See</b> case 4.")).toBeVisible();
  await expect(page.getByLabel("Staff PIN")).toBeFocused();
  await page.reload();
  const [file] = await Promise.all([page.waitForEvent("download"), tool(page, "Download the file").click()]);
  await file.saveAs(info.outputPath("morabaraba.html"));

  await clearStored(page);
  await page.reload();
  await page.getByLabel("Edit an earlier download").setInputFiles(info.outputPath("morabaraba.html"));
  await expect(page.getByLabel("Credit line")).toHaveValue('With thanks to "the Friends"');
  await page.close();

  const kiosk = await context.newPage();
  await kiosk.clock.install({ time: new Date(2027, 2, 1, 10) });
  await kiosk.goto(pathToFileURL(info.outputPath("morabaraba.html")).href);
  const title = kiosk.locator(".curtain h1");
  await expect(title).toHaveText("Kraal & <Co>");
  await expect(kiosk.getByRole("heading", { name: "A stone board" })).toBeVisible();
  await expect(kiosk.locator(".credit canvas")).toHaveJSProperty("width", 180);
  await expect(kiosk.locator(".game")).toHaveCSS("background-color", "rgb(20, 26, 60)");
  const [starts, ends] = [
    await listenFor(kiosk, "morabaraba-visit-start"),
    await listenFor(kiosk, "morabaraba-visit-end"),
  ];
  await wake(kiosk).click();
  const wall = await kiosk.locator(".table .board canvas").evaluate((canvas) => {
    const border = canvas.getContext("2d").getImageData(20, 4, canvas.width - 40, 1).data;
    return border.filter((blue, nth) => nth % 4 === 2 && blue < border[nth - 2]).length;
  });
  expect(wall, "pixels of the border that are still brown").toBe(0);
  await clickTurns(kiosk, "d2 d6");
  await kiosk.clock.fastForward(45_000);
  await resign(kiosk);
  await kiosk.clock.fastForward(60_000);
  await kiosk.clock.runFor(26_000);
  await expect(wake(kiosk)).toBeVisible();
  expect(await starts()).toEqual([null]);
  expect(await ends()).toEqual([{ games: 0, language: "en", seconds: expect.any(Number) }]);

  await kiosk.reload();
  await title.hover();
  await kiosk.mouse.down();
  await kiosk.clock.fastForward(3000);
  await kiosk.mouse.up();
  await kiosk.keyboard.type("1234\n");
  await expect(kiosk.getByText("That is not the PIN.")).toBeVisible();
  for (const key of ["0", "0", "4", "2", "Open"]) await tool(kiosk, key).click();
  await expect(kiosk.getByRole("row", { name: "2027-03-01 1 0 1 English 1" })).toBeVisible();
  expect(await axeFindings(kiosk)).toEqual([]);
  const csv = "date,visits,games,minutes,en\r\n2027-03-01,1,0,1,1\r\n";
  expect(readFileSync(await download(kiosk, "Export CSV"), "utf8")).toBe(csv);
  expect(readFileSync(await download(kiosk, "Spreadsheet (Excel)"), "utf8")).toBe(`sep=,\r\n${csv}`);
  expect(await keysStoredIn(kiosk)).toEqual(["device:exhibit-totals"]);
  await kiosk.clock.fastForward(60_000);
  await expect(kiosk.getByRole("dialog"), "staff walked away").toBeHidden();
  await wake(kiosk).click();
  await clickTurns(kiosk, "a1");
  expect(await turnsPlayed(kiosk)).toEqual(["a1"]);
});

test("the whole exhibit is there at the next visit and in its download, and its look goes to a website", async ({
  page,
  host,
}) => {
  const expectChosen = async () => {
    await expect(page.getByRole("radio", { name: /^Sesotho/ })).toBeChecked();
    await expect(page.getByRole("combobox", { name: "Computer" })).toHaveValue("3");
    await expect(page.getByLabel("Afrikaans", { exact: true })).not.toBeChecked();
  };
  await page.goto("teachers.html?place=museum");
  await tool(page, "Sky").click();
  await page.getByRole("radio", { name: /^Sesotho/ }).check();
  await page.getByRole("combobox", { name: "Computer" }).selectOption("3");
  await page.getByText("More choices").click();
  await page.getByLabel("Afrikaans", { exact: true }).uncheck();
  const file = await download(page, "Download the file");
  await page.goto("teachers.html?place=museum#rules=tournament");
  await expectChosen();
  await page.getByRole("radio", { name: /^Tournament/ }).check();
  await page.getByRole("combobox", { name: "Computer" }).selectOption("5");
  page.once("dialog", (question) => question.accept());
  await page.getByLabel("Edit an earlier download").setInputFiles(file);
  await expectChosen();

  await page.getByText("Code for your website").click();
  await page.setViewportSize(SMALL_PHONE);
  expect(await axeFindings(page, { iframes: false })).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  const snippets = await page.locator(".website textarea").evaluateAll((all) => all.map((one) => one.value));
  await page.goto((await host({ root: "tests", files: { "index.html": hostPage(snippets.join("")) } })).url);
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.locator(".game")).toHaveCSS("background-color", "rgb(20, 26, 60)");
    await expect(junction(scope, "d4")).toBeVisible();
  }
});

test("a dark logo shows on Night, and no long word leaves the screen", async ({ page }) => {
  const logo = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillRect(20, 20, 200, 60);
    return canvas.toDataURL();
  });
  const cards = [{ title: "Weltweit".repeat(7), text: "umlabalaba".repeat(32) }];
  const exhibit = JSON.stringify({ version: 1, logo, credit: "Freundeskreis".repeat(12), cards });
  const heading = "Heritage".repeat(10);
  for (const [layout, width, height] of [
    ["tabletop", 1920, 1080],
    ["upright", 1920, 1080],
    ["tabletop", 1080, 1920],
    ["upright", 1080, 1920],
  ] as const) {
    await page.setViewportSize({ width, height });
    await openExhibit(page, `theme="dark" layout="${layout}" heading="${heading}" exhibit='${exhibit}'`);
    await expect(page.locator(".curtain .credit canvas").first()).toHaveCSS(
      "background-color",
      "rgb(246, 234, 214)",
    );
    const outside = await page.locator(".curtain .wing :is(h1, h2, p, span)").evaluateAll((all) =>
      all.flatMap((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        const fits =
          one.scrollWidth <= one.clientWidth + 1 &&
          left >= 0 &&
          right <= innerWidth &&
          top >= 0 &&
          bottom <= innerHeight;
        return fits ? [] : one.outerHTML.slice(0, 30);
      }),
    );
    expect(outside, `${layout} at ${width}x${height}`).toEqual([]);
  }
});

test("five wrong PINs lock the pad for a minute, and Clear totals asks first", async ({ page }) => {
  await page.clock.install();
  const enter = async (pin: string) => {
    await expect(page.locator(".keypad")).toBeVisible();
    await page.keyboard.type(`${pin}\n`);
  };
  const openPad = async () => {
    await wake(page).focus();
    await page.keyboard.press("Alt+s");
  };
  const { turns } = example("tournament", "end: two-cows");
  const game = `rules="tournament" opponent="human" moves="${turns.slice(0, -1).join(" ")}"`;
  await openExhibit(page, `${game} idle="600" exhibit='{"version":1,"pin":"2468","counting":true}'`);
  await wake(page).click();
  await clickTurns(page, turns.slice(-1));
  await page.clock.fastForward(600_000);
  await page.clock.runFor(26_000);
  await openPad();
  for (const _ of Array(5)) await enter("1111");
  await page.keyboard.press("Escape");
  await page.clock.fastForward(30_000);
  await openPad();
  await enter("2468");
  await expect(page.getByText("Too many tries")).toBeVisible();
  await page.clock.fastForward(31_000);
  await enter("2468");
  const visits = page.getByRole("row", { name: /^All days 1 1 / });
  await expect(visits).toBeVisible();
  await tool(page, "Clear totals").click();
  await tool(page, "Cancel").click();
  await expect(visits).toBeVisible();
  await tool(page, "Clear totals").click();
  await page.locator('[data-tool="confirm"]').click();
  await expect(page.getByText("No visits have been counted.")).toBeVisible();
  await page.reload();
  await openPad();
  await enter("2468");
  await expect(page.getByText("No visits have been counted.")).toBeVisible();
});

test("a visitor reads the cards in their language, and the screen then forgets it", async ({ page }) => {
  await page.clock.install();
  await openGame(page, { kiosk: "" });
  const ends = await listenFor(page, "morabaraba-visit-end");
  const card = page.locator(".told h2");
  await expect(card).toHaveText("Why cows?");
  await page.clock.fastForward(20_000);
  await expect(card).toHaveText("Who plays?");
  await tool(page, "Can you always win?").click();
  await tool(page, "isiZulu").click();
  await page.clock.fastForward(40_000);
  await expect(card, "a card that was chosen stays").toHaveText("Ungawina njalo?");
  await page.clock.fastForward(30_000);
  await expect(card).toHaveText("Why cows?");
  expect(await ends()).toMatchObject([{ games: 0, language: "zu" }]);
  expect(await keysStoredIn(page)).toEqual([]);

  await wake(page).click();
  const entries = (await menuEntries(page)).join();
  expect(entries).toContain("About the game");
  expect(entries).not.toMatch(/Type|Analysis|picture/);
  await page.keyboard.press("Escape");
  await fromMenu(page, "About the game");
  await expect(page.getByRole("dialog").getByRole("article")).toHaveCount(5);
  await expect(tool(page, "Classroom activities")).toHaveCount(0);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a touch that slides wakes the kiosk and answers its warning, and does no more", async ({ page }) => {
    await page.clock.install();
    await openGame(page, { kiosk: "", opponent: "human" });
    await slide(page, page.locator(".told"));
    await expect(prompt(page)).toHaveText("Dark's turn. Place a cow.");
    for (const answer of [() => slide(page, junction(page, "a1")), () => tool(page, "Keep playing").tap()]) {
      await page.clock.fastForward(60_000);
      await expect(page.getByRole("alertdialog")).toBeVisible();
      await answer();
      await expect(page.getByRole("alertdialog")).toBeHidden();
      await expect(page.locator(".junction:focus-visible")).toHaveCount(0);
    }
    await junction(page, "g7").tap();
    await expect.poll(() => turnsPlayed(page)).toEqual(["g7"]);
  });
});

test("on a landscape table each player's buttons are on the screen, at their own edge", async ({ page }) => {
  await openGame(page, { kiosk: "", layout: "tabletop", lang: "tn", moves: "a1 b6 d1 d6 a7" });
  const sizes = [
    [1920, 1080],
    [1280, 720],
    [844, 390],
    [800, 480],
  ];
  for (const state of ["attract", "play"]) {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".game")).toHaveAttribute("style", new RegExp(`--height: ${height}px`));
      const boxes = await boxesOf(page.locator(`${state === "play" ? ".table" : ".curtain"} button:visible`));
      const outside = boxes.filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width + 1 || box.bottom > height + 1,
      );
      expect(outside, `${state} at ${width}x${height}`).toEqual([]);
      if (state === "attract") continue;
      const [near, far] = await boxesOf(page.locator('[data-tool="menu"]'));
      expect([near.top > height * 0.75, far.bottom < height * 0.25]).toEqual([true, true]);
    }
    if (state === "play") break;
    await page.locator(".wake").first().click();
    await junction(page, "f6").click();
  }
});

test("on a table each herd stands the right way up for its player", async ({ page }) => {
  const picture = (at: string) =>
    junction(page, at).evaluate((button) => {
      const canvas = button.parentElement.querySelector("canvas");
      const [x, y] = [button.style.left, button.style.top].map(Number.parseFloat);
      return canvas
        .getContext("2d")
        .getImageData(x - 20, y - 20, 40, 40)
        .data.join();
    });
  await openGame(page, { layout: "tabletop", moves: "a1 g7 d2" });
  await expect.poll(() => picture("g7")).toMatch(/,255,/);
  const [dark, light] = [await picture("a1"), await picture("g7")];
  await page.locator("morabaraba-game").evaluate((game) => game.setAttribute("side", "light"));
  await page.locator("morabaraba-game").evaluate((game) => game.setAttribute("opponent", "computer"));
  await expect.poll(() => picture("a1")).not.toBe(dark);
  expect(await picture("g7")).not.toBe(light);
});

test("on a totem all that is touched is in the lower part", async ({ page }) => {
  await page.setViewportSize({ width: 1080, height: 1920 });
  await openGame(page, { kiosk: "", opponent: "human" });
  const expectInReach = async (within: string) => {
    const boxes = await boxesOf(page.locator(`${within} button:visible`));
    expect(boxes.length).toBeGreaterThan(1);
    expect(boxes.filter(({ top, bottom }) => (top + bottom) / 2 < 1920 * 0.45)).toEqual([]);
  };
  await expect(wake(page)).toBeVisible();
  await expectInReach(".curtain");
  await wake(page).click();
  await expectInReach(".table");
  await tool(page, "New game").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectInReach(".dialog");
});
