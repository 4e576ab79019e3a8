import {
  announcements,
  example,
  junction,
  listenFor,
  note,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

const focusedJunction = (page) =>
  page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.dataset.at ?? null);

async function tabToBoard(page) {
  for (let stops = 0; stops < 10 && !(await focusedJunction(page)); stops++) await page.keyboard.press("Tab");
}

/** Finds by trial where each arrow leads from each junction that the arrows can reach. */
async function mapArrows(page) {
  const map = new Map();
  const unseen = new Set([await focusedJunction(page)]);
  for (const at of unseen) {
    map.set(at, []);
    for (const arrow of ARROWS) {
      await junction(page, at).focus();
      await page.keyboard.press(arrow);
      const next = await focusedJunction(page);
      map.get(at).push([arrow, next]);
      unseen.add(next);
    }
  }
  return map;
}

function arrowsBetween(map, from, to) {
  const routes = new Map([[from, []]]);
  for (const [at, route] of routes) {
    for (const [arrow, next] of map.get(at)) if (!routes.has(next)) routes.set(next, [...route, arrow]);
  }
  return routes.get(to);
}

for (const [rules, junctions] of Object.entries({ tournament: 24, sesotho: 25 })) {
  test(`${rules}: the arrows reach every junction, and play a whole game`, async ({ page }) => {
    const { turns, outcome } = example(rules, "end: two-cows");
    await openGame(page, { rules, opponent: "human" });
    const ends = await listenFor(page, "morabaraba-end");
    await tabToBoard(page);
    const map = await mapArrows(page);
    expect(map.size).toBe(junctions);
    expect(map.get("d2").map(([, next]) => next)).toEqual(["b2", "f2", "d3", "d1"]);

    let here = await focusedJunction(page);
    for (const [index, at] of turns.flatMap((turn) => turn.split(/[-x]/)).entries()) {
      for (const arrow of arrowsBetween(map, here, at)) await page.keyboard.press(arrow);
      await page.keyboard.press(index % 2 ? "Enter" : "Space");
      here = at;
    }
    expect(await ends()).toEqual([outcome]);
    await page.keyboard.press("Tab");
    await expect(tool(page, "Play again")).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await focusedJunction(page)).toBe(here);
  });
}

test("Escape lets go, and a dialog gives the focus back", async ({ page }) => {
  const { moves, legal } = example("one-shot", "one legal turn");
  await openGame(page, { moves, opponent: "human" });
  const cow = junction(page, legal[0].slice(0, 2));
  await cow.press("Enter");
  await expect(cow).toHaveAccessibleName(/chosen, press to let go/);
  await cow.press("Escape");
  await expect(cow).toHaveAccessibleName(/press to choose/);
  await cow.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(cow).toBeFocused();

  await tool(page, "Menu").press("Enter");
  await tool(page, "Settings").press("Enter");
  await tool(page, "Close").press("Enter");
  await expect(tool(page, "Menu")).toBeFocused();
});

test("turns can be typed, loosely, and an illegal one says why", async ({ page }) => {
  await openGame(page, { opponent: "human", rules: "tournament" });
  await junction(page, "a7").press("t");
  const type = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  for (const text of ["A1", " b6 ", "d1", "d6"]) await type(text);
  await type("b6");
  await expect(note(page)).toHaveText("There is already a cow on b6.");
  await type("moo");
  await expect(note(page)).toHaveText(/That is not a turn/);
  await type("g1");
  await expect(prompt(page)).toHaveText("Dark made a row! Shoot a light cow.");
  await type("g1");
  await expect(note(page)).toHaveText("That turn makes a row, so you must shoot a cow.");
  await type("G1 x B6");
  expect(await turnsPlayed(page)).toEqual(["a1", "b6", "d1", "d6", "g1xb6"]);
});

test("keys read out the position, the herds, the neighbours and the last turn", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "a1 b6 d1 d6 g1xb6" });
  for (const key of "phnl") await junction(page, "d1").press(key);
  await expect(announcements(page)).toHaveText([
    "Dark cows: a1, d1, g1. Light cows: d6. Spent cows: g1.",
    "Dark's herd. In hand: 9. On the board: 3. Lost: 0. Fresh: 11. Light's herd. In hand: 10. On the board: 1. Lost: 1. Fresh: 11.",
    "Next to d1: a1, dark cow, in a row; d2, empty; g1, dark cow, spent, in a row.",
    "Dark places a cow on g1. That makes a row: a1, d1, g1. Dark shoots the cow on b6.",
  ]);
});

test("a whole game from the accessibility tree and the announcements alone", async ({ page }) => {
  test.slow();
  await openGame(page, { rules: "tournament", level: "7" });
  const heard = await page.getByRole("log").evaluateHandle((log) => {
    const lines = [];
    const note = (changes) =>
      lines.push(...changes.flatMap((c) => [...c.addedNodes].map((n) => n.textContent)));
    new MutationObserver(note).observe(log, { childList: true });
    return lines;
  });
  // A kind word and a thing to learn follow a loss.
  const lastHeard = async () => {
    const lines = await heard.jsonValue();
    return lines.find((line) => /wins?[.!]/.test(line)) ?? lines.at(-1) ?? "Your turn.";
  };
  const names = async () =>
    [...(await page.getByRole("application").ariaSnapshot()).matchAll(/button "(.*)"/g)].map(
      ([, name]) => name,
    );

  for (;;) {
    await expect
      .poll(lastHeard, { timeout: 30_000, intervals: [50] })
      .toMatch(/Your turn|may be shot|may go to|win|draw\./);
    if (/win|draw\./.test(await lastHeard())) break;
    const offered = await names();
    const name =
      offered.find((text) => /press to (shoot|move here|place)/.test(text)) ??
      offered.find((text) => /press to choose/.test(text));
    await page.getByRole("button", { name }).press("Enter");
  }

  // The announcements alone give the game's record: every turn once, in order.
  const said =
    /cow on (\w\d)\.(?<=places a cow on \w\d\.)|(?:slides|flies) from (\w\d) to (\w\d)|shoots the cow on (\w\d)/g;
  const pieces = [...(await heard.jsonValue()).join(" ").matchAll(said)];
  const retold = pieces.map(([, put, from, to, shot]) => (shot ? `x${shot}` : ` ${put ?? `${from}-${to}`}`));
  expect(retold.join("").trim().split(" ")).toEqual(await turnsPlayed(page));
  expect(await lastHeard()).toContain(await prompt(page).textContent());
});
