import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { fitRatings } from "../../scripts/rating/fit.ts";
import { readMatches } from "../../scripts/rating/matches.ts";
import { SIMULATED_LEVELS, sharePlaced } from "../../scripts/rating/simulate.ts";
import { RULE_SETS } from "../../web/core/rules.ts";
import { readBackup, restoreBackup, writeBackup } from "../../web/features/library/backup.ts";
import { countResults } from "../../web/features/play/results.ts";
import { measure, ownGames } from "../../web/features/progress/accuracy.ts";
import { weeksOf } from "../../web/features/progress/weeks.ts";
import { Progress } from "../../web/game/progress.ts";
import {
  LEVELS,
  ratingOfLevel,
  ratingsOf,
  shownRatingsOf,
  suggestedLevel,
} from "../../web/game/rating/career.ts";
import { afterGames, afterRest, expectedScore } from "../../web/game/rating/glicko.ts";
import { RESULT_FORMAT, readResults } from "../../web/game/rating/results.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { openTab, seating } from "../support/session.ts";

beforeAll(startTestCore);

const DAY = 86_400_000;
const MONDAY = new Date(2027, 2, 1, 12).getTime();

/** "+3" is a win against level 3, "=3" a draw and "-3" a loss. With "?" after it, the game was not rated. */
function careerFrom(games: string, ticks = [], apart = 1) {
  const results = (games.match(/\S+/g) ?? []).map((game, nth) => ({
    time: MONDAY + nth * apart,
    set: "tournament",
    level: Number.parseInt(game.slice(1), 10),
    score: "-=+".indexOf(game[0]) / 2,
    rated: !game.endsWith("?"),
  }));
  return { set: "tournament", results, ticks };
}

describe("Glicko-2", () => {
  const player = { rating: 1500, deviation: 200, volatility: 0.06 };

  test("gives the figures of Glickman's worked example", () => {
    const { rating, deviation, volatility } = afterGames(player, [
      { opponent: { rating: 1400, deviation: 30 }, score: 1 },
      { opponent: { rating: 1550, deviation: 100 }, score: 0 },
      { opponent: { rating: 1700, deviation: 300 }, score: 0 },
    ]);
    // The paper rounds at each step, which moves its rating by 0.01.
    expect(Math.abs(rating - 1464.06)).toBeLessThan(0.015);
    expect(deviation).toBeCloseTo(151.52, 2);
    expect(Math.floor(volatility * 1e5)).toBe(5999);
  });

  test("grows less certain with rest, so that the next game counts for more", () => {
    expect(afterRest(player, 1).deviation).toBeCloseTo(173.7178 * Math.hypot(200 / 173.7178, 0.06), 3);
    const lastGain = (apart: number) => {
      const ratings = ratingsOf(careerFrom(`${"+4 -4 ".repeat(20)}+4`, [], apart));
      return ratings.at(-1).rating - ratings.at(-2).rating;
    };
    expect(lastGain(30 * DAY)).toBeGreaterThan(2 * lastGain(1));
  });

  test("stays on the ladder's scale after the wildest results", () => {
    const ratings = ratingsOf(
      careerFrom(`${"+10 -1 ".repeat(200)}${"+10 ".repeat(200)}${"-1 ".repeat(200)}`),
    );
    expect(ratings.filter(({ rating }) => !(rating >= 100 && rating < 4000))).toEqual([]);
  });
});

describe("the levels' ratings", () => {
  const matches = readMatches();

  test("are found again from matches that go as they predict", () => {
    const truth = LEVELS.map((level) => 400 + 150 * (level - 1) + 10 * (level - 1) ** 2);
    const exact = LEVELS.slice(1).map((level) => {
      const won = 80 * expectedScore(truth[level - 1] - truth[level - 2]);
      return { level, other: level - 1, games: 80, won: won - 5, drawn: 10 };
    });
    expect(fitRatings(exact)).toEqual(truth);
  });

  test.each(RULE_SETS)("under %s are those of the matches, and rise", (set) => {
    const shipped = LEVELS.map((level) => ratingOfLevel(set, level));
    expect(fitRatings(matches.filter(({ rules }) => rules === set))).toEqual(shipped);
    expect(shipped.filter((rating, nth) => rating <= shipped[nth - 1])).toEqual([]);
  });

  test.each(RULE_SETS)("under %s place nine players in ten within a level, after 15 games", (set) => {
    for (const level of SIMULATED_LEVELS)
      expect(sharePlaced(matches, set, level, 300), `level ${level}`).toBeGreaterThanOrEqual(0.9);
  });
});

describe("a career", () => {
  test("shows no rating until three opponents are beaten, and never the fall before that", () => {
    expect(shownRatingsOf(careerFrom("-1 -1 +1 +1 -2 +2 +2 -3 =3", [1, 2]))).toEqual([]);
    const career = careerFrom("-1 -1 +1 -2 +2 -3 +3 -4", [1, 2, 3]);
    expect(shownRatingsOf(career)).toEqual(ratingsOf(career).slice(-2));
  });

  test("counts ticks that are older than its results, or were won with help", () => {
    expect(shownRatingsOf(careerFrom("-4 +4", [1, 2, 3, 4]))).toHaveLength(2);
    expect(shownRatingsOf(careerFrom("-1 +1 +2? +3?", [1, 2, 3]))).toHaveLength(1);
    expect(shownRatingsOf(careerFrom("+1? +2? +3?", [1, 2, 3]))).toEqual([]);
  });

  test.each([
    ["a beginner who wins goes one up", "+1 +2", 3],
    ["a beginner who loses tries again", "+1 -2", 2],
    ["a beginner who loses twice goes one down", "+1 -2 -2", 1],
    ["there is nothing below the first", "-1 -1", 1],
    ["there is nothing above the last", "+8 +9 +10 +10", 10],
    ["a rated player who tries the top comes back", `+1 +2 ${"+3 -3 ".repeat(8)}-10`, 3],
    ["a rated player who beats the first comes back", `+4 +5 ${"+6 -6 ".repeat(8)}+1`, 6],
    ["a win always leads up", `+1 +2 ${"+3 -3 ".repeat(8)}+3`, 4],
    ["a player who takes hints is not judged by an old rating", "+1 +2 +3 -3 -3 +7? -8?", 8],
  ])("%s", (_, games, level) => expect(suggestedLevel(careerFrom(games))).toBe(level));
});

describe("a result", () => {
  function playing(tab = openTab()) {
    const progress = new Progress(tab.store, () => {});
    countResults({ ...tab, progress });
    if (!tab.session.isMidGame)
      tab.session.begin(gameOf("tournament"), seating({ opponent: "computer", level: 4 }));
    const results = () => readResults(tab.store, "tournament").map(({ score, rated }) => [score, rated]);
    return { ...tab, progress, results, resign: () => tab.controller.concede("dark-resigned") };
  }

  test("is still read in version 1", () => {
    const text = readFileSync("tests/fixtures/stored/result-v1.json", "utf8");
    const result = { time: 1798165800000, set: "sesotho", level: 4, score: 0.5, rated: true };
    expect(decode(RESULT_FORMAT, text)).toEqual(result);
    expect(decode(RESULT_FORMAT, text.replace('"level":4', '"level":11'))).toBe("damaged");
  });

  test.each([
    ["no help", () => {}, true],
    ["a hint", ({ session }) => session.unrate(), false],
    ["Undo, even with Redo", ({ controller }) => [controller.undo(), controller.redo()], false],
    ["another level seated", ({ session }) => session.reseat({ level: 9 }), false],
    [
      "advice while it was off the board",
      ({ session, saves }) => {
        const { key } = saves.current;
        session.begin(gameOf("sesotho"));
        saves.unrate(key);
        saves.open(saves.read(key));
      },
      false,
    ],
  ])("is rated or not across a reload, after %s", (_, help, rated) => {
    const tab = playing();
    tab.play("a1 a4");
    help(tab);
    const reloaded = playing(openTab(tab.device, tab.own));
    reloaded.resign();
    expect(reloaded.results()).toEqual([[0, rated]]);
    reloaded.session.begin(gameOf("tournament"));
    reloaded.play("a1 a4");
    reloaded.controller.concede("draw-agreed");
    expect(reloaded.results()).toContainEqual([0.5, true]);
  });

  test("is not rated if the game was hardly begun or given its first turns, and not kept if it was set up", () => {
    const { session, resign, results } = playing();
    resign();
    for (const origin of ["moves", undefined]) {
      session.begin(gameOf("tournament", "a1 a4"), session.seating, origin);
      resign();
    }
    expect(results()).toEqual([
      [0, false],
      [0, false],
    ]);
  });

  test("is one, though two tabs end the game, and outlasts the saved game", () => {
    const one = playing();
    one.play("a1 a4");
    const other = playing(openTab(one.device));
    for (const tab of [one, other]) tab.resign();
    one.saves.delete(one.saves.current.key);
    expect(one.results()).toEqual([[0, true]]);
    expect(playing(openTab(one.device, undefined, "other")).results()).toEqual([]);
    one.progress.clear();
    expect(one.results()).toEqual([]);
  });

  test("travels in a backup, where the last end of a game stands", async () => {
    const [home, away] = [playing(), playing()];
    home.play("a1 a4");
    home.resign();
    const first = await writeBackup(home.store, false);
    for (const _ of [1, 2]) await restoreBackup(away.store, away.saves, readBackup(first));
    expect(away.results()).toEqual([[0, true]]);
    home.controller.undo();
    vi.setSystemTime(Date.now() + DAY);
    home.controller.concede("draw-agreed");
    vi.useRealTimers();
    for (const backup of [await writeBackup(home.store, true), first])
      await restoreBackup(away.store, away.saves, readBackup(backup));
    expect(away.results()).toEqual([[0.5, false]]);
  });
});

describe("the weeks", () => {
  test("run from Monday, keep their gaps, and end with the last game", () => {
    const career = careerFrom("+1 +2 =3 +3 -4", [], 2 * DAY);
    const reviewed = [
      { time: MONDAY, set: "tournament", accuracy: 60 },
      { time: MONDAY + 6 * DAY, set: "tournament", accuracy: 71 },
      { time: MONDAY + 21 * DAY, set: "tournament", accuracy: 90 },
      { time: MONDAY + 50 * DAY, set: "sesotho", accuracy: 10 },
    ];
    const weeks = weeksOf(career, reviewed);
    expect(
      weeks.map((week) => [week.monday.getDate(), week.won, week.drawn, week.lost, week.accuracy]),
    ).toEqual([
      [1, 3, 1, 0, 66],
      [8, 0, 0, 1, null],
      [15, 0, 0, 0, null],
      [22, 0, 0, 0, 90],
    ]);
    expect(weeks.map(({ ratings }) => ratings.length)).toEqual([1, 1, 0, 0]);
    expect(weeksOf(careerFrom("+1 ".repeat(30), [], 7 * DAY), [])).toHaveLength(12);
  });

  test("measure the player's side of their own last five games, once", async () => {
    const tab = openTab();
    const playOut = (opponent: string, turns: number) => {
      tab.session.begin(gameOf("sesotho"), seating({ opponent, side: "light" }));
      for (let turn = 0; turn < turns; turn++) tab.play(tab.controller.table.standing.legal[0].text);
      tab.controller.concede("dark-resigned");
    };
    playOut("human", 24);
    playOut("computer", 4);
    for (let game = 0; game < 6; game++) playOut("computer", 24);
    const accuracyIn = vi.fn(async () => ({ dark: 40, light: 80 }));
    for (const _ of [1, 2])
      await measure(
        { ...tab, features: [{ accuracyIn }] },
        [ownGames(tab)],
        new AbortController().signal,
        () => {},
      );
    expect(ownGames(tab).map(({ accuracy }) => accuracy)).toEqual([80, 80, 80, 80, 80, null]);
    expect(accuracyIn).toHaveBeenCalledTimes(5);
  });
});
