import { existsSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { VERSION } from "../../scripts/build/version.ts";
import { OPTION_NAMES } from "../../web/content/read-options.ts";
import { playFirstTurn } from "../support/hosting.ts";
import { junction, tool } from "../support/play.ts";
import { expect, test } from "../support/test.ts";
import { PASSWORD, startWordPress } from "../support/wordpress.ts";

const MARKUP = `"><img src=x onerror=document.title='run'>`;
const RECORD = '[Dark "Naledi"]\n\n1. b2 {Near & far -- a corner :)} d6 (1... f6) 2. e5';

const SHORTCODES = `[morabaraba rules="sesotho" level=2 heading='Kraal " onclick="x' onmouseover="x" page
  style="height: 500px; --morabaraba-accent: #123456; background: url(javascript:x)"]

[morabaraba_viewer controls]${RECORD}[/morabaraba_viewer]`.replace("\n  ", " ");

/** An admin page that stayed open would go on calling WordPress, and be refused. */
async function logOut(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.context().clearCookies();
}

async function logIn(page: Page, url: string, user: string, then: string): Promise<void> {
  await logOut(page);
  await page.request.post(`${url}wp-login.php`, { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
  await page.goto(`${url}wp-admin/${then}`);
}

async function addBlock(page: Page, name: string): Promise<void> {
  await tool(page, "Toggle block inserter").click();
  await page.getByRole("searchbox").fill("morabaraba");
  await page.getByRole("option", { name, exact: true }).click();
  await tool(page, "Toggle block inserter").click();
}

/** Saves a post as the editor does, and gives its address. */
const publish = (page: Page, content: string): Promise<string> =>
  page.evaluate(async (content) => {
    const data = { title: "Shortcodes", status: "publish", content };
    return (await wp.apiFetch({ path: "/wp/v2/posts", method: "POST", data })).link;
  }, content);

const attributesOf = (page: Page) =>
  page
    .locator("morabaraba-game")
    .evaluate((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])));

// Wide enough for the editor to keep a block's settings open.
test.use({ viewport: { width: 1440, height: 900 }, actionTimeout: 30_000 });

test("the zip is uploaded, an Author writes posts, and a visitor plays in them", async ({
  page,
  ownHosts,
  allowError,
}) => {
  test.setTimeout(600_000);
  const site = await startWordPress();
  ownHosts.push(site);
  // A request for another host still fails the test, but does not leave this machine.
  await page.route(
    (url) => !url.href.startsWith(site.url),
    (route) => route.abort(),
  );
  // WordPress's editor asks for settings that an Author may not read.
  allowError(/403.*rest_route/);
  const scripts = () => page.locator('script[src*="/morabaraba"]');

  await logIn(page, site.url, "admin", "plugin-install.php?tab=upload");
  await page.getByLabel("Plugin zip file").setInputFiles("release/morabaraba-wordpress.zip");
  await tool(page, "Install Now").click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByRole("row", { name: "Morabaraba" })).toContainText(`Version ${VERSION}`);

  await logIn(page, site.url, "author", "post-new.php");
  await page.getByRole("textbox", { name: "Add title" }).fill("Blocks");
  await addBlock(page, "Morabaraba");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Sesotho");
  await page.getByRole("textbox", { name: "Your own title" }).fill("Cows & [gallery] kraals");
  await expect(junction(page.frameLocator('iframe[title="Morabaraba"]'), "d4")).toBeVisible();
  await addBlock(page, "Morabaraba: Game record");
  await page.getByRole("textbox", { name: "Game record" }).fill(RECORD);
  await tool(page, "Publish").click();
  await tool(page.getByRole("region", { name: "Editor publish" }), "Publish").click();
  const blocks = await page
    .getByRole("link", { name: "View Post", exact: true })
    .first()
    .getAttribute("href");
  const shortcodes = await publish(page, SHORTCODES);
  const names = [...OPTION_NAMES, "exhibit", "id"].filter((name) => name !== "messages");
  const options = Object.fromEntries([...names, "onclick", MARKUP].map((name) => [name, `"'>`]));
  const everyOption = await publish(page, `<!-- wp:morabaraba/game ${JSON.stringify({ options })} /-->`);

  await logOut(page);
  for (const [post, heading] of [
    [blocks, "Cows & [gallery] kraals"],
    [shortcodes, 'Kraal " onclick="x'],
  ]) {
    await page.goto(post);
    await expect(page.locator("morabaraba-game").getByRole("heading", { name: heading })).toBeVisible();
    await expect(junction(page, "d4")).toBeVisible();
    await playFirstTurn(page);
    const viewer = page.locator("morabaraba-viewer");
    for (const text of ["Naledi", "Near & far -- a corner :)", "1… f6"])
      await expect(viewer).toContainText(text);
    await expect(scripts()).toHaveCount(2);
  }
  expect(await attributesOf(page)).toEqual({
    rules: "sesotho",
    level: "2",
    heading: 'Kraal " onclick="x',
    style: expect.stringMatching(/^height: 500px; ?--morabaraba-accent: #123456$/),
  });

  await page.goto(everyOption);
  expect(await attributesOf(page)).toEqual(Object.fromEntries(names.map((name) => [name, `"'>`])));
  await expect(scripts()).toHaveCount(1);

  await page.goto(`${site.url}?p=1`);
  await expect(page.getByRole("heading", { name: "Hello world!", exact: true })).toBeVisible();
  await expect(scripts()).toHaveCount(0);
  expect(existsSync(site.log) ? readFileSync(site.log, "utf8") : "").not.toContain("plugins/morabaraba");
});
