import { readFileSync } from "node:fs";
import { clickTurns, fromMenu, junction, openGame, tool, turnsPlayed } from "../support/play.ts";
import { pasteInBox, reload } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

const linkIn = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("a finished game goes to the share sheet as a picture and a link, which opens it to step through", async ({
  page,
}) => {
  await openGame(page, { level: "5", rules: "sesotho", moves: "a1 d4 a4 d2" });
  await fromMenu(page, "Resign");
  await page.locator('[data-tool="confirm"]').click();
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      const { width, height } = await createImageBitmap(file);
      window.shared = { text, type: file.type, width, height };
    };
  });
  await tool(page, "Share").click();
  const link = await linkIn(page);
  await tool(page.getByRole("dialog"), "Share").click();
  const text = `Morabaraba: Dark – Zebra. Light wins!\n${link}`;
  await expect
    .poll(() => page.evaluate("window.shared"))
    .toEqual({ text, type: "image/jpeg", width: 1080, height: 1350 });

  await openGame(page, { opponent: "human" });
  await clickTurns(page, "g7");
  await page.goto(link.replace("#", "?opponent=human#"));
  await expect(page.locator(".notice")).toContainText("Light wins! Dark resigned.");
  await expect(page.locator(".seat.far")).toContainText("Zebra");
  await tool(page, "Previous").click();
  await reload(page);
  await expect(junction(page, "d4")).toHaveAccessibleName(/light cow/);
  await expect(junction(page, "d2")).toHaveAccessibleName(/empty/);
  await tool(page, "Back to game").click();
  expect(await turnsPlayed(page)).toEqual(["g7"]);
});

test("the analysis board shares the position that it shows, and a game in another's page opens it", async ({
  page,
  host,
}) => {
  const html =
    '<meta charset="utf-8"><script src="morabaraba.js"></script><morabaraba-game></morabaraba-game>';
  const { url } = await host({ files: { "p.html": html } });
  await page.goto(`${url}p.html`);
  await pasteInBox(page, '[Rules "one-shot"]\n[Dark "<b>Zoë & co.</b>"]\n1. a1 d2 2. a4 *');
  await fromMenu(page, "Analysis board");
  await tool(page, "Previous").click();
  await tool(page, "Share").click();
  const link = await linkIn(page);
  await page.goto("about:blank");
  for (const open of [() => page.goto(link), () => pasteInBox(page, `Look (${link}).`)]) {
    await open();
    await expect(page.locator(".table h1")).toHaveText("Analysis board");
    await expect(page.locator(".seat.near")).toContainText("<b>Zoë & co.</b>");
    await expect(junction(page, "a4")).toHaveAccessibleName(/empty/);
    await tool(page, "Next").click();
    await expect(junction(page, "a4")).toHaveAccessibleName(/dark cow/);
    await tool(page, "Back to game").click();
  }
  await page.goto(`${url}#${link.split("#")[1].slice(0, -5)}`);
  await expect(page.locator(".notice")).toContainText("cut or changed");
});

test("the site names a preview picture that it has", () => {
  const [, path] = readFileSync("dist/index.html", "utf8").match(/"og:image" content="(.*)"/);
  // Chat apps pass over a heavy one.
  expect(readFileSync(`dist/${path.split("/").at(-1)}`).length).toBeLessThan(300_000);
});
