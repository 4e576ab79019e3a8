import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Locator, type Page } from "@playwright/test";
import { buildLiveServer, LIVE_SERVER } from "./build/live-server.ts";
import { chromiumLaunchOptions, setUpChromium } from "./setup/chromium.ts";
import { Failure } from "./shell.ts";

const ADDRESS = "http://127.0.0.1:8080/";
const WIDTH = 720;
const MARGIN = 6;
const PUPILS = ["Thabo", "Lerato", "Sipho", "Naledi", "Ayanda", "Karabo", "Zanele", "Pieter"].flatMap(
  (name) => ["Dlamini", "Mokoena", "Nkosi", "Botha", "Molefe"].map((surname) => `${name} ${surname}`),
);
const WINDOW_STYLE = `margin: 0; padding: 12px; background: #0c0c0c; color: #ddd; font: 14px/16px "DejaVu Sans Mono", monospace`;

const pathOf = (step: number) => `docs/teachers/steps/${step}.png`;
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first().click();

/** The program's own words, as its window shows them. */
async function drawWindow(page: Page, step: number, text: string): Promise<void> {
  const escaped = text.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const coloured = escaped
    .replaceAll("\x1b[30;107m", '<span style="display: inline-block; background: #fff; color: #000">')
    .replaceAll("\x1b[0m", "</span>");
  await page.setContent(`<pre style='${WINDOW_STYLE}'>${coloured}</pre>`);
  await page.locator("pre").screenshot({ path: pathOf(step) });
}

/** The page's whole width, from the top of `first` to the bottom of `last`. */
async function drawPage(step: number, first: Locator, last = first): Promise<void> {
  const page = first.page();
  await page.mouse.move(0, 0);
  const y = (await first.evaluate((element) => element.getBoundingClientRect().top + scrollY)) - MARGIN;
  const bottom = await last.evaluate((element) => element.getBoundingClientRect().bottom + scrollY);
  const clip = { x: 0, y, width: WIDTH, height: bottom + MARGIN - y };
  await page.screenshot({ path: pathOf(step), fullPage: true, clip });
}

async function joinAs(browser: Browser, code: string, name: string): Promise<void> {
  const phone = await browser.newPage({ locale: "en-ZA", serviceWorkers: "block" });
  await phone.goto(`${ADDRESS}?join=${code}`);
  await phone.getByLabel("Your name").fill(name);
  await phone.keyboard.press("Enter");
}

/** Takes the five steps of docs/teachers/server.md with dist/, and draws each. The machine must be on a network. */
export default async function drawSteps(): Promise<void> {
  setUpChromium();
  await buildLiveServer();
  const data = mkdtempSync(join(tmpdir(), "morabaraba-"));
  const browser = await chromium.launch(chromiumLaunchOptions());
  // With no programs on its PATH, it opens no browser of its own.
  const env = { PATH: data, CLICOLOR_FORCE: "1" };
  const server = spawn(LIVE_SERVER, ["--guided", "--data", data], { env });
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const readUntil = async (words: string): Promise<string> => {
    const { value = "" } = await lines.next();
    if (/usual address|close this window/.test(value)) throw new Failure(`The server says: ${value}`);
    return `${value}\n${value.includes(words) ? "" : await readUntil(words)}`;
  };
  try {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 }, locale: "en-ZA" });
    await drawWindow(page, 1, await readUntil("press Enter"));
    server.stdin.write("y\n");
    await drawWindow(page, 2, await readUntil("Keep this window open"));

    await page.goto(`${ADDRESS}teachers.html`);
    await page.getByRole("link", { name: "Tournament" }).click();
    await page.getByLabel("Class list").fill(PUPILS.join("\n"));
    await drawPage(3, page.locator(".names-box"));
    await press(page, /^Add players/);

    await press(page, "Let pupils join");
    await page.getByRole("img", { name: "QR code" }).waitFor();
    await drawPage(4, page.locator(".hall"), page.locator(".invitation"));
    const code = (await page.locator(".invitation b").innerText()).replace(/\s/g, "");

    await press(page, "Pair round 1");
    const board = page.locator(".boards li").first();
    for (const seat of await board.getByRole("button").allTextContents())
      await joinAs(browser, code, seat.replace(/.*: /, ""));
    await board.locator("canvas").waitFor();
    await drawPage(5, board);
  } finally {
    await browser.close();
    if (server.kill()) await once(server, "exit");
    rmSync(data, { recursive: true });
  }
}
