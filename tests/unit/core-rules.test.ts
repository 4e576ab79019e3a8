import { beforeAll, expect, test } from "vitest";
import {
  arrive,
  boardLayout,
  history,
  newGame,
  play,
  RULE_SETS,
  readRules,
  resolveRules,
  ruleSetOf,
  standing,
  whyNotChoose,
  writeRules,
} from "../../web/core/rules.ts";
import { checkSetup, setupOf } from "../../web/core/setup.ts";
import { accepted, gameOf, refused, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

test("each switch crosses the boundary under its own name", () => {
  for (const base of RULE_SETS) {
    const preset = resolveRules(base);
    expect([ruleSetOf(preset), writeRules(preset)]).toEqual([base, base]);
    for (const [key, value] of Object.entries(preset).filter(([key]) => key !== "board")) {
      const changed = resolveRules({ base, [key]: !value });
      expect(changed).toEqual({ ...preset, [key]: !value });
      expect(readRules(writeRules(changed))).toEqual(changed);
      expect(ruleSetOf(changed)).toBeNull();
    }
  }
  expect(readRules("chess")).toBeNull();
});

test("a layout lists each row from one end to the other", () => {
  const { junctions, links, rows } = boardLayout("sesotho");
  expect([junctions.length, links.length, rows.length]).toEqual([25, 40, 18]);
  for (const [first, middle, last] of rows) {
    expect(links).toContainEqual([first, middle]);
    expect(links).toContainEqual([middle, last]);
  }
});

test("a played turn says what it did", () => {
  const shot = history(gameOf("one-shot", "a1 d2 a4 d3 A7×D2")).at(-1);
  expect(shot).toEqual({
    from: null,
    to: "a7",
    shot: "d2",
    text: "a7xd2",
    side: "dark",
    action: "place",
    rows: [["a1", "a4", "a7"]],
    noShot: null,
    shotFromRow: false,
    spentCow: true,
  });
  const last = (...game: Parameters<typeof gameOf>) => standing(gameOf(...game)).last;
  const allInRows = "dark:a1,a4,d7,d2 light:g1,g4,g7";
  expect(last("one-shot", "a1 d2 a4 d3 a7")?.noShot).toBe("declined");
  expect(last("one-shot", "d7-a7", allInRows)?.noShot).toBe("forfeited");
  expect(last("one-shot", "d7-a7", allInRows.replace("d7", "d7*"))?.noShot).toBe("spent");
  expect(last("tournament", "d7-a7xg4", allInRows)).toMatchObject({ shotFromRow: true, spentCow: false });
  expect(last("tournament", "d2-d3 g1-c5", allInRows)?.action).toBe("fly");
  expect(last("tournament", "d2-d3 g1-d1", allInRows)?.action).toBe("slide");
});

test("a standing shows herds, the ban and the ten-move count", () => {
  const now = standing(gameOf("tournament", "a4-b4xf6 e5-d5", "dark:a1,a4,a7,b2,b6 light:g1,d3,e5,f6"));
  expect(now).toMatchObject({
    toMove: "dark",
    banned: { from: "b4", to: "a4" },
    tenMoveTurnsLeft: 19,
    herds: { dark: { inHand: 0, onBoard: 5, lost: 7, action: "slide" }, light: { lost: 9, action: "fly" } },
  });
  expect(now.cows).toContainEqual({ at: "b4", side: "dark", spent: false, inRow: true });
  expect(standing(newGame(resolveRules("tournament"), now.position)).legal).toEqual(now.legal);
});

test("an arrival offers its targets, and a refusal names its junction", () => {
  const game = gameOf("one-shot", "a1 d2 a4 d3");
  const arrival = accepted(arrive(game, { from: null, to: "a7" }));
  expect(arrival).toMatchObject({ targets: ["d2", "d3"], mayDecline: true, targetsInRows: false });
  expect(arrival.herds.dark).toMatchObject({ inHand: 9, onBoard: 3 });
  expect(refused(arrive(game, { from: null, to: "d2" }))).toMatchObject({ reason: "occupied", at: "d2" });
  expect(refused(play(game, "hello"))).toMatchObject({ reason: "unreadable", at: null });
  expect(whyNotChoose(game, "a1")?.reason).toBe("must-place");
  expect(whyNotChoose(gameOf("one-shot", "", "dark:a1,a4,d7 light:g1,g4,g7"), "a1")).toBeNull();
});

test("a conceded game has no turns", () => {
  const game = { ...gameOf("sesotho", "d4"), concession: "dark-resigned" } as const;
  expect(standing(game)).toMatchObject({ legal: [], outcome: { winner: "light", reason: "resignation" } });
  expect(refused(play(game, "a1")).reason).toBe("game-over");
});

test("a set-up is a start for a game, or says why not", () => {
  const game = gameOf("one-shot", "a1 d2 a4 d3 a7xd2");
  const setup = setupOf(standing(game));
  expect(accepted(checkSetup(game.rules, setup)).start).toBe(standing(game).position);
  expect(refused(checkSetup(game.rules, { ...setup, toMove: "dark" })).reason).toBe("hands-out-of-step");
  expect(refused(checkSetup(game.rules, { ...setup, inHand: { dark: 10, light: 11 } }))).toMatchObject({
    reason: "too-many-cows",
    side: "dark",
  });
});
