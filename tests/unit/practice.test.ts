import { readFileSync } from "node:fs";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { RULE_SETS, standing } from "../../web/core/rules.ts";
import { ExerciseController } from "../../web/features/learn/exercise-controller.ts";
import { EndingJudge } from "../../web/features/learn/practice/ending-judge.ts";
import { DRILLS, freshEnding } from "../../web/features/learn/practice/endings.ts";
import { MistakeJudge } from "../../web/features/learn/practice/mistake-judge.ts";
import { readBackup, restoreBackup, writeBackup } from "../../web/features/library/backup.ts";
import { reviewCommand } from "../../web/features/study/commands.ts";
import { addMistakes, MISTAKE_FORMAT, mistakeIn, noteTry, openMistakes } from "../../web/game/mistakes.ts";
import { Progress } from "../../web/game/progress.ts";
import { Appraiser } from "../../web/game/values/appraiser.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { takeIn } from "../../web/platform/storage/entries.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { engine, tables } from "../support/engine.ts";
import { seeded } from "../support/random.ts";
import { instantDevice, openTab, seating } from "../support/session.ts";
import { wordsIn } from "../support/words.ts";

const words = await wordsIn("en");
const { signal } = new AbortController();

beforeAll(startTestCore);
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function attemptAt(judge) {
  const attempt = new ExerciseController(judge, () => {});
  attempt.resume(() => 0);
  return attempt;
}

async function playTurn(attempt, turn) {
  expect(attempt.play(turn), turn).toBe(true);
  await vi.runAllTimersAsync();
}

describe("a mistake", () => {
  const unblocked = () => mistakeIn(gameOf("one-shot", "a1 d2 a4"), "g7", "a7");

  test("comes back after a day, a week and a month until it is solved, and for its own player alone", () => {
    const device = instantDevice();
    const store = new DeviceStore(device, "");
    const dues = () => openMistakes(store).map(({ due }) => due);
    addMistakes(store, [unblocked(), unblocked()], 100);
    expect([dues(), openMistakes(new DeviceStore(device, "other"))]).toEqual([[101], []]);
    // Neither an early try nor a second one on the same day counts.
    const tries = [
      [100, true],
      [101, false],
      [101, true],
      [110, false],
      [140, false],
      [170, true],
    ];
    const after = tries.map(([day, solved]) => {
      noteTry(store, unblocked(), solved, day);
      return dues();
    });
    expect(after).toEqual([[101], [108], [108], [140], [170], []]);
    addMistakes(store, [unblocked()], 200);
    expect(dues()).toEqual([]);
  });

  test("is read in version 1, and a backup never makes it unsolved", () => {
    const text = readFileSync(new URL("../fixtures/stored/mistake-v1.json", import.meta.url), "utf8");
    const open = decode(MISTAKE_FORMAT, text);
    expect(open).toEqual({ ...unblocked(), due: 20818, misses: 1, solved: false });
    expect(decode(MISTAKE_FORMAT, text.replace('"a7"', '"a1"'))).toBe("damaged");
    const device = instantDevice();
    const store = new DeviceStore(device, "");
    addMistakes(store, [unblocked()], 0);
    const restore = () => device.change((entries) => takeIn(entries, device.keys("@:")[0], [text]));
    restore();
    expect(openMistakes(store)).toEqual([open]);
    noteTry(store, unblocked(), true, open.due);
    restore();
    expect(openMistakes(store)).toEqual([]);
  });

  test("comes from a backup once, however often that is restored", async () => {
    const [home, away] = [openTab(), openTab()];
    for (const { store } of [home, away]) addMistakes(store, [unblocked()], 100);
    noteTry(home.store, unblocked(), false, 101);
    for (const isWhole of [false, true, false])
      await restoreBackup(away.store, away.saves, readBackup(await writeBackup(home.store, isWhole)));
    expect(openMistakes(away.store)).toEqual([{ ...unblocked(), due: 108, misses: 1, solved: false }]);
    noteTry(away.store, unblocked(), true, 108);
    expect(openMistakes(away.store)).toEqual([]);
  });

  test("goes when progress is cleared", () => {
    const { store } = openTab();
    addMistakes(store, [unblocked()], 100);
    new Progress(store, () => {}).clear();
    expect(openMistakes(store)).toEqual([]);
  });

  test("is never a spectator's, whose review has no seat", () => {
    const showReview = vi.fn();
    const host = { words, policy: {}, load: (_, use) => use({ showReview }) };
    const played = { game: gameOf("one-shot", "a1 d2 a4 g7"), seating: seating(), key: "" };
    for (const watching of [false, true])
      reviewCommand(host, { ...played, exchange: { watching } }, true).run();
    expect(showReview.mock.calls.map(([, , seats]) => seats)).toEqual([played.seating, null]);
  });

  test("takes any turn that is as good as the review's, and no other", async () => {
    const game = gameOf("one-shot", "", "dark:a1,d2,g1 light:a7,d7,f6");
    const judge = () =>
      new MistakeJudge(mistakeIn(game, "d2-d3", "d2-d1xa7"), new Appraiser({ engine, tables }));
    const attempt = attemptAt(judge());
    const reasons = [];
    for (const turn of ["d2-d3", "a1-a4"]) {
      await playTurn(attempt, turn);
      reasons.push(attempt.reason(words));
    }
    expect(reasons).toEqual(["That is the turn from your game.", "There is a better turn."]);
    expect([attempt.phase, attempt.table.game.turns]).toEqual(["open", []]);
    await playTurn(attempt, "d2-d1xf6");
    expect(attempt.phase).toBe("done");
  });
});

describe.each(RULE_SETS)("an ending under %s rules", (set) => {
  test.each(DRILLS)(
    "to %s is fresh, tells of a slip at once, and can be played out",
    async (drill) => {
      const [appraiser, { below }] = [new Appraiser({ engine, tables }), seeded(1)];
      const random = () => below(1000) / 1000;
      const game = await freshEnding(set, drill, { engine, tables }, signal, random);
      expect((await freshEnding(set, drill, { engine, tables }, signal, random)).start).not.toBe(game.start);
      const attempt = attemptAt(new EndingJudge(game, drill, appraiser));
      const turns = await appraiser.exact(game, signal);
      await playTurn(attempt, turns.find(({ proof }) => proof.result !== drill).turn);
      expect([attempt.mistakes, attempt.table.game.turns]).toEqual([1, []]);
      expect(attempt.reason(words)).toMatch(/has slipped|that turn loses/);

      while (attempt.phase === "open") await playTurn(attempt, (await attempt.advice()).text);
      const { outcome } = attempt.table.standing;
      expect([attempt.phase, attempt.mistakes]).toEqual(["done", 1]);
      expect(outcome.winner).toBe(drill === "win" ? standing(game).toMove : null);
      // The enemy has held out as long as it could.
      if (drill === "win") expect(attempt.table.game.turns).toHaveLength(2 * turns[0].proof.winIn - 1);
    },
    60_000,
  );
});
