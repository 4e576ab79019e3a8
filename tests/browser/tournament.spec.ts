import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { axeFindings } from "../support/access.ts";
import { place } from "../support/live.ts";
import { startLiveServer } from "../support/live-server.ts";
import { fromMenu, SMALL_PHONE } from "../support/play.ts";
import { refuseWrites, storedIn } from "../support/stored.ts";
import { download, pagesPrinted, withoutPrintDialog } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const DESK = "teachers.html?place=tournament";
const FIXTURE = "tests/fixtures/teachers/tournament-v2.json";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();
const standings = (page: Page) => page.locator(".table tbody th");

async function expectToFit(page: Page): Promise<void> {
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
}

async function enter(page: Page, list: string): Promise<void> {
  await page.getByLabel("Class list").fill(list);
  await press(page, /^Add players/);
}

const view = (page: Page, name: string) => page.locator(".views").getByRole("button", { name }).click();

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
  await page.getByRole("button", { name: "Pair round 1" }).dblclick();
  await expect(page.getByText("Results still to come: 2")).toBeVisible();
  await expect(page.getByText("For live play")).toBeVisible();
  await press(page, "Change the pairings");
  await page.getByLabel(/^Player/).selectOption({ label: "Thabo Dlamini" });
  await page.getByLabel("Swap with").selectOption({ label: "Lerato Mokoena" });
  await press(page, "Swap them");
  const rested = (await page.locator(".boards .light").first().textContent()).replace("Light: ", "");
  await page.getByLabel(/^Player/).selectOption({ label: rested });
  await press(page, "Give a bye");
  await expect(page.getByText(`No opponent this round, and one point: ${rested}`)).toBeVisible();
  await darkWinsAll(page);

  await page.reload();
  await view(page, "Players");
  await enter(page, "=1+1\n<b>Late</b>");
  await page.getByLabel("Thabo Dlamini is playing").uncheck();
  await press(page, "Pair round 2");
  await expect(page.locator(".boards li")).toHaveCount(3);
  await expect(page.locator(".boards")).not.toContainText("Thabo");
  await expect(page.locator(".boards")).toContainText("<b>Late</b>");
  await darkWinsAll(page);
  await expect(page.getByText("All the rounds have been played.")).toBeVisible();

  const loser = (await page.locator(".boards .light").first().textContent()).replace("Light: ", "");
  await page.getByLabel("Board 1: Result").selectOption("light");
  await view(page, "Standings");
  await expect(standings(page).first()).toHaveText(loser);
  await expect(page.getByRole("rowheader", { name: "Thabo Dlamini (withdrawn)" })).toBeVisible();
  const csv = readFileSync(await download(page, "CSV"), "utf8");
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
  const picker = page.locator(".list-bar [type=file]");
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
  await page.locator(".list-bar [type=file]").setInputFiles(FIXTURE);
  await expect(page.locator(".boards li")).toHaveCount(2);
  await page.setViewportSize(SMALL_PHONE);
  for (const name of ["Players", "Round", "Standings"]) {
    await view(page, name);
    await expectToFit(page);
  }
  await expect(standings(page)).toHaveCount(5);
});

test("two tabs keep all 64 results though storage is full for a while, and the warning is in view", async ({
  page,
  context,
}) => {
  await page.goto(DESK);
  await enter(page, Array.from({ length: 128 }, (_, index) => `Nomvula Khumalo ${index}`).join("\n"));
  await press(page, "Pair round 1");
  const other = await context.newPage();
  await other.goto(DESK);
  await expect(other.locator(".boards li")).toHaveCount(64);
  const enterBoards = (from: number, to: number) =>
    Promise.all(
      [page, other].map((tab, parity) =>
        tab.locator(".boards .dark").evaluateAll(
          (names, [from, to, parity]) => {
            for (let at = from + parity; at < to; at += 2) names[at].click();
          },
          [from, to, parity],
        ),
      ),
    );
  await enterBoards(0, 32);
  await refuseWrites(other);
  await other.locator(".boards li").last().scrollIntoViewIfNeeded();
  await enterBoards(32, 48);
  await expect(other.locator(".storage-problem")).toBeInViewport({ ratio: 1 });
  await refuseWrites(other, false);
  await enterBoards(48, 64);
  for (const tab of [page, other]) await expect(tab.locator('.boards [aria-pressed="true"]')).toHaveCount(64);
  await expect(other.locator(".storage-problem")).toBeEmpty();
  const stored = Object.entries(await storedIn(page)).find(([key]) =>
    key.startsWith("device:tournament:"),
  )[1];
  expect(stored.match(/"result":"dark"/g)).toHaveLength(64);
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

test("with a live server pupils join by one code, see their tournament, and no result is false", async ({
  page,
  browser,
  ownHosts,
}) => {
  test.slow();
  const server = await startLiveServer();
  ownHosts.push(server);
  const questions: string[] = [];
  let agrees = true;
  page.on(
    "dialog",
    (dialog) => questions.push(dialog.message()) && (agrees ? dialog.accept() : dialog.dismiss()),
  );
  await page.goto(server.url + DESK);
  await enter(page, "Ann Zulu\nBen\nCara\nDan");
  await expect(page.getByText("some will meet twice")).toBeVisible();
  await page.getByRole("combobox", { name: "Rounds" }).selectOption("1");
  await press(page, "Pair round 1");
  const board = page.locator(".boards li").first();
  const [dark, light] = (await board.getByRole("button").allTextContents()).map(
    (text) => text.split(": ")[1],
  );
  await expect(page.getByLabel("Clock")).toHaveValue("5+3");
  await page.getByLabel("Show the players' names").check();
  await press(page, "Let pupils join");
  const query = `?join=${(await page.locator(".invitation b").innerText()).replace(" ", "")}`;
  const url = server.url + query;
  await expect(page.locator(".invitation")).toContainText("No other device could open this address.");
  const json = { open: true, networks: [], chosen: "192.0.2.7", url: "http://192.0.2.7:8080/" };
  await page.route("**/networks", (route) => route.fulfill({ json }));
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(page.locator(".invitation a")).toHaveText(json.url + query);
  await expect(page.locator(".invitation .qr")).toBeVisible();
  const join = async (pupil: Page, name: string) => {
    await pupil.goto(url);
    await pupil.getByLabel("Your name").fill(name);
    await pupil.getByRole("button", { name: "Join", exact: true }).dblclick();
  };
  const phones = [await browser.newContext({ viewport: SMALL_PHONE }), await browser.newContext()];
  const [first, second] = await Promise.all(phones.map((phone) => phone.newPage()));

  await join(first, "Tpyo");
  await expect(first.getByRole("dialog")).toContainText("Wait for your teacher to confirm");
  await press(first, "Correct your name");
  await first.getByLabel("Your name").fill(dark.toUpperCase());
  await first.keyboard.press("Enter");
  await expect(first.getByRole("dialog")).toContainText(
    `Round 1, board 1. Opponent: ${light}. Your cows: Dark.`,
  );
  await join(second, dark);
  await expect(page.getByText(`${dark} has already joined on another device.`)).toBeVisible();
  await press(page, "Choose a player");
  await page.locator(".devices select").selectOption({ label: light });
  await press(page, `This is ${light}`);

  await expect(board).toHaveAttribute("data-state", "playing");
  const picture = () => board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const [pupil, at] of [
    [first, "d2"],
    [second, "a7"],
    [first, "g4"],
  ] as const) {
    const before = await picture();
    await place(pupil, at);
    await expect.poll(picture).not.toBe(before);
  }
  await page.getByLabel("Clock").selectOption("10+5");
  await expect(page.getByText("The change is for the next round.")).toBeVisible();
  agrees = false;
  await press(page, "Take the round back");
  await press(page, "Delete");
  await page.getByLabel("Board 1: Result").selectOption("draw");
  await expect(page.getByLabel("Board 1: Result")).toHaveValue("");
  agrees = true;
  await board.locator(".dark").click();
  expect(questions.map((question) => question.split(".")[0])).toEqual([
    ...Array(2).fill("This stops a game on screens"),
    ...Array(2).fill("The game on screens has not ended"),
  ]);
  await expect(board).toHaveAttribute("data-state", "overruled");
  await expect(first.getByText("Your teacher has already entered your score: 1.").first()).toBeVisible();

  await page.goto("about:blank");
  await fromMenu(first, "Resign");
  await first.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.goto(server.url + DESK);
  await expect(board).toContainText("The game ended 0–1, which is not the result entered.");
  await page.setViewportSize(SMALL_PHONE);
  await expectToFit(page);
  await press(page, "Use the game's result");
  await page.getByLabel("Board 2: Result").selectOption("draw");
  await expect(second.getByRole("dialog")).toContainText("The tournament is over. Your place: 1 of 4.");
  await expect(second.getByRole("dialog").locator("[aria-current]")).toHaveText(`1${light}1`);
  await expectToFit(first);
  expect(readFileSync(await download(page, "Save as a file"), "utf8")).not.toContain("secret");

  // Whoever has the phone next is asked for their own name, and so is a pupil who was removed.
  await press(first, "Leave the tournament");
  await first.locator('[data-tool="confirm"]').click();
  await join(first, "Next child");
  await press(page, "Remove Next child");
  await expect(first.getByText("Your teacher has taken you out").first()).toBeVisible();
  await join(first, "Back again");
  await expect(page.locator(".devices")).toContainText("Back again");
  await press(page, "Stop using screens");
  await expect(first.getByText("Your teacher has stopped").first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Let pupils join" })).toBeVisible();
  await Promise.all([...phones.map((phone) => phone.close()), page.goto("about:blank")]);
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
