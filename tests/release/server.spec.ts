// The database of release e106626, with the seats and the hall that browsers held in it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { quickLaunchOptions } from "../../scripts/setup/chromium.ts";
import { startLiveServer } from "../support/live-server.ts";
import { fromMenu, junction, prompt, tool } from "../support/play.ts";
import { expect, test } from "../support/test.ts";
import { expectTurns, fillStorage, showAtDesk } from "./page.ts";
import { DIST, LATEST, writtenBy } from "./release.ts";

/** A seat is kept under its server's address. */
const SITE = "http://school.test:8080/";

/** Games and seats expire, so their dates move on as if the update came a moment after they were stored. */
const elapsed = Date.now() - LATEST.time;

function database(): Buffer {
  const bytes = readFileSync(writtenBy("e106626/games.sqlite"));
  // In each row, six bytes of date stand just before the entry.
  for (const { index } of bytes.toString("latin1").matchAll(/\{"type":"(room|hall)/g))
    bytes.writeUIntBE(bytes.readUIntBE(index - 6, 6) + elapsed, index - 6, 6);
  return bytes;
}

const redated = (stored: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(stored).map(([key, text]) => [
      key,
      text.replace(/(?<="time":)\d{13}/g, (time) => String(Number(time) + elapsed)),
    ]),
  );

test("a live game and a hall go on, with everyone in their seats", async ({ ownHosts }) => {
  const data = test.info().outputPath();
  writeFileSync(join(data, "games.sqlite"), database());
  const server = await startLiveServer("--data", data, "--site", DIST);
  ownHosts.push(server);
  const { args, ...options } = quickLaunchOptions();
  const route = `--host-resolver-rules=MAP school.test ${new URL(server.url).host}`;
  await using browser = await chromium.launch({ ...options, args: [...args, "--no-proxy-server", route] });
  const deviceWith = async (stored: Record<string, string>) => {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.goto(`${SITE}health`);
    await fillStorage(page, "localStorage", redated(stored));
    return page;
  };

  const laptop = await deviceWith(LATEST.localStorage);
  await laptop.goto(`${SITE}?join=${LATEST.liveCode}`);
  await expect(prompt(laptop)).toContainText("Your turn");
  await junction(laptop, "a1").click();
  await expectTurns(laptop, ["f4", "b4", "a1"]);

  const phone = await deviceWith(LATEST.hall.phone);
  await phone.goto(`${SITE}?join=${LATEST.hall.code}`);
  await tool(phone, "Go to your board").click();
  await expect(prompt(phone)).toContainText("Your turn");
  await expectTurns(phone, ["d2", "d6"]);
  await fromMenu(phone, "Resign");
  await phone.getByRole("dialog").getByRole("button", { name: "Resign" }).click();

  await laptop.goto(`${SITE}teachers.html?place=tournament`);
  await showAtDesk(laptop, "Standings");
  await expect(laptop.getByRole("row", { name: new RegExp(`${LATEST.hall.light} 2( |$)`) })).toBeVisible();
});
