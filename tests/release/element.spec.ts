import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { hostPage } from "../support/hosting.ts";
import { expect, test } from "../support/test.ts";
import { expectTurns, gameIn, junctionIn, press, recordIn, scoreIn } from "./page.ts";
import { DIST, FIRST, LATEST, turnsOf } from "./release.ts";

const LISTENER = `<script>
  window.heard = {};
  for (const name of ["ready", "move", "end", "lesson", "puzzle", "change", "assignment", "step", "visit-start", "visit-end"]) {
    heard[name] = [];
    document.addEventListener("morabaraba-" + name, ({ detail }) => heard[name].push(detail));
  }
  document.addEventListener("morabaraba-ready", ({ target }) => {
    target.restore(target.snapshot());
    window.recordWhenReady = target.record();
  }, { once: true });
</script>`;

const heard = (page: Page, name: string) => expect.poll(() => page.evaluate(`heard["${name}"]`));

const setOptions = (page: Page, options: Record<string, string>) =>
  gameIn(page).evaluate((game, all) => {
    for (const [name, value] of Object.entries(all)) game.setAttribute(name, value);
  }, options);

test("a host page drives the element through its attributes, methods and events", async ({ page, host }) => {
  const body = `${LISTENER}<script src="morabaraba.js" defer></script>
    <morabaraba-game rules="tournament" opponent="human" moves="a1,d2 a4" storage="off"></morabaraba-game>`;
  await page.goto(`${(await host({ root: DIST, files: { "host.html": hostPage(body) } })).url}host.html`);
  await heard(page, "ready").toEqual([null]);
  expect(turnsOf(await page.evaluate("recordWhenReady"))).toEqual(["a1", "d2", "a4"]);
  await press(page, "d3", "a7", "d2");
  await heard(page, "move").toEqual([{ move: "d3" }, { move: "a7xd2" }]);
  await heard(page, "change").toContain(null);

  const causes = await gameIn(page).evaluate((game) =>
    ["{", '{"version":999}'].map((text) => {
      try {
        return game.restore(text);
      } catch (error) {
        return error.cause;
      }
    }),
  );
  expect(causes).toEqual(["damaged", "newer"]);

  await setOptions(page, { moves: turnsOf(FIRST.tabs.won.record).slice(0, -1).join(" ") });
  await expectTurns(page, turnsOf(FIRST.tabs.won.record).slice(0, -1));
  await press(page, "g1", "f2", "e4");
  await heard(page, "end").toEqual([{ winner: "light", reason: "two-cows" }]);

  await setOptions(page, { lesson: "place" });
  await expect(junctionIn(page, "f2")).toHaveAccessibleName(/empty/);
  await press(page, "d2");
  await heard(page, "lesson").toMatchObject([{ id: "place", mistakes: 0 }]);
  expect(await scoreIn(page)).toBe(4);

  await setOptions(page, { lesson: "", puzzle: "ts2-d10-1200020000001" });
  await page.getByRole("button", { name: "Solution" }).click();
  await heard(page, "puzzle").toEqual([{ id: "ts2-d10-1200020000001", solved: false, mistakes: 0 }]);
  await setOptions(page, { puzzle: "", assignment: "place,row,puzzles-5,play-1,beat-2", handin: "off" });
  await heard(page, "assignment").toContainEqual({ done: 0, total: 9 });
  expect(await page.evaluate(async () => localStorage.length + (await indexedDB.databases()).length)).toBe(0);
});

const PROPERTIES = {
  ...{
    rules: "sesotho",
    opponent: "human",
    level: 4,
    pieces: "stones",
    side: "light",
    clock: "5+3",
    moves: "d4",
  },
  ...{
    join: "48217730",
    lesson: "place",
    puzzle: "daily",
    assignment: "usual",
    server: "live/",
    handin: false,
  },
  ...{ lang: "zu", languages: "zu,en", theme: "dark", heading: "Kraal", layout: "tabletop", idle: 90 },
  ...{ hints: false, links: false, sound: false, storage: false, kiosk: true },
};

test("each option is a property, the colours are custom properties, and a kiosk tells of its visits", async ({
  page,
  host,
}) => {
  const names = ["background", "text", "accent", "board", "lines", "dark-cow", "light-cow"];
  const style = names.map((name, nth) => `--morabaraba-${name}: rgb(${nth * 40}, 7, 201)`).join(";");
  const body = `${LISTENER}<script src="morabaraba.js"></script>
    <morabaraba-game kiosk idle="5" opponent="human" pieces="stones" moves="a1 g7" style="${style}"
      exhibit='{"version":1,"credit":"Our museum","cards":[{"title":"A stone","text":"Case 4"}],"story":false}'>`;
  await page.clock.install();
  await page.goto(`${(await host({ root: DIST, files: { "host.html": hostPage(body) } })).url}host.html`);
  await expect(page.getByText("Our museum")).toBeVisible();
  await expect(page.getByRole("heading", { name: "A stone" })).toBeVisible();
  await page.getByRole("button", { name: "Touch to play" }).click();
  await heard(page, "visit-start").toEqual([null]);
  await expect
    .poll(() => gameIn(page).evaluate(redsBesideBlue))
    .toEqual(expect.arrayContaining(names.map((_, nth) => nth * 40)));
  await page.clock.fastForward(6000);
  await page.clock.runFor(26_000);
  await heard(page, "visit-end").toEqual([{ seconds: expect.any(Number), games: 0, language: "en" }]);

  const mirrored = await page.evaluate((properties) => {
    const game = Object.assign(document.createElement("morabaraba-game"), properties);
    const read = Object.keys(properties).map((name) => [name, game.hasAttribute(name) && game[name]]);
    game.level = null;
    return [Object.fromEntries(read), game.getAttribute("hints"), game.hasAttribute("level")];
  }, PROPERTIES);
  expect(mirrored).toEqual([PROPERTIES, "off", false]);
});

/** The red of each colour with a green of 7 and a blue of 201 that the element paints, in CSS or on a canvas. */
function redsBesideBlue(game: Element): number[] {
  const reds = new Set<number>();
  for (const element of game.shadowRoot.querySelectorAll("*")) {
    const { color, backgroundColor } = getComputedStyle(element);
    for (const [, red] of (color + backgroundColor).matchAll(/\((\d+), 7, 201/g)) reds.add(Number(red));
    if (!(element instanceof HTMLCanvasElement) || !element.width || !element.height) continue;
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 1] === 7 && data[at + 2] === 201) reds.add(data[at]);
  }
  return [...reds];
}

test("a host page drives the viewer through its attributes, properties and event", async ({ page, host }) => {
  const body = `${LISTENER}<script src="morabaraba-viewer.js" defer></script>
    <morabaraba-viewer position="dark:a1,d5,f4,g1 light:b6,e3,g7 turn:light" pieces="stones" theme="dark"></morabaraba-viewer>
    <morabaraba-viewer moves="d4 a1" rules="sesotho" lang="af" controls></morabaraba-viewer>
    <morabaraba-viewer id="file" src="final.txt" controls turn="0"></morabaraba-viewer>
    <morabaraba-viewer controls>[Dark "Naledi"] 1. g1 {Far &lt; near} g4</morabaraba-viewer>`;
  const files = { "host.html": hostPage(body), "final.txt": LATEST.tabs.annotated.record };
  await page.goto(`${(await host({ root: DIST, files })).url}host.html`);
  await expect(page.getByRole("img", { name: /a1.*d5.*b6/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /Donker.*d4/ })).toBeAttached();
  await page.locator("morabaraba-viewer").last().scrollIntoViewIfNeeded();
  await expect(page.getByText("Far < near", { exact: true })).toBeVisible();
  const viewer = page.locator("#file");
  await viewer.scrollIntoViewIfNeeded();
  await expect(viewer).toContainText("Naledi");
  await viewer.evaluate((element) => Object.assign(element, { turn: 1 }));
  await heard(page, "step").toEqual([{ turn: 1, moves: ["b2"] }]);
  await expect(viewer).toContainText("A corner of the middle square.");
  await expect(viewer).toHaveAttribute("turn", "1");
  expect(await viewer.evaluate(({ src, controls }) => [src, controls])).toEqual(["final.txt", true]);
});

test("the site reads its options from the address", async ({ page, host }) => {
  const { url } = await host({ root: DIST });
  const looks = "lang=zu&languages=zu,en&theme=dark&heading=Our+kraal&hints=off&links=off&sound=off";
  await page.goto(`${url}index.html?Rules=sesotho,flying=no&level=1&side=light&moves=d4,a1&${looks}`);
  await expectTurns(page, ["d4", "a1", expect.any(String)]);
  expect(await recordIn(page)).toContain('[Rules "sesotho,flying=no"]');
  await expect(page.locator("html")).toHaveAttribute("lang", "zu");
  await expect(page).toHaveTitle(/Our kraal/);

  await page.goto(`${url}?puzzle=ts2-d10-1200020000001&lang=en&pieces=stones`);
  await expect(junctionIn(page, "g7")).toHaveAccessibleName(/dark/i);
  await page.goto(`${url}?clock=5+3&opponent=human`);
  await expect(page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await page.goto(`${url}?kiosk&idle=90&layout=tabletop`);
  await expect(page.getByText("Touch to play").first()).toBeVisible();
});

test("the single file plays from a disk, and the site opens the releases' links", async ({ page, host }) => {
  await page.goto(`${pathToFileURL(resolve(DIST, "morabaraba.html"))}?level=1&side=light`);
  await expectTurns(page, [expect.any(String)]);
  for (const { link } of [FIRST, LATEST]) {
    await page.goto((await host({ root: DIST })).url + link);
    await expectTurns(page, ["b6"]);
  }
});
