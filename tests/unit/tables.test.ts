import { afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { resolveRules, standing } from "../../web/core/rules.ts";
import { EndingJudge } from "../../web/features/learn/practice/ending-judge.ts";
import { freshEnding } from "../../web/features/learn/practice/endings.ts";
import { Line } from "../../web/features/study/board/line.ts";
import { Review } from "../../web/features/study/review/review.ts";
import { perfectOpponent } from "../../web/game/perfect.ts";
import { Appraiser } from "../../web/game/values/appraiser.ts";
import { Tables, withRepetitions } from "../../web/game/values/tables.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { hastyEngine as engine } from "../support/engine.ts";
import { startLiveServer } from "../support/live-server.ts";
import { seeded } from "../support/random.ts";

const { signal } = new AbortController();
const FORK = "dark:a4,e4,f2 light:c5,d5,e5";
const SLIDING = "dark:a1,d2,g4,c5 light:a7,f6,e3,b4";

/** Tables that give each turn the value that `resultOf` says. */
function madeUp(resultOf) {
  const turnsOf = (game) =>
    standing(game).legal.map(({ text }) => ({ turn: text, value: resultOf(game, text) }));
  return { hold: async () => true, probe: async (game) => ({ turns: turnsOf(game) }) };
}

beforeAll(startTestCore);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("the perfect opponent plays from a server's tables, and says when it cannot", async () => {
  const server = await startLiveServer("--tables", "crates/solver/tests/version-3");
  onTestFinished(server.close);
  const requests = vi.spyOn(globalThis, "fetch");
  const estimates = [];
  const standIn = { nextTurn: async () => "the engine's", takesDraw: async () => true };
  const perfect = perfectOpponent(new Tables(() => server.url), standIn, (is) => estimates.push(is));
  const at = (game, offer = null) => ({ game, offer, standing: standing(game) });
  const fork = gameOf("tournament", "", FORK);

  expect(await perfect.nextTurn(at(fork), signal)).toBe("a4-f4");
  expect([await perfect.takesDraw(at(fork, "light")), await perfect.takesDraw(at(fork, "dark"))]).toEqual([
    false,
    true,
  ]);
  expect(await perfect.nextTurn(at(gameOf("tournament", "", SLIDING)), signal)).toBe("the engine's");
  expect(await perfect.nextTurn(at(gameOf("one-shot", "", FORK)), signal)).toBe("the engine's");
  expect(await perfect.nextTurn(at(fork), signal)).toBe("a4-f4");
  expect(requests.mock.calls.map(([url]) => new URL(url).search !== "")).toEqual([
    false,
    ...Array(5).fill(true),
  ]);

  await server.kill();
  expect(await perfect.nextTurn(at(fork), signal)).toBe("the engine's");
  expect(await perfect.takesDraw(at(fork, "light"), signal)).toBe(true);
  expect(estimates).toEqual([false, true, true, false, true]);
});

test("without a server no request is made, and a slow one is left alone for a while", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const hang = (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject));
  const requests = vi.spyOn(globalThis, "fetch").mockImplementation(hang);
  const rules = resolveRules("tournament");
  expect([await new Tables(() => null).hold(rules), requests.mock.calls]).toEqual([false, []]);

  const tables = new Tables(() => "http://127.0.0.1/");
  const first = tables.hold(rules);
  await vi.advanceTimersByTimeAsync(3000);
  expect([await first, await tables.hold(rules), requests.mock.calls.length]).toEqual([false, false, 1]);
  await vi.advanceTimersByTimeAsync(30_000);
  requests.mockResolvedValue(Response.json({ rules: ["tournament"] }));
  expect(await tables.hold(rules)).toBe(true);
});

test("a turn after which a position can stand for the third time is no win, whatever the tables say", () => {
  const drawn = (turns, value) => {
    const game = gameOf("tournament", turns, SLIDING);
    const legal = standing(game).legal.map(({ text }) => ({ turn: text, value }));
    const probed = withRepetitions(game, { value, turns: legal, perfect: ["a4-a1"] });
    const turnsOf = probed.turns.filter(({ value }) => value === "draw").map(({ turn }) => turn);
    return [probed.value, turnsOf, probed.perfect.includes(turnsOf[0])];
  };
  const twice = "a1-a4 a7-d7 a4-a1 d7-a7 a1-a4 a7-d7";
  expect(drawn(twice, "win")).toEqual(["win", ["a4-a1"], false]);
  expect(drawn(twice, "loss")).toEqual(["loss", [], false]);
  expect(drawn(`${twice} a4-a1`, "loss")).toEqual(["draw", ["d7-a7"], true]);
});

test("advice in a won game brings the win nearer, and a drill says when it can only estimate", async () => {
  const game = gameOf("tournament", "", SLIDING);
  const { probe } = madeUp((at) => (at.turns.length % 2 === 0 ? "win" : "loss"));
  let isGone = false;
  const tables = {
    hold: async () => true,
    probe: async (at) => (isGone ? null : { ...(await probe(at)), perfect: ["g4-g7"] }),
  };
  const appraiser = new Appraiser({ engine, tables });
  const judge = new EndingJudge(game, "win", appraiser);
  expect(await judge.rightTurns(game, signal)).toEqual(["g4-g7"]);
  expect((await appraiser.appraise(game, { nodes: 1000 }, signal)).line[0]).toBe("g4-g7");

  const goalAfter = async (turns) => {
    const played = gameOf("tournament", turns, SLIDING);
    await judge.rule({ table: { game: played, standing: standing(played) } }, signal);
    return judge.goal({ say: (key) => key });
  };
  expect(await goalAfter("g4-g7")).toBe("goal.proved.win");
  isGone = true;
  expect(await goalAfter("g4-g7 a7-d7 g7-g4")).toBe("goal.proved.win (analysis.estimate)");
});

test("with tables a review marks just the turns that changed the result, however many", async () => {
  const game = gameOf("one-shot", "a1 g7 b2 f6 e3 c5 d7 d1 a4 g4 b6 f2");
  // Each of dark's turns but the third lets a draw go, and light gives it back at once.
  const isError = (index) => index < 10 && Math.floor(index / 2) !== 2;
  const tables = madeUp(({ turns: { length }, turns }, turn) => {
    if (turns.some((played, index) => played !== game.turns[index]) || !isError(length)) return "draw";
    const isPlayed = turn === game.turns[length];
    return length % 2 === 0 ? (isPlayed ? "loss" : "draw") : isPlayed ? "draw" : "win";
  });
  const review = new Review(new Line(game, false), new Appraiser({ engine, tables }), signal);
  await review.run(true);
  expect(review.faults.map(({ index }) => index)).toEqual([0, 1, 2, 3, 6, 7, 8, 9]);
});

test("with tables the drills of endings have herds of any size", async () => {
  const tables = madeUp((game, turn) => (turn === standing(game).legal[0].text ? "draw" : "loss"));
  const { below } = seeded(1);
  const sizes = [];
  for (let drills = 0; drills < 8; drills++) {
    const game = await freshEnding(
      "tournament",
      "draw",
      { engine, tables },
      signal,
      () => below(1000) / 1000,
    );
    sizes.push(standing(game).cows.length);
  }
  expect([Math.min(...sizes) <= 7, Math.max(...sizes) > 12]).toEqual([true, true]);
}, 60_000);
