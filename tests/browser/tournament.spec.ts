import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { startLiveServer } from "../support/live-server.ts";
import { fromMenu, junction, SMALL_PHONE } from "../support/play.ts";
import { download, pagesPrinted, withoutPrintDialog } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const DESK = "teachers.html?place=tournament";
const FIXTURE = "tests/fixtures/teachers/tournament-v1.json";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();
const standings = (page: Page) => page.locator(".table tbody th");

async function enter(page: Page, list: string): Promise<void> {
  await page.getByLabel("Class list").fill(list);
  await press(page, /^Add players/);
}

async function darkWinsAll(page: Page): Promise<void> {
  for (const name of await page.locator(".boards .dark").all()) await name.click();
}

test("a tournament runs from a pasted list to its certificates, and outlasts a reload", async ({ page }) => {
  await withoutPrintDialog(page);
  await page.goto("teachers.html");
  await page.getByRole("link", { name: "Tournament" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("Grade 6 cup");
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("2");
  await enter(page, readFileSync("tests/fixtures/teachers/class-list.csv", "utf8").replaceAll(",", "\t"));
  await press(page, "Pair round 1");
  await expect(page.getByText("No opponent this round")).toBeVisible();
  await darkWinsAll(page);

  await page.reload();
  await enter(page, "=1+1\n<b>Late</b>");
  await page.getByText("Playing: 7 of 7").click();
  await page.getByLabel("Thabo Dlamini is playing").uncheck();
  await press(page, "Pair round 2");
  await expect(page.locator(".boards li")).toHaveCount(3);
  await expect(page.locator(".boards")).not.toContainText("Thabo");
  await expect(page.locator(".boards")).toContainText("<b>Late</b>");
  await darkWinsAll(page);
  await expect(page.getByText("All the rounds have been played.")).toBeVisible();

  const loser = (await page.locator(".boards .light").first().textContent()).replace("Light: ", "");
  await page.getByLabel("Board 1: Result").selectOption("light");
  await expect(standings(page).first()).toHaveText(loser);
  const csv = readFileSync(await download(page, "Spreadsheet"), "utf8");
  expect(csv).toContain(`\r\n1,${loser},2,`);
  expect(csv).toContain(`,"'=1+1",`);
  await press(page, "Certificates");
  const certificates = await page.locator(".certificate").count();
  expect(certificates).toBeGreaterThanOrEqual(6);
  expect(await pagesPrinted(page)).toBe(certificates);
  await press(page, "Print");
  expect(await pagesPrinted(page)).toBe(1);
});

test("a file opens beside what is there, a bad one changes nothing, and a second tab follows", async ({
  page,
  context,
}) => {
  await page.goto(DESK);
  await enter(page, "Ann\nBen");
  const picker = page.locator("input[type=file]");
  await picker.setInputFiles("tests/fixtures/teachers/class-list.csv");
  await expect(page.getByText("class-list.csv is damaged")).toBeVisible();
  await picker.setInputFiles(FIXTURE);
  await expect(page.getByLabel("Your tournaments").locator("option")).toHaveText([
    "Without a title",
    "Grade 6 cup",
  ]);
  expect(readFileSync(await download(page, "Save as a file"), "utf8")).toBe(
    readFileSync(FIXTURE, "utf8").trim(),
  );

  const wall = await context.newPage();
  await wall.goto(DESK);
  await press(wall, "Projector");
  await page.getByLabel("Board 2: Result").selectOption("draw");
  await expect(wall.getByRole("dialog").getByRole("row").last()).toHaveText("2Zoë½–½Lerato");
});

test("128 players fit a projector in type of 18 pixels or more, and the desk fits a small phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.addInitScript(() => Object.assign(Element.prototype, { requestFullscreen: undefined }));
  await page.goto(DESK);
  const names = Array.from({ length: 129 }, (_, index) => `Nomvula Khumalo ${index}`);
  await page.getByLabel("Class list").fill(names.join("\n"));
  await expect(page.getByText("at most 128 players")).toBeVisible();
  await enter(page, names.slice(1).join("\n"));
  await press(page, "Pair round 1");
  await press(page, "Projector");
  for (const [rows, next] of [
    [64, "Standings"],
    [128, "Close"],
  ] as const) {
    await expect(page.locator(".tables tbody tr")).toHaveCount(rows);
    await expect(page.locator(".tables tbody tr").last()).toBeInViewport({ ratio: 0.9 });
    const size = await page.locator(".tables").evaluate((tables) => getComputedStyle(tables).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(18);
    await page.getByRole("dialog").getByRole("button", { name: next }).click();
  }
  await page.locator("input[type=file]").setInputFiles(FIXTURE);
  await expect(standings(page)).toHaveCount(5);
  await page.setViewportSize(SMALL_PHONE);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
});

test("typing a long title changes the address seldom, and the link keeps up", async ({ page }) => {
  await page.clock.install();
  await page.goto("teachers.html");
  await page.getByText("More choices").click();
  await page.clock.pauseAt(Date.now() + 600_000);
  const changes = await page.getByLabel("Your own title").evaluate((input: HTMLInputElement) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...all) => replace(...all) ?? count++;
    for (let key = 1; key <= 120; key++) {
      input.value = `Class ${key}`;
      input.dispatchEvent(new Event("input"));
    }
    return count;
  });
  expect(changes).toBe(1);
  await expect(page.getByRole("textbox", { name: "A link" })).toHaveValue(/heading=Class\+120$/);
  await page.clock.runFor(500);
  await expect(page).toHaveURL(/#heading=Class\+120$/);
});

test("the places open on a host that sends scripts as plain text", async ({ page, host, allowError }) => {
  allowError(/MIME type/);
  const site = await host({
    headers: (path) => (path.endsWith(".js") ? { "Content-Type": "text/plain" } : {}),
  });
  await page.goto(site.url + DESK);
  await expect(page.getByLabel("Class list")).toBeVisible();
});

test("with a live server pupils join by one code, are sent to their boards, and the result comes in", async ({
  page,
  browser,
  ownHosts,
}) => {
  const server = await startLiveServer();
  ownHosts.push(server);
  await page.goto(server.url + DESK);
  await enter(page, "Ann Zulu\nBen\nCara\nDan");
  await press(page, "Pair round 1");
  const [dark, light] = (await page.locator(".boards li").first().getByRole("button").allTextContents()).map(
    (text) => text.split(": ")[1],
  );
  await expect(page.getByText("some will meet twice")).toBeVisible();
  await press(page, "Let pupils join");
  const [card, rounds] = await Promise.all(
    [".hall", ".boards"].map((part) => page.locator(part).boundingBox()),
  );
  expect(rounds.width).toBe(card.width);
  const url = await page.locator(".hall .invitation a").getAttribute("href");
  const pupils: Page[] = [];
  for (const name of [dark.toUpperCase(), "Someone"]) {
    const pupil = await (await browser.newContext()).newPage();
    pupils.push(pupil);
    await pupil.goto(url);
    await pupil.getByLabel("Your name").fill(name);
    await pupil.keyboard.press("Enter");
  }
  await page.getByRole("combobox", { name: "Someone" }).selectOption({ label: light });
  await expect(page.locator(".live-board")).toHaveText([`Board 1 ${dark}${light}`]);
  await expect(pupils[0].getByText("Your turn. Place a cow.").first()).toBeVisible();
  await junction(pupils[0], "d2").click();
  await expect(page.locator(".live-board canvas")).toHaveAttribute("data-key", / 1$/);

  await page.goto("about:blank");
  await fromMenu(pupils[0], "Resign");
  await pupils[0].getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.goto(server.url + DESK);
  await expect(page.getByLabel("Board 1: Result")).toHaveValue("light");
  await page.getByLabel("Board 2: Result").selectOption("light");
  expect(readFileSync(await download(page, "Save as a file"), "utf8")).not.toContain("secret");
  await Promise.all(pupils.map((pupil) => pupil.context().close()));
  await page.goto("about:blank");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the places that were never opened still open", async ({ page, context }) => {
    await page.goto(`${DESK}&lang=zu`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const keptFiles = () =>
      page.evaluate(async () => {
        const kept = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return kept
          .flat()
          .map(({ url }) => url)
          .join();
      });
    await expect.poll(keptFiles).toMatch(/language-zu\.teachers/);
    await context.setOffline(true);
    await page.goto("teachers.html?place=class&lang=zu");
    await expect(page.getByRole("heading", { name: "Qoqa amakhodi" })).toBeVisible();
  });
});
