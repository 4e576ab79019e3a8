import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { axeFindings } from "../support/access.ts";
import {
  announcements,
  clickTurns,
  fromMenu,
  junction,
  listenFor,
  menuEntries,
  note,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { listedGames, openEntry, pasteInBox, reload, startNewGame } from "../support/saves.ts";
import { test as base, expect } from "../support/test.ts";

/** Its checksum holds. */
const VERSION_3_CODE = "mb3fvtvrermptcp";

/** `friend` is a page on another device. */
const test = base.extend<{ friend: Page }>({
  friend: async ({ browser, baseURL }, use) => {
    const device = await browser.newContext({ baseURL });
    const errors: Error[] = [];
    device.on("weberror", (failure) => errors.push(failure.error()));
    await use(await device.newPage());
    await device.close();
    expect(errors).toEqual([]);
  },
});

/** Takes the link from the open dialog, as one who has copied it by hand. */
async function takeLink(page: Page): Promise<string> {
  const box = page.getByRole("textbox", { name: "Link" });
  const link = await box.inputValue();
  await box.dispatchEvent("copy");
  await page.keyboard.press("Escape");
  return link;
}

async function send(page: Page, turn?: string): Promise<string> {
  if (turn) await clickTurns(page, turn);
  await tool(page, "Send link").click();
  return takeLink(page);
}

async function follow(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await expect(page).not.toHaveURL(/#/);
}

async function invite(page: Page, ...choices: string[]): Promise<void> {
  // With no query, the friend's answer arrives as a change of fragment.
  await page.goto("./");
  await startNewGame(page, "A friend by link", ...choices);
}

test("two devices play by link, and a reload loses nothing", async ({ page, friend }) => {
  await invite(page, "Tournament");
  await clickTurns(page, "a1");
  await expect(prompt(page)).toHaveText("Now send the link to your friend.");
  await expect(announcements(page).last()).toContainText("Now send the link");
  await follow(friend, `${await send(page)}).`);
  await expect(prompt(page)).toHaveText("It is your friend's turn.");
  await expect(note(friend)).toContainText("Dark places a cow on a1.");
  await expect(friend.locator(".notice")).toContainText(
    "invites you to play. Rules: Tournament. Put three cows",
  );

  await clickTurns(friend, "g1");
  await reload(friend);
  const moves = await listenFor(page, "morabaraba-move");
  await follow(page, await send(friend));
  expect(await moves()).toEqual([{ move: "g1" }]);
  await follow(friend, await send(page, "a4"));
  await follow(page, await send(friend, "g4"));
  await follow(friend, await send(page, "a7xg1"));
  expect(await turnsPlayed(friend)).toEqual(["a1", "g1", "a4", "g4", "a7xg1"]);
  await expect(junction(friend, "a7")).toHaveAccessibleName("a7, dark cow, in a row");
  await expect(await listedGames(friend)).toHaveCount(1);
});

test("a turn is told with the advice to send the link", async ({ page }) => {
  await invite(page);
  await clickTurns(page, "a1");
  await expect(announcements(page).last()).toContainText("Now send the link");
});

test("a link leaves the game in progress in the list, and can invite the friend to begin", async ({
  page,
  friend,
  baseURL,
}) => {
  await friend.goto(baseURL);
  await startNewGame(friend, "A friend here");
  await junction(friend, "d2").click();
  await invite(page, "Light");
  await follow(friend, await send(page));
  await expect(prompt(friend)).toHaveText("Your turn. Place a cow.");
  await expect(friend.locator(".notice")).toContainText("Your other game is in “My games”.");
  await follow(page, await send(friend, "b2"));
  expect(await turnsPlayed(page)).toEqual(["b2"]);
  await openEntry((await listedGames(friend)).filter({ hasText: "A friend here" }));
  expect(await turnsPlayed(friend)).toEqual(["d2"]);
});

test("cut, altered, old and own links are pointed out", async ({ page, friend }) => {
  await invite(page);
  const first = await send(page, "a1");
  await follow(friend, first);
  await follow(page, await send(friend, "g1"));
  const second = await send(page, "a4");
  await follow(friend, second);

  const altered = second.slice(0, -4) + (second.at(-4) === "a" ? "b" : "a") + second.slice(-3);
  for (const [link, message] of [
    [second.slice(0, -3), "cut or changed"],
    [altered, "cut or changed"],
    [`./#${VERSION_3_CODE}`, "newer version"],
  ]) {
    await follow(friend, link);
    await expect(friend.locator(".notice")).toContainText(message);
    await tool(friend.locator(".notice"), "Close").click();
  }
  await follow(friend, first);
  await expect(note(friend)).toContainText("That link is old.");
  expect(await turnsPlayed(friend)).toEqual(["a1", "g1", "a4"]);

  await follow(page, second);
  await expect(page.getByRole("dialog")).toContainText("This is your own link.");
  expect(await axeFindings(page)).toEqual([]);
});

test("a link that contradicts the game is opened only on request, beside it", async ({ page, friend }) => {
  await invite(page);
  await clickTurns(page, "a1");
  await tool(page, "Send link").click();
  await follow(friend, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.keyboard.press("Escape");
  await tool(page, "Undo").click();
  await follow(friend, await send(page, "a7"));
  await expect(friend.getByRole("dialog")).toContainText("They differ from turn 1.");
  expect(await turnsPlayed(friend)).toEqual(["a1"]);
  await tool(friend, "Open the link").click();
  expect(await turnsPlayed(friend)).toEqual(["a7"]);
  await expect(await listedGames(friend)).toHaveCount(2);
});

test("a turn that was sent or received cannot be undone; draws and resigning travel", async ({
  page,
  friend,
}) => {
  await invite(page);
  await follow(friend, await send(page, "a1"));
  for (const player of [page, friend]) await expect(tool(player, "Undo")).toBeDisabled();
  await clickTurns(friend, "g1");
  await tool(friend, "Undo").click();
  await expect(tool(friend, "Undo")).toBeDisabled();

  await clickTurns(friend, "g4");
  await fromMenu(friend, "Offer a draw");
  await friend.locator('[data-tool="confirm"]').click();
  const offer = await takeLink(friend);
  await follow(page, offer);
  await expect(prompt(page)).toHaveText("Your friend offers a draw.");
  await tool(page, "Play on").click();
  await reload(page);
  await follow(page, offer);
  await expect(note(page)).toContainText("That link is old.");
  await follow(friend, await send(page, "a4"));
  await expect(note(friend)).not.toContainText("draw");

  await fromMenu(friend, "Offer a draw");
  await friend.locator('[data-tool="confirm"]').click();
  await expect(note(friend)).toHaveText("Play your turn. Your offer of a draw goes with it.");
  await follow(page, await send(friend, "d7"));
  await tool(page, "Agree to a draw").click();
  await follow(friend, await takeLink(page));
  await expect(prompt(friend)).toHaveText("It is a draw.");

  await tool(page, "Play again").click();
  await follow(friend, await send(page, "d2"));
  await fromMenu(friend, "Resign");
  await tool(friend, "Resign").click();
  await follow(page, await send(friend));
  await expect(prompt(page)).toHaveText("You win!");
});

test("on a small phone in Sesotho, a notice leaves the board in place and an offer is whole", async ({
  page,
  friend,
}) => {
  await invite(page);
  await clickTurns(page, "a1");
  await fromMenu(page, "Offer a draw");
  await page.locator('[data-tool="confirm"]').click();
  await friend.setViewportSize({ width: 360, height: 640 });
  await follow(friend, (await takeLink(page)).replace("#", "?lang=st#"));
  await expect(friend.locator('[data-tool="agree"]')).toBeVisible();
  await friend.waitForFunction(() => document.fonts.size > 0);
  const place = await friend.locator(".board").boundingBox();
  const hidden = (element) => element.scrollHeight - element.clientHeight;
  expect(await friend.locator(".status.near").evaluate(hidden)).toBe(0);
  await friend.locator('[data-tool="dismiss"]').click();
  expect(await friend.locator(".board").boundingBox()).toEqual(place);
});

test("an embed and the single file play through the paste box", async ({ page, friend, host }) => {
  const { url } = await host({
    files: { "p.html": '<script src="morabaraba.js"></script><morabaraba-game></morabaraba-game>' },
  });
  await friend.goto(pathToFileURL("dist/morabaraba.html").href);
  await page.goto(`${url}p.html`);
  await startNewGame(page, "A friend by link");
  await junction(page, "a1").click();
  const link = await send(page);
  await pasteInBox(friend, `Your turn!\n${link}!`);
  await expect(junction(friend, "a1")).toHaveAccessibleName(/dark cow/);
  const answer = await send(friend, "g1");
  expect(answer).toMatch(/^mb2\w+$/);

  await page.goto(`${url}p.html#${answer}`);
  await reload(page);
  await tool(page, "Paste link").click();
  expect(await turnsPlayed(page)).toEqual(["a1"]);
  await page.getByRole("dialog").getByRole("textbox").fill(answer);
  await tool(page, "Open").click();
  await expect(junction(page, "g1")).toHaveAccessibleName(/light cow/);
});

test("a link goes by the share sheet, else the clipboard, else is left selected", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await invite(page);
  await clickTurns(page, "a1");
  await page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  await tool(page, "Send link").click();
  const box = page.getByRole("textbox", { name: "Link" });
  const link = await box.inputValue();
  await tool(page, "QR code").click();
  await expect(page.getByRole("dialog")).toContainText("No other device could open this address.");
  await expect(prompt(page)).toHaveText("Now send the link to your friend.");
  await tool(page, "Share").click();
  await expect(prompt(page)).toHaveText("It is your friend's turn.");
  expect(await page.evaluate(() => window.shared)).toEqual({ url: link });

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tool(page, "Send link").click();
  await tool(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await tool(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("Please copy it yourself.");
  await expect(box).toBeFocused();
  expect(await box.evaluate((text) => text.selectionEnd - text.selectionStart)).toBe(link.length);
});

test("with links off there is only a code, and a kiosk ignores links", async ({ page }) => {
  await openGame(page, { links: "off" });
  await startNewGame(page, "A friend by link");
  const code = await send(page, "a1");
  expect(code).toMatch(/^mb2\w+$/);
  await tool(page, "Send link").click();
  await tool(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  await page.goto(`./?kiosk#${code}`);
  await expect(junction(page, "a1")).toBeAttached();
  await tool(page, "Touch to play").click();
  await tool(page, "New game").click();
  await expect(page.getByRole("radio", { name: /^A friend/ })).toHaveCount(1);
  await page.keyboard.press("Escape");
  expect((await menuEntries(page)).join()).not.toMatch(/My games|Open a game|Share/);
  expect(await turnsPlayed(page)).toEqual([]);
});
