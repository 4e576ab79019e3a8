// MONKEY_STEPS and MONKEY_SEED choose a longer or another run. The seed fixes the monkey's choices and the
// page's Math.random; how they interleave with the computer's turns depends on the machine.

import { readRecord } from "../../web/core/records.ts";
import { arrive, standing } from "../../web/core/rules.ts";
import type { Cow, GameData } from "../../web/core/types.ts";
import { Words } from "../../web/messages/words.ts";
import { describeJunction } from "../../web/telling/sentences.ts";
import { accepted, startTestCore } from "../support/core.ts";
import { act, look, type Sight } from "../support/monkey.ts";
import { openGame } from "../support/play.ts";
import { seeded } from "../support/random.ts";
import { expect, test } from "../support/test.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

async function wordsOf({ language }: Sight): Promise<Words> {
  return new Words(language, (await import(`../../web/messages/languages/${language}.ts`)).default);
}

const gameIn = ({ record }: Sight): GameData => accepted(readRecord(record)).game;

/** The buttons name the cows of the record's last position, or of a step from it that waits for its shot. */
function expectAgreement(sight: Sight, words: Words): void {
  const game = gameIn(sight);
  const offers = (["place", "choose", "let-go", "move", "shoot"] as const).map(
    (press) => `, ${words.say(`junction.press.${press}`)}`,
  );
  const shooting = sight.junctions.some(({ label }) => label.endsWith(offers[4]));
  const shown = sight.junctions.map(({ label }) => {
    const offer = offers.find((ending) => label.endsWith(ending));
    return offer ? label.slice(0, -offer.length) : label;
  });
  const names = (cows: readonly Cow[]) =>
    sight.junctions.map(({ name }) => describeJunction(words, name, cows).join(", "));
  const { cows, legal } = standing(game);
  const boards = shooting
    ? legal.filter(({ shot }) => shot).map((turn) => accepted(arrive(game, turn)).cows)
    : [cows];
  expect(boards.map(names)).toContainEqual(shown);
}

/** Somebody can always do something: the player at the board or by link, or the computer. */
function expectWayOn(sight: Sight, words: Words): void {
  const has = (tool: string): boolean => sight.controls.some(({ name }) => name === tool);
  if (sight.dialog) expect(has("close")).toBe(true);
  else if (!sight.ownGame) expect(has("menu")).toBe(true);
  else if (standing(gameIn(sight)).outcome) expect(has("rematch") || has("send")).toBe(true);
  else if (sight.prompt !== words.say("prompt.thinking")) {
    expect(sight.junctions.some(({ offered }) => offered) || has("send") || has("agree")).toBe(true);
  }
}

test("a monkey finds no error, no dead end and no board that differs from the core's", async ({
  page,
  context,
}) => {
  test.setTimeout(120_000 + STEPS * 500);
  await startTestCore();
  await page.addInitScript((seed) => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    let state = seed + 1000 * sessionStorage.loads;
    Math.random = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
  }, SEED);
  context.on("page", (popup) => void popup.close());
  page.on("filechooser", () => {});
  await openGame(page, { level: "2" });

  const random = seeded(SEED);
  const done: string[] = [];
  const seen = { records: new Set<string>(), finished: new Set<string>(), controls: new Set<string>() };
  let sight = await look(page);
  try {
    for (let step = 0; step < STEPS; step++) {
      const before = sight;
      done.push(await act(page, before, random));
      sight = await look(page);
      const words = await wordsOf(sight);
      if (sight.ownGame) expectAgreement(sight, words);
      expectWayOn(sight, words);
      if (done.at(-1) === "reload") {
        const { turns } = gameIn(before);
        expect(gameIn(sight).turns.slice(0, turns.length)).toEqual(turns);
      }
      // Half of the time the monkey carries on while the computer thinks; otherwise the answer must come.
      const thinking = words.say("prompt.thinking");
      if (sight.prompt === thinking && random.below(2) === 0) {
        await expect(page.locator(".status.near .prompt")).not.toHaveText(thinking);
        sight = await look(page);
      }
      seen.records.add(sight.record);
      if (standing(gameIn(sight)).outcome) seen.finished.add(sight.record);
      for (const { name } of sight.controls) seen.controls.add(name);
    }
  } catch (error) {
    console.log(
      `Step ${done.length} with seed ${SEED}, after: ${done.slice(-30).join("; ")}\n${sight.record}`,
    );
    throw error;
  }
  console.log(
    `${STEPS} steps: ${seen.records.size} positions, ${seen.finished.size} ends, ${seen.controls.size} controls`,
  );
  expect(seen.records.size).toBeGreaterThan(STEPS / 40);
});
