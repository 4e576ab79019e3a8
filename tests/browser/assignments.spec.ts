import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { axeFindings } from "../support/access.ts";
import { playFirstTurn } from "../support/hosting.ts";
import { startLiveServer } from "../support/live-server.ts";
import {
  clickTurns,
  example,
  fromMenu,
  junction,
  listenFor,
  note,
  openGame,
  SMALL_PHONE,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { keysStoredIn } from "../support/stored.ts";
import { download, pagesPrinted, withoutPrintDialog } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const command = (page: Page, id: string) => page.locator(`[data-tool="${id}"]:visible`).last();
const dialog = (page: Page) => page.getByRole("dialog");

async function placeACow(page: Page): Promise<void> {
  await expect(page.getByRole("heading", { name: "Place a cow" })).toBeVisible();
  await junction(page, "d2").click();
  await expect(command(page, "next")).not.toHaveAttribute("aria-disabled");
}

async function expectAccessible(page: Page): Promise<void> {
  expect(await axeFindings(page, { iframes: false })).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
}

test("an assignment goes out as a link, and comes back typed, photographed and by camera", async ({
  page,
  context,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("teachers.html?place=assignment");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await expect(page.frameLocator("iframe").getByRole("dialog")).toContainText("Week 3");
  await expect(page.getByRole("textbox", { name: "Title" })).toBeFocused();
  for (const name of ["Make a row", "Safe cows", "Slide", "Win"])
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await page.getByLabel("Opponent to play").selectOption("");
  await page.getByLabel("Any puzzles").selectOption("2");
  await page.getByText("Puzzles that you pick").click();
  await page.locator(".puzzle-tiles input").first().check();
  await expect(page.getByText("Steps: 5.")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "A link" }).inputValue();
  await page.getByRole("link", { name: "Class table" }).first().click();

  const pupil = await context.newPage();
  await pupil.setViewportSize(SMALL_PHONE);
  await pupil.goto(link);
  await expect(dialog(pupil).locator(".checklist button")).toHaveText([
    "Lesson: Place a cow",
    "Lesson: Block",
    "Puzzle 1",
    "Solve puzzles: 20/2",
  ]);
  await tool(pupil, "Start").click();
  await placeACow(pupil);
  await command(pupil, "next").click();
  await expect(dialog(pupil)).toContainText("Done: 1 of 5");
  await pupil.goto(link);
  await expect(dialog(pupil)).toContainText("Done: 1 of 5");
  await expectAccessible(pupil);
  const handIn = async (name: string) => {
    await tool(pupil, "Hand in").click();
    await pupil.getByLabel("Your name").fill(name);
    await pupil.keyboard.press("Enter");
    const submission = await dialog(pupil).getByRole("textbox").inputValue();
    const photo = await dialog(pupil).getByRole("img", { name: "QR code" }).screenshot();
    await pupil.keyboard.press("Escape");
    await command(pupil, "assignment").click();
    return { submission, photo };
  };
  const [typed, photographed, filmed] = [
    await handIn("=Thabo"),
    await handIn("Zoë Botha"),
    await handIn("Lerato"),
  ];
  await pupil.close();

  const mistyped = filmed.submission.replace("Lerato", "Lerata");
  await page.getByLabel("A name and its code").fill(`${typed.submission}\n${mistyped}`);
  await tool(page, "Add to the table").click();
  await expect(page.getByText("do not fit together")).toBeVisible();
  await expect(page.getByLabel("A name and its code")).toHaveValue(mistyped);
  await page
    .locator('[accept="image/*"]')
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: photographed.photo });
  await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 360 });
      setInterval(() => canvas.getContext("2d").drawImage(picture, 90, 40, 280, 280), 100);
      navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    },
    [...filmed.photo],
  );
  await tool(page, "Scan").click();
  await expect(page.locator("tbody th")).toHaveText(["=Thabo", "Lerato", "Zoë Botha"]);
  await page.reload();
  expect(readFileSync(await download(page, "CSV"), "utf8")).toContain(`\r\n"'=Thabo",20,1,0,0,0\r\n`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Assignments" }).click();
  await expect(page.getByRole("textbox", { name: "Title" })).toBeDisabled();
  await expectAccessible(page);
});

test("the single file carries the assignment, and the lesson plan takes one page", async ({ page }) => {
  await withoutPrintDialog(page);
  await page.goto("teachers.html?place=assignment&lang=nso");
  await page.locator(".paper .primary").click();
  await expect(page.locator(".printout td")).toHaveText(["0–5", "5–10", "10–25", "25–40", "40–45"]);
  expect(await pagesPrinted(page)).toBe(1);
  await page.goto(pathToFileURL(await download(page, "Laolla faele")).href);
  await expect(dialog(page)).toContainText("Done: 0 of 10");
});

test("an assignment's link and codes lead to the server's network address, or say that none can", async ({
  page,
  allowError,
}) => {
  const server = await startLiveServer();
  allowError(new RegExp(server.url));
  try {
    const codes = page.locator("main .qr:visible");
    await page.goto(`${server.url}teachers.html?place=assignment`);
    await expect(page.locator(".share-picture p")).toBeVisible();
    await expect(codes).toHaveCount(0);
    const networks = [{ name: "Wi-Fi", address: "192.0.2.7" }];
    const json = { open: true, networks, chosen: "192.0.2.7", url: "http://192.0.2.7:8080/" };
    await page.context().route("**/networks", (route) => route.fulfill({ json }));
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(page.getByRole("textbox", { name: "A link" })).toHaveValue(
      /^http:..192.0.2.7:8080.index.html.assignment=/,
    );
    await expect(codes, "on the card and on the lesson plan").toHaveCount(2);
    await tool(page, "Projector").click();
    await expect(dialog(page).getByRole("img", { name: "QR code" })).toBeVisible();
    await page.goto("about:blank");
  } finally {
    await server.close();
  }
});

test("a puzzle counts when it is solved, and not when its solution is shown", async ({ page }) => {
  await openGame(page, { assignment: "puzzles-1" });
  const steps = await listenFor(page, "morabaraba-assignment");
  await tool(page, "Solution").click();
  await tool(page, "Start again").click();
  expect(await steps()).not.toContainEqual({ done: 1, total: 1 });
  let last = "";
  for (const _ of ["the cow", "its shot"]) {
    await command(page, "hint").click();
    await expect(note(page)).toHaveText(new RegExp(`Look at (?!${last}\\.)`));
    last = /[a-g]\d/.exec(await note(page).textContent())[0];
    await junction(page, last).click();
  }
  await expect.poll(steps).toContainEqual({ done: 1, total: 1 });
  await command(page, "next").click();
  await expect(dialog(page)).toContainText("You have done it all.");
});

test("on a shared tablet the work is the child's who says so, and is asked about again after a hand-in", async ({
  page,
}) => {
  const choose = (name: string) => dialog(page).getByRole("button", { name }).click();
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page);
  for (const name of ["Lebo", "Sipho"]) {
    await fromMenu(page, "Players");
    await tool(page, "New player").click();
    await page.getByLabel("A nickname").fill(name);
    await page.keyboard.press("Enter");
    await expect(page.locator(".seat .profile")).toHaveText(name);
  }
  await page.goto("./?assignment=place+row");
  await expect(dialog(page)).toContainText("Who is playing?");
  await choose("Lebo");
  await expect(dialog(page)).toContainText("This is the work of Lebo.Done: 0 of 2");
  await command(page, "go-on").click();
  await placeACow(page);
  await command(page, "next").click();
  await tool(page, "Hand in").click();
  await expect(dialog(page)).toContainText("This is the work of Lebo.");
  await page.getByLabel("Your name").fill("Lebo Mokoena");
  await page.keyboard.press("Enter");
  await expect(page.locator(".submission")).toBeVisible();
  await expect(dialog(page)).toContainText("This is the work of Lebo.");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await command(page, "back").click();
  await tool(page, "Who is playing?").click();
  await choose("Sipho");
  await expect(dialog(page)).toContainText("This is the work of Sipho.Done: 0 of 2");

  // A child who waves the question away is asked again when there is work to credit.
  await page.goto("./?assignment=place+row&lesson=place");
  await expect(dialog(page)).toContainText("Who is playing?");
  await page.keyboard.press("Escape");
  await junction(page, "d2").click();
  await choose("Player 1");
  await command(page, "assignment").click();
  await expect(dialog(page)).toContainText("This is the work of Player 1.Done: 1 of 2");
  await tool(page, "Players").click();
  await choose("Sipho");
  await expect(dialog(page)).toContainText("This is the work of Sipho.Done: 0 of 2");
});

test("with hints off nothing gives an answer away, and a game from moves earns nothing", async ({ page }) => {
  const { turns, outcome } = example("tournament", "end: two-cows");
  const terms = { assignment: "puzzles-1 beat-1", rules: "tournament", side: outcome.winner, hints: "off" };
  const moves = turns.slice(0, -1).join(" ");
  await openGame(page, { ...terms, moves });
  await page.reload();
  await tool(dialog(page), "Close").click();
  await clickTurns(page, turns.slice(-1));
  await expect(page.locator(".prompt")).toContainText("You win");
  await expect(command(page, "assignment")).toHaveText("Assignment: 0 of 2 done");
  await expect(command(page, "review")).toHaveCount(0);
  await fromMenu(page, "Analysis board");
  await command(page, "previous").click();
  await expect(page.locator(".study")).not.toHaveClass(/advising/);
  await command(page, "back").click();

  await command(page, "assignment").click();
  await tool(page, "Start").click();
  await expect(command(page, "puzzles")).toBeVisible();
  await tool(page, "Menu").click();
  await expect(
    page.locator('[data-tool="solution"], [data-tool="hint"], [data-tool="puzzle-link"]'),
  ).toHaveCount(0);
  await command(page, "share").click();
  await expect(page.locator(".postcard")).toBeVisible();
  await expect(page.locator('.share-link, [data-tool="copy"]')).toHaveCount(0);
  await page.keyboard.press("Escape");
  await command(page, "puzzles").click();
  await tool(page, "Hold a draw").click();
  await expect(page.locator(".prompt")).toContainText("holds the draw");
  await expect(page.locator('[data-tool="solution"], [data-tool="hint"]')).toHaveCount(0);
  await command(page, "back").click();

  await command(page, "assignment").click();
  await dialog(page).getByRole("button", { name: "Win a game" }).click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(1);
  await junction(page, (await turnsPlayed(page)).includes("a1") ? "g7" : "a1").click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(3);
  const played = await turnsPlayed(page);
  await openGame(page, { rules: terms.rules, side: terms.side, moves });
  expect((await turnsPlayed(page)).slice(0, 2), "the same game, outside the assignment").toEqual(
    played.slice(0, 2),
  );
  await expect(command(page, "hint")).toHaveCount(0);

  await page.goto("./?assignment=beat-1+row&moves=a1,d2,g7,b4,c5,f6,d7,a7,g4,g1");
  await expect(note(page)).toHaveText("This game does not count for your assignment.");
});

test("a wrong assignment is named, and the game goes on", async ({ page }) => {
  await openGame(page, { assignment: "place plase" });
  await expect(page.getByRole("alert").filter({ hasText: "“plase”" })).toBeVisible();
  await playFirstTurn(page);
});

test("each profile has its own progress and games, and what was there is the first", async ({ page }) => {
  const score = () => page.locator("morabaraba-game").evaluate((game) => game.score());
  await openGame(page, { lesson: "place" });
  await placeACow(page);
  await openGame(page);
  await playFirstTurn(page);
  await expect(page.locator(".seat .profile")).toHaveCount(0);
  await fromMenu(page, "Players");
  await tool(page, "New player").click();
  await page.getByLabel("A nickname").fill("<b>Lebo");
  await page.keyboard.press("Enter");
  await expect(page.locator(".seat .profile")).toHaveText("<b>Lebo");
  expect([await score(), await turnsPlayed(page)]).toEqual([0, []]);
  await junction(page, "a1").click();
  await page.reload();
  await expect(page.locator(".seat .profile")).toHaveText("<b>Lebo");
  expect((await turnsPlayed(page))[0]).toBe("a1");

  await page.locator(".seat .profile").click();
  await tool(page, "Your cow and name").click();
  await tool(page, "Remove player").click();
  await expect(dialog(page)).toContainText("with all their progress");
  await tool(page, "Remove player").click();
  await tool(page, "Player 1").click();
  expect([await score(), (await turnsPlayed(page))[0]]).toEqual([4, "d2"]);
  await expect.poll(async () => (await keysStoredIn(page)).filter((key) => /^@\w/.test(key))).toEqual([]);
});

test("profiles of version 1 open", async ({ page }) => {
  const stored = ["profiles", "player"].map((name) => [
    name,
    readFileSync(`tests/fixtures/stored/${name}-v1.json`, "utf8"),
  ]);
  await page.addInitScript(
    (all) => all.map(([name, text]) => localStorage.setItem(`morabaraba:${name}`, text)),
    stored,
  );
  await openGame(page);
  await expect(page.locator(".seat .profile")).toHaveText("Lebo");
});
