import { announcements, clickTurns, junction, openGame, prompt, tool, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";
import { messagesIn } from "../support/words.ts";

const [afrikaans, portuguese, sesotho, zulu] = ["af", "pt", "st", "zu"].map(messagesIn);

test.use({ locale: "st-LS" });

const YOUR_TURN = "prompt.place.you";

test("the site loads only the browser's language, and switches in mid-turn", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site.url}?opponent=human&moves=a1,b6,d1,d6`);
  await junction(page, "g1").click();
  await expect(prompt(page)).toHaveText(sesotho["prompt.shoot.dark"]);
  expect(site.requests.filter((path) => path.includes("language-"))).toEqual([
    expect.stringContaining("-st-"),
  ]);

  await tool(page, sesotho["tool.language"]).click();
  await expect(page.getByRole("dialog")).toContainText(sesotho["language.note"]);
  await expect(tool(page, "isiZulu")).toHaveAttribute("lang", "zu");
  await tool(page, "isiZulu").click();
  await expect(prompt(page)).toHaveText(zulu["prompt.shoot.dark"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "zu");
  await expect(page).toHaveTitle("Umlabalaba");
  await clickTurns(page, "b6");
  await expect(announcements(page).last()).toContainText(zulu["told.shot.dark"].replace("{at}", "b6"));
  expect(await turnsPlayed(page)).toEqual(["a1", "b6", "d1", "d6", "g1xb6"]);
});

test("the option comes before the saved choice, that before the host page, and that before the browser", async ({
  page,
  host,
}) => {
  const game = '<script src="morabaraba.js"></script><morabaraba-game></morabaraba-game>';
  const site = await host({
    files: { "af.html": `<html lang="af-ZA">${game}`, "fr.html": `<html lang="fr">${game}` },
  });
  await page.goto(`${site.url}fr.html`);
  await expect(prompt(page)).toHaveText(sesotho[YOUR_TURN]);
  await page.goto(`${site.url}af.html`);
  await expect(prompt(page)).toHaveText(afrikaans[YOUR_TURN]);

  await tool(page, afrikaans["tool.language"]).click();
  await tool(page, "isiZulu").click();
  await page.reload();
  await expect(prompt(page)).toHaveText(zulu[YOUR_TURN]);
  await expect(page.locator("html")).toHaveAttribute("lang", "af-ZA");
  await page.goto(`${site.url}?lang=PT-mz`);
  await expect(prompt(page)).toHaveText(portuguese[YOUR_TURN]);
});

test("a kiosk offers the curator's languages, and goes back to the first after a visitor", async ({
  page,
}) => {
  await page.clock.install();
  await openGame(page, { kiosk: "", languages: "zu, af", opponent: "human" });
  await tool(page, zulu["kiosk.touch"]).click();
  await tool(page, zulu["tool.language"]).click();
  await expect(page.locator(".entries button")).toHaveText(["Afrikaans", "isiZulu"]);
  await tool(page, "Afrikaans").click();
  await expect(prompt(page)).toHaveText(afrikaans["prompt.place.dark"]);
  await page.clock.runFor(90_000);
  await expect(tool(page, zulu["kiosk.touch"])).toBeVisible();
});

test("a language that has been shown comes back without the network", async ({ page }) => {
  await openGame(page);
  const choose = async (code: string) => {
    await page.locator('[data-tool="language"]').click();
    await page.locator(`[role="dialog"] [lang="${code}"]`).click();
    await expect(page.locator(".game")).toHaveAttribute("lang", code);
  };
  await choose("zu");
  await page.route(/language-/, (route) => route.abort());
  await choose("st");
});
