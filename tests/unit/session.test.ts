import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { readOptions } from "../../web/content/read-options.ts";
import { ruleSetOf } from "../../web/core/rules.ts";
import { isLow, writeTime } from "../../web/features/clock/time-text.ts";
import { countResults } from "../../web/features/play/results.ts";
import { policyOf } from "../../web/game/policy.ts";
import { Progress } from "../../web/game/progress.ts";
import { readResults } from "../../web/game/rating/results.ts";
import { readTimeControl } from "../../web/game/time-control.ts";
import { rememberTerms, resumeOrBegin } from "../../web/shell/last-terms.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { openTab, seating } from "../support/session.ts";

beforeAll(startTestCore);
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const WIN_IN_ONE = "dark:a1,d1,g4,e5 light:b6,d6,c3 hands:0,0 turn:dark";

describe("a game has one result, its last", () => {
  const WINS = "g4-g1xc3";

  /** Against the computer, a turn before a win, with the counting of results switched on. */
  function nearlyWon(tab = openTab()) {
    const progress = new Progress(tab.store, () => {});
    countResults({ ...tab, progress });
    if (!tab.session.isMidGame)
      tab.session.begin(gameOf("tournament", "", WIN_IN_ONE), seating({ opponent: "computer" }), "moves");
    const tally = async () => {
      await Promise.resolve();
      const { finished, won } = JSON.parse(progress.export());
      return { finished, won, scores: readResults(tab.store, "tournament").map(({ score }) => score) };
    };
    return { ...tab, tally };
  }

  test("however often its end is taken back", async () => {
    const { controller, play, results, tally } = nearlyWon();
    controller.concede("dark-resigned");
    expect(await tally()).toEqual({ finished: 0, won: 0, scores: [0] });
    for (let round = 0; round < 2; round++) {
      controller.undo();
      play(WINS);
      expect(await tally()).toEqual({ finished: 1, won: 1, scores: [1] });
    }
    controller.undo();
    controller.concede("dark-resigned");
    expect(await tally()).toEqual({ finished: 0, won: 0, scores: [0] });
    expect(results.map(({ winner }) => winner)).toEqual(["light", "dark", "dark", "light"]);
  });

  test("even if the page is reloaded between its ends", async () => {
    const tab = nearlyWon();
    tab.play(WINS);
    tab.controller.undo();
    tab.play("e5-e4 c3-c4");
    await tab.tally();
    const reloaded = nearlyWon(openTab(tab.device, tab.own));
    reloaded.play("g4-g1xc4");
    expect(await reloaded.tally()).toEqual({ finished: 1, won: 1, scores: [1] });
  });
});

describe("a new visit", () => {
  function visit(device, given = {}) {
    const tab = openTab(device);
    tab.saves.tab.remove(tab.saves.place(), tab.saves.format);
    const { options } = readOptions(given, ["en"]);
    const host = { ...tab, options, notices: { remove() {} }, progress: new Progress(tab.store, () => {}) };
    resumeOrBegin(host);
    rememberTerms(host);
    const { opponent, level } = tab.session.seating;
    return { ...host, terms: [ruleSetOf(tab.controller.table.game.rules), opponent, level] };
  }

  test("has the last opponent and rules, unless the site names others", () => {
    const { session, device, terms } = visit();
    expect([terms, device.keys("")]).toEqual([["one-shot", "computer", 1], []]);
    session.begin(gameOf("sesotho"), seating({ opponent: "computer", level: 4 }));
    expect(visit(device).terms).toEqual(["sesotho", "computer", 4]);
    expect(visit(device, { rules: "tournament", level: "2" }).terms).toEqual(["tournament", "computer", 2]);
    session.begin(gameOf("sesotho"), seating());
    session.open({ ...session.state, game: gameOf("tournament", "a1") });
    expect(visit(device).terms).toEqual(["sesotho", "human", 1]);
    for (const given of [{ rules: "one-shot", opponent: "computer" }, { assignment: "beat-1" }])
      expect(visit(device, given).terms).toEqual(["one-shot", "computer", 1]);
  });

  test("seats a winner opposite the next animal", () => {
    const { session, play, device, progress } = visit();
    progress.addBeaten("one-shot", 1);
    expect(visit(device).terms).toEqual(["one-shot", "computer", 2]);
    session.begin(gameOf("tournament", "", WIN_IN_ONE), seating({ opponent: "computer", level: 5 }), "moves");
    play("g4-g1xc3");
    expect(visit(device).terms).toEqual(["tournament", "computer", 6]);
  });
});

test("a game is staged if it does not begin on an empty board, and stays so after a reload", () => {
  const { session, play, device, own } = openTab();
  expect(session.state.staged).toBe(false);
  session.begin(gameOf("one-shot", "a1"));
  play("a4");
  expect(openTab(device, own).session.state.staged).toBe(true);
});

describe("the policy", () => {
  const allowed = { hints: true, links: true, kiosk: false };

  test.each([
    ["the site", { hints: false }, {}],
    ["the game", {}, { hints: false }],
  ])("with hints off for %s, advice comes only with an end that cannot be undone", (_, site, game) => {
    const { session, controller, play } = openTab();
    session.begin(gameOf("one-shot"), seating(game));
    play("a1");
    expect(policyOf({ ...allowed, ...site }, session)).toMatchObject({
      hints: false,
      advice: false,
      undo: true,
    });
    controller.concede("light-resigned");
    expect(policyOf({ ...allowed, ...site }, session)).toMatchObject({ advice: true, undo: false });
  });

  test("a kiosk has no sharing and no desk", () => {
    expect(policyOf({ ...allowed, kiosk: true }, openTab().session)).toMatchObject({
      sharing: false,
      desk: false,
      hints: true,
    });
  });
});

describe("the clock", () => {
  function timed(changes = {}) {
    const tab = openTab();
    tab.session.begin(gameOf("one-shot"), seating({ clock: { minutes: 1, increment: 2 }, ...changes }));
    return tab;
  }
  const seconds = ({ session }) => ["dark", "light"].map((side) => session.clock.left(side) / 1000);

  test("starts after the first turn, and adds the increment", () => {
    const tab = timed();
    vi.advanceTimersByTime(5000);
    tab.play("a1");
    vi.advanceTimersByTime(7000);
    tab.play("a4");
    vi.advanceTimersByTime(1000);
    expect(seconds(tab)).toEqual([59, 55]);
    expect(tab.session.state.clock.times).toEqual([60_000, 55_000]);
  });

  test("ends the game when a flag falls", () => {
    const tab = timed();
    tab.play("a1");
    vi.advanceTimersByTime(59_900);
    expect(tab.results).toEqual([]);
    vi.advanceTimersByTime(100);
    expect(tab.results).toEqual([{ winner: "dark", reason: "timeout" }]);
    expect(tab.listed()).toEqual(["a1 light-timed-out"]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("is right after a sleep, in which no timer ran", () => {
    const tab = timed();
    tab.play("a1");
    vi.setSystemTime(Date.now() + 45_000);
    expect(seconds(tab)).toEqual([60, 15]);
    vi.setSystemTime(Date.now() + 45_000);
    tab.play("a4");
    vi.advanceTimersByTime(100);
    expect(tab.results).toEqual([{ winner: "dark", reason: "timeout" }]);
  });

  test("does not charge the computer for a sleep, or anyone for a date set back", () => {
    const tab = timed({ opponent: "computer" });
    tab.play("a1");
    vi.setSystemTime(Date.now() + 600_000);
    tab.play("a4");
    vi.setSystemTime(Date.now() - 900_000);
    expect(seconds(tab)).toEqual([60, 59]);
  });

  test("stands still while paused or out of sight, and a turn ends the pause", () => {
    const tab = timed();
    tab.play("a1");
    for (const stop of ["setHidden", "setPaused"]) {
      vi.advanceTimersByTime(1000);
      tab.session[stop](true);
      vi.advanceTimersByTime(90_000);
      tab.session.setHidden(false);
    }
    tab.play("a4");
    vi.advanceTimersByTime(1000);
    expect(seconds(tab)).toEqual([59, 60]);
  });

  test("goes back with an undo, so that it earns no increment", () => {
    const tab = timed();
    tab.play("a1 a4");
    for (let round = 0; round < 3; round++) {
      tab.play("a7");
      tab.controller.undo();
    }
    expect(seconds(tab)).toEqual([60, 62]);
  });

  test("runs on after a reload, and waits on a later visit", () => {
    const tab = timed();
    tab.play("a1");
    vi.advanceTimersByTime(10_000);
    tab.session.setHidden(true);
    const [reloaded, later] = [openTab(tab.device, tab.own), openTab(tab.device)];
    vi.advanceTimersByTime(5000);
    expect([seconds(reloaded), seconds(later)]).toEqual([
      [60, 45],
      [60, 50],
    ]);
  });

  test.each([
    ["5+3", 5, 3],
    ["5 3", 5, 3],
    [" 10 + 0 ", 10, 0],
    ["15", 15, 0],
    ["0,5|2", 0.5, 2],
    ["180+180", 180, 180],
  ])("%s is read", (text, minutes, increment) =>
    expect(readTimeControl(text)).toEqual({ minutes, increment }),
  );

  test.each(["", "0+3", "181", "5+181", "5+1.5", "-5", "5+3+1", "5:30", "1e2"])("%s is refused", (text) =>
    expect(readTimeControl(text)).toBeUndefined(),
  );

  test("is written so that nought means the flag has fallen", () => {
    const shown = [5_400_000, 300_000, 59_001, 9950, 9400, 1, 0].map(writeTime);
    expect(shown).toEqual(["1:30:00", "5:00", "1:00", "0:10", "0:09.4", "0:00.1", "0:00.0"]);
    expect([38_000, 37_000].map((ms) => isLow(ms, 300_000))).toEqual([false, true]);
  });
});
