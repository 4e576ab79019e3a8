// MONKEY_STEPS and MONKEY_SEED choose a longer or another run. The seed fixes the monkey's choices and the
// page's Math.random; how they interleave with the computer's turns depends on the machine.

import assert from "node:assert";
import type { Page } from "@playwright/test";
import { layoutOf } from "../../web/core/layout.ts";
import { readRecord } from "../../web/core/records.ts";
import { arrive, standing } from "../../web/core/rules.ts";
import type { Cow, GameData } from "../../web/core/types.ts";
import { describeJunction } from "../../web/game/narration/sentences.ts";
import { accepted, startTestCore } from "../support/core.ts";
import { act, type Glance, installEyes, look, type Sight } from "../support/monkey.ts";
import { openGame } from "../support/play.ts";
import { seeded } from "../support/random.ts";
import { expect, test } from "../support/test.ts";
import { wordsIn } from "../support/words.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 600);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is shared among monkeys, so that one can act while another waits for the computer. */
const MONKEYS = Math.ceil(STEPS / 5000);
const ANSWER_MS = 60_000;

// Few pixels, because without a graphics card drawing takes longer than all else.
test.use({ deviceScaleFactor: 0.5 });

async function wordsOf({ language }: Glance): Promise<Words> {
  return wordsIn(language);
}

const gameIn = ({ record }: Glance): GameData => accepted(readRecord(record)).game;

/** The buttons name the cows of the record's last position, or of a step from it that waits for its shot. */
async function expectAgreement(glance: Glance): Promise<void> {
  const [game, words, { labels }] = [gameIn(glance), await wordsOf(glance), glance];
  const offers = (["place", "choose", "let-go", "move", "shoot"] as const).map(
    (press) => `, ${words.say(`junction.press.${press}`)}`,
  );
  const shooting = labels.some((label) => label.endsWith(offers[4]));
  const shown = labels.map((label) => {
    const offer = offers.find((ending) => label.endsWith(ending));
    return offer ? label.slice(0, -offer.length) : label;
  });
  const { junctions } = layoutOf(game.rules.board);
  const names = (cows: readonly Cow[]) => junctions.map((at) => describeJunction(words, at, cows).join(", "));
  const { cows, legal } = standing(game);
  const boards = shooting
    ? legal.filter(({ shot }) => shot).map((turn) => accepted(arrive(game, turn)).cows)
    : [cows];
  assert(
    boards.some((board) => names(board).sort().join() === shown.sort().join()),
    `the board shows ${shown.join("; ")}`,
  );
}

/** Somebody can always do something: the player at the board or by link, or the computer. */
function expectWayOn(sight: Sight, game: GameData, words: Words): void {
  const has = (tool: string): boolean => sight.controls.some(({ name }) => name === tool);
  if (sight.dialog) assert(has("close"), "a dialog cannot be closed");
  else if (!sight.ownGame) assert(has("menu"), "there is no menu");
  else if (standing(game).outcome) assert(has("rematch") || has("send"), "nothing follows the end");
  else if (sight.prompt !== words.say("prompt.thinking")) {
    assert(sight.junctions.some(({ offered }) => offered) || has("send") || has("agree"), "nobody can move");
  }
}

function seedPage(seed: number): void {
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  let state = seed + 1000 * sessionStorage.loads;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

async function roam(page: Page, seed: number, steps: number): Promise<void> {
  const random = seeded(seed);
  const done: string[] = [];
  const seen = { records: new Set<string>(), finished: new Set<string>(), controls: new Set<string>() };
  let sight = await look(page);
  try {
    while (done.length < steps) {
      const before = sight;
      const thousands = Math.floor(done.length / 1000);
      done.push(...(await act(page, before, random)));
      if (done.length >= (thousands + 1) * 1000) console.log(`Seed ${seed}: ${done.length} steps`);
      sight = await look(page);
      const words = await wordsOf(sight);
      const game = gameIn(sight);
      const distinct = new Map(
        [...sight.glances, sight].map((glance) => [glance.record + glance.labels, glance]),
      );
      for (const glance of distinct.values()) if (glance.ownGame) await expectAgreement(glance);
      expectWayOn(sight, game, words);
      if (done.at(-1) === "reload") {
        const { turns } = gameIn(before);
        expect(game.turns.slice(0, turns.length)).toEqual(turns);
      }
      for (const { record } of distinct.values()) seen.records.add(record);
      if (standing(game).outcome) seen.finished.add(sight.record);
      for (const { name } of sight.controls) seen.controls.add(name);

      // Mostly the monkey carries on while the computer thinks; when it waits, the answer must come.
      const thinking = words.say("prompt.thinking");
      if (random.below(3) === 0 && sight.prompt === thinking) {
        await page.waitForFunction((text) => window.look().prompt !== text, thinking, {
          polling: 100,
          timeout: ANSWER_MS,
        });
        sight = await look(page);
      }
    }
  } catch (error) {
    console.log(`Seed ${seed}, step ${done.length}, after: ${done.slice(-30).join("; ")}\n${sight.record}`);
    throw error;
  }
  const { records, finished, controls } = seen;
  console.log(
    `Seed ${seed}, ${done.length} steps: ${records.size} records, ${finished.size} finished, ${controls.size} controls`,
  );
  expect(records.size).toBeGreaterThan(steps / 60);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + MONKEYS; seed++) {
  test(`monkey ${seed} finds no error, no dead end and no board that differs from the core's`, async ({
    page,
    context,
  }) => {
    const steps = Math.ceil(STEPS / MONKEYS);
    test.setTimeout(120_000 + steps * 1000);
    await startTestCore();
    await page.addInitScript(installEyes);
    await page.addInitScript(seedPage, seed);
    context.on("page", (popup) => void popup.close());
    page.on("filechooser", () => {});
    await openGame(page, { level: "2" });
    await roam(page, seed, steps);
  });
}
