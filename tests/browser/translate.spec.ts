import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { clickTurns, prompt, tool, turnsPlayed } from "../support/play.ts";
import { download } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";
import { messagesIn } from "../support/words.ts";

const zulu = messagesIn("zu");
const KEY = "prompt.place.you";
const CORRECTED = '<b>Beka</b> "inkomo" &amp; 100%';

test("a speaker corrects a sentence, sees it at once, and it reaches every download", async ({
  page,
  host,
}) => {
  const files = {};
  const site = await host({ files });
  await page.goto(`${site.url}?lang=zu`);
  await tool(page, zulu["tool.language"]).click();
  const way = await page.getByRole("link", { name: zulu["language.correct"] }).getAttribute("href");
  await page.goto(site.url + way);
  const preview = page.frameLocator("iframe");
  const search = page.getByLabel(zulu["games.search"]);
  const box = page.locator(".sentence textarea").first();
  await expect(prompt(preview)).toHaveText(zulu[KEY]);

  await search.fill("new.level");
  await box.fill("Izinga {izinga}");
  await expect(page.locator(".sentence").first()).toContainText(
    zulu["translate.placeholders"].replace("{placeholders}", "{level}"),
  );
  await search.fill(KEY);
  await box.fill(CORRECTED);
  await expect(prompt(preview)).toHaveText(CORRECTED);

  await page.reload();
  await expect(prompt(preview)).toHaveText(CORRECTED);
  expect(readFileSync(await download(page, "zu.po"), "utf8")).toContain(
    `msgstr ${JSON.stringify(CORRECTED)}`,
  );
  const messages = readFileSync(await download(page, "morabaraba-messages.json"), "utf8");
  expect(JSON.parse(messages).messages).toEqual({ zu: { [KEY]: CORRECTED } });

  await page.goto(`${site.url}teachers.html#lang=zu`);
  const single = await download(page, "Download the file");
  await page.getByRole("link", { name: "Assignments" }).click();
  const scorm = unzipSync(readFileSync(await download(page, messagesIn("en")["teachers.scorm.get"])));
  expect(strFromU8(scorm["index.html"])).toContain(encodeURIComponent(JSON.stringify(CORRECTED)));
  await page.goto(pathToFileURL(single).href);
  await expect(prompt(page)).toHaveText(CORRECTED);

  files["messages.json"] = messages;
  files["own.html"] =
    '<script src="morabaraba.js"></script><morabaraba-game messages="messages.json" storage="off">';
  await page.goto(`${site.url}own.html`);
  await tool(page, "Language").click();
  await tool(page, "isiZulu").click();
  await expect(prompt(page)).toHaveText(CORRECTED);
});

test("a file of messages that cannot be used is named, and the game goes on", async ({ page, host }) => {
  const own = '<script src="morabaraba.js"></script><morabaraba-game opponent="human" messages="cut.json">';
  await page.goto(
    `${(await host({ files: { "own.html": own, "cut.json": '{"version":1,"mess' } })).url}own.html`,
  );
  await expect(page.locator(".notice")).toContainText("“messages” was not used");
  await clickTurns(page, "d2");
  await page.locator("morabaraba-game").evaluate((game) => game.removeAttribute("messages"));
  await expect(page.locator(".notice")).toHaveCount(0);
  expect(await turnsPlayed(page)).toEqual(["d2"]);
});

test("from a memory stick, a file of corrections is opened and shows in the preview", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/morabaraba-teachers.html")}?place=translate`);
  await page.getByLabel("Language to check").selectOption("zu");
  await expect(tool(page, "Download zu.po")).toBeVisible();
  const messages = { zu: { [KEY]: CORRECTED, "new.level": "Izinga" } };
  const buffer = Buffer.from(JSON.stringify({ version: 1, messages }));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "ours.json", mimeType: "application/json", buffer });
  await expect(page.locator(".file-problem")).toContainText("were not used: new.level.");
  await expect(prompt(page.frameLocator("iframe"))).toHaveText(CORRECTED);
});
