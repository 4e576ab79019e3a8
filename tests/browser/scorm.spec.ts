import { readFileSync } from "node:fs";
import type { FrameLocator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { playFirstTurn } from "../support/hosting.ts";
import { course, launch, learnerRecord, leave, lmsCalls, relaunch } from "../support/lms.ts";
import { example, fromMenu, junction, pressesOf, turnsPlayed } from "../support/play.ts";
import { keysStoredIn } from "../support/stored.ts";
import { expect, test } from "../support/test.ts";

/** Beats the computer, from a position one turn short of a win. */
async function winAGame(frame: FrameLocator): Promise<void> {
  const { turns, outcome } = example("one-shot", "end: blocked");
  await expect(junction(frame, "a1")).toBeVisible();
  await frame.locator('[data-tool="assignment"], [data-tool="back"]').first().waitFor();
  const game = frame.locator("morabaraba-game");
  await game.evaluate((element, options) => void Object.assign(element, options), {
    side: outcome.winner,
    moves: turns.slice(0, -1).join(" "),
  });
  await expect.poll(() => turnsPlayed(frame)).toEqual(turns.slice(0, -1));
  // As if the pupil had played those turns, since a game from `moves` earns nothing.
  const played = await game.evaluate((element) => ({
    ...JSON.parse(element.snapshot()),
    fromMoves: undefined,
  }));
  await game.evaluate((element) => element.removeAttribute("moves"));
  await game.evaluate((element, text) => element.restore(text), JSON.stringify(played));
  for (const at of pressesOf(turns.at(-1))) await junction(frame, at).click();
  await expect.poll(() => turnsPlayed(frame)).toEqual(turns);
}

test("the manifest is at the root and lists exactly the zip's files", async ({ page }) => {
  const { "imsmanifest.xml": manifest, ...files } = unzipSync(readFileSync("dist/morabaraba-scorm.zip"));
  const read = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const resource = xml.querySelector("resource");
    return {
      version: xml.querySelector("schemaversion").textContent,
      launched:
        xml.querySelector("item").getAttribute("identifierref") === resource.getAttribute("identifier"),
      type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      files: [...xml.querySelectorAll("file")].map((file) => file.getAttribute("href")).sort(),
    };
  }, strFromU8(manifest));
  expect(read).toEqual({ version: "1.2", launched: true, type: "sco", files: Object.keys(files).sort() });
});

test("a learner leaves in mid-game and resumes, with nothing kept in the browser", async ({ page, host }) => {
  const { url } = await host(course());
  const frame = await launch(page, url);
  await playFirstTurn(frame);
  const turns = await turnsPlayed(frame);
  await leave(page);

  const { suspend_data, core } = await learnerRecord(page);
  expect(core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
  const calls = await lmsCalls(page);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect(calls.map(({ name }) => name).filter((name) => /Init|Finish/.test(name))).toEqual([
    "LMSInitialize",
    "LMSFinish",
  ]);
  expect(await keysStoredIn(page)).toEqual([]);

  await launch(page, url, { suspend_data, core: { lesson_status: core.lesson_status } });
  await expect.poll(() => turnsPlayed(frame)).toEqual(turns);

  await launch(page, url);
  await expect(junction(frame, "a1")).toBeVisible();
  expect(await turnsPlayed(frame), "the next learner").toEqual([]);
});

function courseWith(attributes: string) {
  const options = course();
  const page = strFromU8(options.files["index.html"]);
  options.files["index.html"] = page.replace("<morabaraba-game page", `$& ${attributes}`);
  return options;
}

const gradebook = async (page: Page) => {
  const { lesson_status, score } = (await learnerRecord(page)).core;
  return `${lesson_status} ${score.raw}`.trim();
};

const command = (frame: FrameLocator, id: string) => frame.locator(`[data-tool="${id}"]:visible`).last();

test("the grade is the share done, the learner resumes in the work and in their language, and only the whole completes", async ({
  page,
  host,
}) => {
  const { url } = await host(courseWith('assignment="place block beat-1"'));
  const frame = await launch(page, url);
  await command(frame, "go-on").click();
  await expect(frame.getByRole("heading", { name: "Place a cow" })).toBeVisible();
  await junction(frame, "d2").click();
  await expect.poll(() => gradebook(page)).toBe("incomplete 33");
  await command(frame, "language").click();
  await frame.getByRole("dialog").getByText("Afrikaans").click();
  await expect(frame.locator("html")).toHaveAttribute("lang", "af");

  await relaunch(page, url);
  await expect(frame.getByRole("dialog")).toContainText("Jou opdrag");
  await expect(frame.locator(".checklist .done")).toHaveCount(1);
  await expect(command(frame, "hand-in")).toHaveCount(0);
  await command(frame, "go-on").click();
  await expect(frame.locator(".game.exercise")).toBeVisible();
  await junction(frame, "d2").click();
  await expect.poll(() => gradebook(page)).toBe("incomplete 66");
  await winAGame(frame);
  await expect.poll(() => gradebook(page)).toBe("completed 100");
  expect(await frame.locator("morabaraba-game").evaluate((game) => game.score())).toBe(28);
  const calls = await lmsCalls(page);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  const completed = calls.findIndex(({ args }) => args[1] === "completed");
  expect(calls.slice(completed).map(({ name }) => name)).toContain("LMSCommit");

  await relaunch(page, url);
  await expect(command(frame, "assignment")).toContainText("3 van 3");
  expect((await learnerRecord(page)).core.credit).toBe("no-credit");
  expect(await gradebook(page)).toBe("completed 100");
  await relaunch(page, url, true);
  await expect(frame.getByRole("dialog")).toContainText("Done: 0 of 3");
});

test("with no assignment set, resigning earns nothing, and a whole game is one step of ten", async ({
  page,
  host,
}) => {
  const frame = await launch(page, (await host(course())).url);
  await playFirstTurn(frame);
  await fromMenu(frame, "Resign");
  await frame.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(frame.getByText("Dark resigned.").first()).toBeVisible();
  await expect(command(frame, "assignment")).toContainText("0 of 10");
  expect(await gradebook(page)).toBe("incomplete");
  await winAGame(frame);
  await expect.poll(() => gradebook(page)).toBe("incomplete 10");
});

test("a better score and a pass in the gradebook are not taken back", async ({ page, host }) => {
  const core = { lesson_status: "passed", credit: "credit", score: { raw: "99" } };
  await winAGame(await launch(page, (await host(course())).url, { core }));
  expect((await learnerRecord(page)).core).toMatchObject(core);
});

test("a sitting in review, without credit, leaves the gradebook alone", async ({ page, host }) => {
  await winAGame(await launch(page, (await host(course())).url, { core: { lesson_status: "completed" } }));
  const written = (await lmsCalls(page))
    .filter(({ name }) => name === "LMSSetValue")
    .map(({ args }) => args[0]);
  expect(written.filter((name) => /score|status/.test(name))).toEqual([]);
});

test("damaged resume data stays until the learner gives it up", async ({ page, host }) => {
  const damaged = "{ cut sho";
  const { url } = await host(course());
  const frame = await launch(page, url, { suspend_data: damaged });
  await expect(frame.locator("main > [role=alert]")).toContainText("could not be read");
  await playFirstTurn(frame);
  await relaunch(page, url);
  await playFirstTurn(frame);
  expect((await learnerRecord(page)).suspend_data).toBe(damaged);
  const turns = await turnsPlayed(frame);
  await frame.getByRole("button", { name: "Replace the old work" }).click();
  await relaunch(page, url);
  await expect.poll(() => turnsPlayed(frame)).toEqual(turns);
  await expect(frame.locator("main > [role=alert]")).toHaveCount(0);
});

test("a learner is told while the course does not have their work", async ({ page, host }) => {
  const frame = await launch(page, (await host(courseWith('lesson="block"'))).url);
  await expect(frame.getByRole("heading", { name: "Block" })).toBeVisible();
  await page.evaluate("window.commit = API.LMSCommit; API.LMSCommit = () => 'false'");
  await junction(frame, "d2").click();
  await expect(frame.locator("main > [role=alert]")).toContainText("has not reached the course");
  await page.evaluate("API.LMSCommit = commit; frames[0].dispatchEvent(new Event('online'))");
  await expect(frame.locator("main > [role=alert]")).toHaveCount(0);
  expect(await gradebook(page)).toBe("completed 100.0");
});

test("resume data from a newer version is never overwritten", async ({ page, host }) => {
  const newer = '{"version":99}';
  const frame = await launch(page, (await host(course())).url, { suspend_data: newer });
  await expect(frame.locator("main > [role=alert]")).toBeVisible();
  await winAGame(frame);
  expect(await learnerRecord(page)).toMatchObject({
    suspend_data: newer,
    core: { score: { raw: "10" } },
  });
});

test("a learner who leaves a set lesson for a game earns nothing there, and gets the lesson back", async ({
  page,
  host,
}) => {
  const { url } = await host(courseWith('lesson="block"'));
  const frame = await launch(page, url);
  await command(frame, "back").click();
  await playFirstTurn(frame);
  expect(await gradebook(page)).toBe("incomplete");
  await relaunch(page, url);
  await expect.poll(() => turnsPlayed(frame)).toHaveLength(2);
  await expect(frame.getByRole("heading", { name: "Block" })).toBeVisible();
  await junction(frame, "d2").click();
  await expect.poll(() => gradebook(page)).toBe("completed 100");
});

test("in a course the game is no kiosk, whose reset would wipe the learner's work", async ({
  page,
  host,
}) => {
  const frame = await launch(page, (await host(courseWith("kiosk"))).url);
  await playFirstTurn(frame);
  await expect(frame.locator(".game.kiosk")).toHaveCount(0);
});

test("a pop-up window finds the course, goes on after a reload, and says when it cannot", async ({
  page,
  host,
}) => {
  const options = course();
  options.files["player.html"] = String(options.files["player.html"]).replace(/<iframe.*/, "");
  await launch(page, (await host(options)).url);
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("index.html")),
  ]);
  await playFirstTurn(popup);
  const turns = await turnsPlayed(popup);
  const finishes = async () => (await lmsCalls(page)).filter(({ name }) => name === "LMSFinish");
  // A test's key reaches the page, but not the browser.
  const pressF5 = () => popup.keyboard.press("F5").then(() => popup.reload());
  const reloadByScript = () => Promise.all([popup.waitForEvent("load"), popup.evaluate("location.reload()")]);
  for (const reload of [pressF5, reloadByScript]) {
    await reload();
    await expect.poll(() => turnsPlayed(popup)).toEqual(turns);
  }
  expect(await finishes()).toEqual([]);

  await popup.reload();
  await expect(popup.getByRole("alert")).toContainText("open it again from your course");
  await expect(popup.locator("morabaraba-game")).toHaveCount(0);
  expect(await finishes()).toHaveLength(1);
});

test("outside a course the package is the ordinary game", async ({ page, host }) => {
  await page.goto((await host(course())).url);
  await playFirstTurn(page);
});
