import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { FrameLocator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { LANGUAGE_CODES } from "../../scripts/build/messages.ts";
import { axeFindings } from "../support/access.ts";
import { hostPage } from "../support/hosting.ts";
import { course, launch, learnerRecord } from "../support/lms.ts";
import { junction, openGame, SMALL_PHONE, tool, turnsPlayed } from "../support/play.ts";
import { keysStoredIn } from "../support/stored.ts";
import { download, pagesPrinted, withoutPrintDialog } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const TITLE = `Thabo's "herd" </script> <b>&amp; $& š`;

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function choose(page: Page): Promise<void> {
  await page.goto("teachers.html");
  await page.getByRole("radio", { name: /^Sesotho/ }).check();
  await page.getByRole("combobox", { name: "Computer" }).selectOption({ label: "3. Meerkat" });
  await page.getByRole("combobox", { name: "Your cows" }).selectOption("light");
  await page.getByText("More choices").click();
  await page.getByLabel("Your own title").fill(TITLE);
}

async function expectChosenGame(scope: Page | FrameLocator): Promise<void> {
  await expect(scope.getByText(TITLE, { exact: true })).toBeVisible();
  await expect(junction(scope, "d4")).toBeVisible();
  await expect(scope.getByText("Meerkat", { exact: true })).toBeVisible();
  await expect.poll(() => turnsPlayed(scope), "the computer opens").toHaveLength(1);
}

test("the game's menu leads to the page", async ({ page }) => {
  await openGame(page);
  await page.locator('[data-tool="menu"]').click();
  const [teachers] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "For teachers" }).click(),
  ]);
  await expect(teachers.getByRole("heading", { level: 1 })).toHaveText("Morabaraba for your class or museum");
});

test("the preview follows the choices, which survive a reload", async ({ page }) => {
  await choose(page);
  await expectChosenGame(page.frameLocator("iframe"));
  expect(await keysStoredIn(page)).toEqual([]);
  await expect(page).toHaveURL(/heading=/);
  await page.reload();
  await expect(page.getByRole("radio", { name: /^Sesotho/ })).toBeChecked();
  await expectChosenGame(page.frameLocator("iframe"));
});

test("a link names only the options that matter", async ({ page, baseURL }) => {
  await page.goto("teachers.html");
  const link = card(page, "A link").getByRole("textbox");
  await expect(link).toHaveValue(`${baseURL}index.html`);
  await page.getByText("More choices").click();
  await page.getByLabel("Kiosk").check();
  await page.getByLabel("Seconds without a touch").selectOption("120");
  await page.getByLabel("Table top").check();
  await expect(page.getByRole("radio", { name: "A friend here" })).toBeChecked();
  await expect(link).toHaveValue(`${baseURL}index.html?kiosk=on&idle=120&layout=tabletop`);
  await page.getByLabel("Kiosk").uncheck();
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(link).toHaveValue(`${baseURL}index.html?layout=tabletop&opponent=computer`);
  await page.getByRole("combobox", { name: "Clock" }).selectOption("5+3");
  await page.getByRole("combobox", { name: "Pieces" }).selectOption("stones");
  await expect(link).toHaveValue(/&clock=5%2B3&pieces=stones$/);
});

for (const way of ["In your website", "In your website, as a script"]) {
  test(`the snippet "${way}" is copied, and works on another site`, async ({ page, context, host }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await choose(page);
    await page.getByText("Code for your website").click();
    await card(page, way).getByRole("button", { name: "Copy" }).click();
    await expect(card(page, way).getByRole("status")).toHaveText("Copied.");
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto((await host({ root: "tests", files: { "index.html": hostPage(snippet) } })).url);
    await expectChosenGame(snippet.startsWith("<iframe") ? page.frameLocator("iframe") : page);
  });
}

test("the single file has the choices built in", async ({ page, context }) => {
  await choose(page);
  const path = await download(page, "Download the file");
  // The preview may still be loading, and would fail offline.
  await page.goto("about:blank");
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await expectChosenGame(page);
});

test("the SCORM package has the choices built in", async ({ page, host }) => {
  await choose(page);
  const zip = readFileSync(await download(page, "Download the package"));
  const title = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "application/xml").querySelector("item title")?.textContent,
    strFromU8(unzipSync(zip)["imsmanifest.xml"]),
  );
  expect(title).toBe(TITLE);
  await expectChosenGame(await launch(page, (await host(course(zip))).url));
  expect((await learnerRecord(page)).core.lesson_status).toBe("incomplete");
});

test("a download that fails, or is not the game, says so", async ({ page, host, allowError }) => {
  allowError(/404/);
  const site = await host({ files: { "morabaraba.html": hostPage("Log in"), "morabaraba-scorm.zip": null } });
  await page.goto(`${site.url}teachers.html`);
  for (const way of ["One file", "Moodle and other course sites"]) {
    await card(page, way).getByRole("button").click();
    await expect(card(page, way).getByRole("status")).toContainText("The download failed");
  }
});

test("the board and the longest rules print on one page each, in every language", async ({ page }) => {
  const longest = "sesotho,one-shot-per-cow=yes,placement-spends=no";
  await page.goto(`teachers.html#${new URLSearchParams({ rules: longest, heading: TITLE })}`);
  const printIn = async (lang: string) => {
    await page.locator(".choose").getByRole("combobox", { name: "Language" }).selectOption(lang);
    const sheet = page.locator(`.sheet.rules[lang="${lang}"]`);
    await expect(sheet.locator("h4")).toHaveCount(10);
    return { lang, height: await sheet.evaluate((element: HTMLElement) => element.offsetHeight) };
  };
  const sheets = [];
  for (const code of LANGUAGE_CODES) sheets.push(await printIn(code));
  const [tallest] = sheets.sort((one, other) => other.height - one.height);
  await printIn(tallest.lang);
  // Letter is shorter than A4, and the sheets have a fixed width.
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g), JSON.stringify(sheets)).toHaveLength(2);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the page is accessible and fits a small phone, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(SMALL_PHONE);
    await choose(page);
    await page.getByLabel("Kiosk").check();
    await page.getByText("Code for your website").click();
    expect(await axeFindings(page, { iframes: false })).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  });
}

test("a package can open on a lesson, and is complete when the lesson is", async ({ page, host }) => {
  await page.goto("teachers.html");
  await page.getByLabel("Start with").selectOption({ label: "Place a cow" });
  await expect(card(page, "Moodle and other course sites")).toContainText(
    "that is done: Lesson: Place a cow.",
  );
  const zip = readFileSync(await download(page, "Download the package"));
  const frame = await launch(page, (await host(course(zip))).url);
  await expect(frame.getByText("Place a cow", { exact: true }).first()).toBeVisible();
  expect((await learnerRecord(page)).core.lesson_status).toBe("incomplete");
  await junction(frame, "d2").click();
  await expect
    .poll(async () => (await learnerRecord(page)).core)
    .toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

test("the activities print on one page in the pupils' language, and then the board does again", async ({
  page,
}) => {
  await withoutPrintDialog(page);
  await page.goto("teachers.html#lang=zu");
  await expect(page.locator(".sheet.rules")).toHaveAttribute("lang", "zu");
  await page.getByRole("button", { name: "Classroom activities" }).click();
  await expect(page.locator("#morabaraba-paper h3").first()).toContainText("Imisebenzi yasekilasini");
  expect(await pagesPrinted(page)).toBe(1);
  expect(await pagesPrinted(page)).toBe(2);
});

test("from a memory stick, with no network, the page does every job", async ({ page, context }, info) => {
  const goTo = (name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
  copyFileSync("dist/morabaraba-teachers.html", info.outputPath("alone.html"));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("alone.html")).href);
  await expect(card(page, "A link"), "there is no site to link to").toHaveCount(0);
  const zip = unzipSync(readFileSync(await download(page, "Download the package")));
  expect(Object.keys(zip)).toContain("imsmanifest.xml");

  await goTo("Assignments");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 9");
  await expect(page.frameLocator("iframe").getByRole("dialog")).toContainText("Week 9");
  await page.getByText("Puzzles that you pick").click();
  await expect(page.locator(".puzzle-tiles canvas").first()).toBeVisible();
  const pupil = await context.newPage();
  await pupil.goto(pathToFileURL(await download(page, "Download the file")).href);
  await tool(pupil, "Start").click();
  await junction(pupil, "d2").click();
  await pupil.locator('.primary[data-tool="next"]').click();
  await tool(pupil, "Hand in").click();
  await pupil.getByLabel("Your name").fill("Ann Zulu");
  await pupil.keyboard.press("Enter");
  const submission = await pupil.getByRole("dialog").getByRole("textbox").inputValue();
  await pupil.close();

  await goTo("Class table");
  await page.getByLabel("A name and its code").fill(submission);
  await tool(page, "Add to the table").click();
  await download(page, "Spreadsheet (Excel)");
  await goTo("Tournament");
  await page.getByLabel("Class list").fill("Ann Zulu\nBen Smit\nCara Naidoo\nDan Molefe");
  await tool(page, "Add players: 4").click();
  await tool(page, "Pair round 1").click();
  await expect(page.locator(".boards li")).toHaveCount(2);
  await goTo("Museum");
  await page.getByLabel("Credit line").fill("Our museum");
  await expect(page.frameLocator("iframe").getByText("Our museum")).toBeVisible();
  expect(readFileSync(await download(page, "Download the file"), "utf8")).toContain("Our museum");

  await goTo("Class table");
  await page.getByRole("banner").getByRole("combobox").selectOption("af");
  await expect(page.getByRole("heading", { level: 1 })).not.toContainText("class");
  await expect(page.getByRole("row", { name: "Ann Zulu" })).toContainText("10%");
});

test("the site's own page, opened from disk, gives way to the one file", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/teachers.html").href}?place=class`, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Collect the codes" })).toBeVisible();
});
