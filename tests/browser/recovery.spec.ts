// Files that are lost, or come cut, after the game has started. Every browser remembers a module that came cut.
// Safari, and Chromium before 156, also remember one that did not come, and CHROMIUM can name such a one.

import { readdirSync, readFileSync } from "node:fs";
import type { HostOptions } from "../../scripts/server.ts";
import { fromMenu, junction, tool, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const assets = (pattern: RegExp) =>
  readdirSync("dist/assets")
    .filter((name) => pattern.test(name))
    .map((name) => `assets/${name}`);

const notice = (page) => page.locator(".notices").getByText(/check your connection/i);

/** What the host sends in a file's place. It tells the browser to keep that for a year. */
const FAULTS = {
  lost: () => null,
  cut(path: string) {
    const whole = readFileSync(`dist/${path}`);
    return whole.subarray(0, whole.length / 2);
  },
};

function spoil(options: HostOptions, fault: keyof typeof FAULTS, pattern: RegExp): void {
  expect(assets(pattern), `${pattern}`).not.toEqual([]);
  options.files = Object.fromEntries(assets(pattern).map((path) => [path, FAULTS[fault](path)]));
  options.headers = (path) => (path.startsWith("assets/") ? { "Cache-Control": "max-age=31536000" } : {});
}

test.beforeEach(({ allowError }) => allowError(/404|SyntaxError|integrity|ERR_INTERNET_DISCONNECTED/));

test("what was pressed while offline opens at the next press, without a reload", async ({
  page,
  context,
}) => {
  await page.goto("./?opponent=human");
  await junction(page, "d2").click();
  await context.setOffline(true);
  await tool(page, "New game").click();
  await expect(notice(page)).toBeVisible();
  await context.setOffline(false);
  await tool(page, "New game").click();
  await expect(tool(page.getByRole("dialog"), "Start")).toBeVisible();
  await expect(notice(page)).toHaveCount(0);
});

for (const fault of ["lost", "cut"] as const) {
  test(`a part opens at the next press after its script, a shared one or its wasm was ${fault}`, async ({
    page,
    host,
  }) => {
    const options: HostOptions = {};
    await page.goto(`${(await host(options)).url}?opponent=human`);
    for (const [entry, file, sign] of [
      ["Lessons", /learn_part/, '[data-tool="start"]'],
      ["About the game", /story_cards/, ".story-card"],
      ["Share", /^records-/, '[data-tool="download"]'],
    ] as const) {
      spoil(options, fault, file);
      await fromMenu(page, entry);
      await expect(notice(page)).toBeVisible();
      options.files = {};
      await fromMenu(page, entry);
      await expect(page.getByRole("dialog").locator(sign).first()).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(notice(page)).toHaveCount(0);
    }
  });
}

for (const [what, fault, pattern] of [
  ["engine", "lost", /^engine-/],
  ["weights", "cut", /^weights-/],
  ["worker and its stand-in", "cut", /^worker-|worker_tasks/],
] as const) {
  test(`with its ${what} ${fault} the page says so, and the computer answers once it can`, async ({
    page,
    host,
  }) => {
    const options: HostOptions = {};
    spoil(options, fault, pattern);
    await page.goto((await host(options)).url);
    await junction(page, "d2").click();
    await expect(notice(page)).toBeVisible();
    options.files = {};
    await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
    await expect(notice(page)).toHaveCount(0);
  });
}
