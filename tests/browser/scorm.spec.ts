import { readFileSync } from "node:fs";
import type { FrameLocator } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { playFirstTurn } from "../support/hosting.ts";
import { course, launch, learnerRecord, leave, lmsCalls } from "../support/lms.ts";
import { example, junction, pressesOf, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

/** Beats the computer, from a position one turn short of a win. */
async function winAGame(frame: FrameLocator): Promise<void> {
  const { turns, outcome } = example("tournament", "end: two-cows");
  await expect(junction(frame, "a1")).toBeVisible();
  await frame.locator("morabaraba-game").evaluate(
    (game, options) => {
      for (const [name, value] of Object.entries(options)) game.setAttribute(name, value);
    },
    { rules: "tournament", side: outcome.winner, moves: turns.slice(0, -1).join(" ") },
  );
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
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await launch(page, url, { suspend_data, core: { lesson_status: core.lesson_status } });
  await expect.poll(() => turnsPlayed(frame)).toEqual(turns);

  await launch(page, url);
  await expect(junction(frame, "a1")).toBeVisible();
  expect(await turnsPlayed(frame), "the next learner").toEqual([]);
});

test("a finished game reports completion and a score, and both last", async ({ page, host }) => {
  const { url } = await host(course());
  const frame = await launch(page, url);
  await winAGame(frame);
  const score = await frame.locator("morabaraba-game").evaluate((game) => game.score());
  expect(score).toBeGreaterThan(0);
  const { suspend_data, core } = await learnerRecord(page);
  expect(core).toMatchObject({
    lesson_status: "completed",
    score: { raw: String(score), min: "0", max: "100" },
  });
  const calls = await lmsCalls(page);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  const completed = calls.findIndex(({ args }) => args[1] === "completed");
  expect(calls.slice(completed).map(({ name }) => name)).toContain("LMSCommit");

  await launch(page, url, {
    suspend_data,
    core: { lesson_status: "completed", score: { raw: String(score) } },
  });
  await expect.poll(() => frame.locator("morabaraba-game").evaluate((game) => game.score?.())).toBe(score);
  expect((await learnerRecord(page)).core.lesson_status).toBe("completed");
});

test("a better score and a pass in the gradebook are not taken back", async ({ page, host }) => {
  const core = { lesson_status: "passed", score: { raw: "99" } };
  await winAGame(await launch(page, (await host(course())).url, { core }));
  expect((await learnerRecord(page)).core).toMatchObject(core);
});

test("a sitting without credit leaves the gradebook alone", async ({ page, host }) => {
  await winAGame(await launch(page, (await host(course())).url, { core: { credit: "no-credit" } }));
  const written = (await lmsCalls(page))
    .filter(({ name }) => name === "LMSSetValue")
    .map(({ args }) => args[0]);
  expect(written.filter((name) => /score|status/.test(name))).toEqual([]);
});

test("damaged resume data gives a message and a fresh game", async ({ page, host }) => {
  const frame = await launch(page, (await host(course())).url, { suspend_data: "{ cut sho" });
  await expect(frame.locator("main > [role=alert]")).toContainText("could not be read");
  await playFirstTurn(frame);
});

test("resume data from a newer version is never overwritten", async ({ page, host }) => {
  const newer = '{"version":2}';
  const frame = await launch(page, (await host(course())).url, { suspend_data: newer });
  await expect(frame.locator("main > [role=alert]")).toBeVisible();
  await winAGame(frame);
  expect(await learnerRecord(page)).toMatchObject({
    suspend_data: newer,
    core: { lesson_status: "completed" },
  });
});

function courseWith(attributes: string) {
  const options = course();
  const page = strFromU8(options.files["index.html"]);
  options.files["index.html"] = page.replace("<morabaraba-game page", `$& ${attributes}`);
  return options;
}

test("a game does not complete a package that names a lesson", async ({ page, host }) => {
  const frame = await launch(page, (await host(courseWith('lesson="block"'))).url);
  await frame.locator('[data-tool="back"]').click();
  await winAGame(frame);
  expect((await learnerRecord(page)).core).toMatchObject({
    lesson_status: "incomplete",
    score: { raw: "20" },
  });
});

test("in a course the game is no kiosk, whose reset would wipe the learner's work", async ({
  page,
  host,
}) => {
  const frame = await launch(page, (await host(courseWith("kiosk"))).url);
  await playFirstTurn(frame);
  await expect(frame.locator(".game.kiosk")).toHaveCount(0);
});

test("the course is found from a pop-up window", async ({ page, host }) => {
  const options = course();
  options.files["player.html"] = String(options.files["player.html"]).replace(/<iframe.*/, "");
  await launch(page, (await host(options)).url);
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("index.html")),
  ]);
  await playFirstTurn(popup);
  expect((await learnerRecord(page)).suspend_data).not.toBe("");
});

test("outside a course the package is the ordinary game", async ({ page, host }) => {
  await page.goto((await host(course())).url);
  await playFirstTurn(page);
});
