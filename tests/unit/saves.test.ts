import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readLink, writeLink } from "../../web/core/links.ts";
import { rulesPart } from "../../web/core/parts/rules.ts";
import { standing } from "../../web/core/rules.ts";
import type { GameData } from "../../web/core/types.ts";
import { WHEREABOUTS_FORMAT } from "../../web/features/learn/whereabouts.ts";
import { readExchange } from "../../web/features/link/exchange.ts";
import { recordOf } from "../../web/game/saves/record-of.ts";
import { BOOKMARK_FORMAT, DELETED_FORMAT, isSameState, saveFormat } from "../../web/game/saves/saved-game.ts";
import {
  LONGEST_SNAPSHOT,
  readSnapshot as readSnapshotOf,
  writeSnapshot,
} from "../../web/game/saves/snapshot.ts";
import { USUAL_TERMS } from "../../web/game/session-state.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";
import { SETTINGS_FORMAT } from "../../web/platform/storage/settings.ts";
import { TERMS_FORMAT } from "../../web/shell/last-terms.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { mutate } from "../support/mutate.ts";
import { seeded } from "../support/random.ts";

beforeAll(startTestCore);

const KINDS = new Map([
  ["computer", {}],
  ["friend", { exchange: { read: readExchange } }],
]);
const SAVE_FORMAT = saveFormat(KINDS);
const readSnapshot = (text: string) => readSnapshotOf(text, KINDS);

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/stored/${name}.json`, import.meta.url), "utf8").trim();

const sitting = () =>
  ({
    game: gameOf({ base: "sesotho", flying: false }, "c4 a1 d4 a7"),
    seating: { ...USUAL_TERMS, opponent: "friend", level: 4, side: "dark" },
    shown: null,
    clock: null,
    staged: false,
    ending: null,
    pending: { from: null, to: "e4" },
    exchange: { id: 1234567, sealed: 4, sent: true, offer: "light", offered: false, nextOffer: 6 },
  }) as const;

test("version 1 of every stored format is still read", () => {
  expect(decode(SAVE_FORMAT, fixture("game-v1"))).toEqual({
    ...sitting(),
    unrated: true,
    key: "game:1-2",
    time: 1798165800000,
    notes: null,
    noted: 0,
    kept: 0,
  });
  expect(decode(DELETED_FORMAT, fixture("deleted-v1"))).toEqual({ keys: ["game:1-2"] });
  expect(decode(BOOKMARK_FORMAT, fixture("place-v1"))).toEqual({ key: "game:1-2" });
  expect(decode(WHEREABOUTS_FORMAT, fixture("learning-v1"))).toEqual({
    lesson: "row",
    puzzle: null,
    asked: "place,,",
  });
  expect(decode(SETTINGS_FORMAT, fixture("settings-v1"))).toEqual({
    language: "st",
    overruled: null,
    pieces: null,
    theme: "dark",
    sound: false,
    threats: true,
  });
  expect(readSnapshot(fixture("snapshot-v1"))).toEqual({
    ...sitting(),
    unrated: true,
    progress: expect.stringContaining('"won":1'),
  });
});

test("version 3 of a save and of a snapshot, and version 1 of the last terms, are still read", () => {
  const ending = { winner: "light", conceded: true };
  expect(decode(SAVE_FORMAT, fixture("game-v3"))).toMatchObject({
    ...sitting(),
    ending,
    noted: 1798165900000,
  });
  expect(readSnapshot(fixture("snapshot-v3"))).toMatchObject({ ...sitting(), ending });
  expect(decode(TERMS_FORMAT, fixture("terms-v1"))).toEqual({
    rules: gameOf("sesotho").rules,
    opponent: "computer",
    level: 4,
  });
});

test.each([
  ["an illegal turn", '"a7"', '"a1"'],
  ["a waiting step that makes no row", '"e4"', '"g4"'],
  ["a level that does not exist", '"level":4', '"level":12'],
  ["an unknown switch", '"flying"', '"soaring"'],
  ["more turns sealed than played", '"sealed":4', '"sealed":5'],
  ["a time that is no date", "1798165800000", "9e15"],
])("a save with %s is damaged", (_, good, bad) => {
  expect(decode(SAVE_FORMAT, JSON.stringify(JSON.parse(fixture("game-v1"))).replace(good, bad))).toBe(
    "damaged",
  );
});

test("a game is kept under any id that its link can carry", () => {
  const { game, exchange } = sitting();
  const link = readLink(writeLink({ game, id: 2 ** 32 - 1, sender: "light", drawOffered: false }));
  const saved = {
    ...sitting(),
    exchange: { ...exchange, id: link.value.id },
    key: "game:1-2",
    time: 0,
    notes: null,
    noted: 0,
    kept: 0,
  };
  expect(decode(SAVE_FORMAT, encode(SAVE_FORMAT, saved))).toEqual(saved);
});

/** Plays at random, but after the placements shoots only when the fifty-move rule is about to end the game. */
function longGame(seed: number): GameData {
  const random = seeded(seed);
  let game = gameOf("sesotho");
  let quiet = 0;
  for (let now = standing(game); !now.outcome; now = standing(game)) {
    const wanted = now.legal.filter(({ shot }) => (shot !== null) === (quiet > 75 || game.turns.length < 24));
    const options = wanted.length > 0 ? wanted : now.legal;
    const after = (text: string): GameData => ({ ...game, turns: [...game.turns, text] });
    let turn = random.pick(options);
    for (let tries = 0; tries < 5 && standing(after(turn.text)).outcome; tries++)
      turn = random.pick(now.legal);
    quiet = turn.shot ? 0 : quiet + 1;
    game = after(turn.text);
  }
  return game;
}

test("a snapshot of the longest game with the most progress fits SCORM's limit", () => {
  const [game] = [1, 2, 3].map(longGame).sort((one, other) => other.turns.length - one.turns.length);
  const rest = { ...sitting(), pending: null, progress: "x".repeat(1500) };
  const text = writeSnapshot({ ...rest, game });
  expect(readSnapshot(text)).toEqual({ ...rest, game });
  // 24 placements, then at most 100 turns before each of the 19 shots that can fall.
  const mostTurns = 24 + 100 * 19;
  const fixed = writeSnapshot({ ...rest, game: gameOf("sesotho") }).length;
  expect(game.turns.length).toBeGreaterThan(600);
  expect(fixed + ((text.length - fixed) / game.turns.length) * mostTurns).toBeLessThan(LONGEST_SNAPSHOT);
}, 60_000);

// FUZZ_SECONDS=600 runs each of these for ten minutes.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

test.each([
  ["save", "game-v1", (text: string) => decode(SAVE_FORMAT, text), (value) => encode(SAVE_FORMAT, value)],
  ["snapshot", "snapshot-v1", readSnapshot, writeSnapshot],
])(
  "a mutated %s is refused, or is a sound game that survives being written",
  (name, file, read, write) => {
    const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
    const generation = rulesPart.generation;
    const first = JSON.stringify(JSON.parse(fixture(file)));
    const finished = {
      game: {
        ...gameOf("one-shot", "a1-a4", "dark:a1,d2*,g7 light:b4,b6,g1,g4 hands:0,0 turn:dark"),
        concession: "draw-agreed",
      },
      pending: null,
    };
    const corpus = [
      first,
      write({
        ...read(first),
        ...finished,
        seating: { ...USUAL_TERMS, opponent: "computer", level: 10, side: "light" },
        exchange: null,
      }),
    ];
    const end = Date.now() + seconds * 1000;
    let [runs, accepted] = [0, 0];
    for (; runs < 4000 || Date.now() < end; runs++) {
      const text = mutate(random.pick(corpus), random);
      const value = read(text);
      if (typeof value === "string") continue;
      accepted++;
      const again = read(write(value));
      expect(typeof again === "object" && isSameState(again, value), text).toBe(true);
      expect(() => recordOf(value.game, value.time), text).not.toThrow();
      corpus[2 + random.below(Math.min(corpus.length - 1, 30))] = write(value);
    }
    if (seconds) console.log(`${name}: ${runs} inputs, ${accepted} accepted`);
    expect(rulesPart.generation, "the core trapped").toBe(generation);
    expect(accepted).toBeGreaterThan(runs / 100);
    expect(accepted).toBeLessThan(runs / 2);
  },
  (seconds + 60) * 1000,
);
