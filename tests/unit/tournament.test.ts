import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { circlePairs } from "../../web/classroom/tournament/all-play-all.ts";
import { giveBye, replay, swapPlayers } from "../../web/classroom/tournament/by-hand.ts";
import { cardsOf } from "../../web/classroom/tournament/cards.ts";
import { TOURNAMENT_FORMAT } from "../../web/classroom/tournament/format.ts";
import { cheapestPairs } from "../../web/classroom/tournament/matching.ts";
import { obstacleTo, pairRound, roundsPlanned } from "../../web/classroom/tournament/pairing.ts";
import { standingsOf } from "../../web/classroom/tournament/standings.ts";
import {
  addPlayers,
  changePlayer,
  keyOf,
  newTournament,
  removePlayer,
  seatedIn,
  setResult,
  takeBackRound,
} from "../../web/classroom/tournament/tournament.ts";
import { writeCsv } from "../../web/platform/spreadsheet.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";
import { seeded } from "../support/random.ts";

const fixture = (name: string) => readFileSync(`tests/fixtures/teachers/${name}.json`, "utf8").trim();
const pairsIn = ({ rounds }) =>
  rounds
    .at(-1)
    .boards.map(({ dark, light }) => `${dark}-${light}`)
    .join(" ");
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const entered = (size: number, more = {}) => ({
  ...addPlayers(
    newTournament("", size),
    range(1, size).map((n) => `P${n}`),
  ),
  ...more,
});

function playOut(start, seed: number, between = (tournament) => tournament) {
  const random = seeded(seed);
  let tournament = start;
  while (!obstacleTo(tournament)) {
    const playing = tournament.players.filter((one) => one.playing).map(({ id }) => id);
    const { rounds } = pairRound(tournament);
    const round = rounds.at(-1);
    expect(
      seatedIn(round)
        .sort((a, b) => a - b)
        .join(),
    ).toBe(playing.join());
    const boards = round.boards.map((board) => ({
      ...board,
      result: random.pick(["dark", "dark", "light", "light", "draw"]),
    }));
    tournament = between({ ...tournament, rounds: [...tournament.rounds, { ...round, boards }] });
  }
  return tournament;
}

const repeats = (cards) =>
  cards.filter(({ meetings }) => new Set(meetings.map((one) => one.opponent)).size < meetings.length).length;
const worstBalance = (cards) =>
  Math.max(
    ...cards.map(({ meetings }) =>
      Math.abs(meetings.reduce((sum, { side }) => sum + (side === "dark" ? 1 : -1), 0)),
    ),
  );
const mostByes = (cards) => Math.max(...cards.map(({ byes }) => byes));

test("the matching is the cheapest that trying every one finds", () => {
  const random = seeded(1);
  for (let trial = 0; trial < 200; trial++) {
    const costs = range(0, 7).map(() => range(0, 7).map(() => random.below(20)));
    const least = ([one, ...rest]: number[]) =>
      one === undefined
        ? 0
        : Math.min(...rest.map((other) => costs[one][other] + least(rest.filter((at) => at !== other))));
    const pairs = cheapestPairs(8, (one, other) => costs[one][other]);
    expect(pairs.reduce((sum, [one, other]) => sum + costs[one][other], 0)).toBe(least(range(0, 7)));
  }
});

describe("Swiss", () => {
  test("every size plays five rounds with no repeat, no second bye and balanced sides", () => {
    for (const size of range(4, 128)) {
      const swissRounds = size === 4 ? 3 : 5;
      const tournament = playOut(entered(size, { swissRounds }), size);
      const cards = cardsOf(tournament);
      expect([tournament.rounds.length, repeats(cards), mostByes(cards)], `${size}`).toEqual([
        swissRounds,
        0,
        size % 2,
      ]);
      const before = cardsOf(takeBackRound(tournament));
      const top = Math.max(...before.map(({ points }) => points));
      const leaders = before.filter(({ points }) => points === top).map(({ player }) => player.id);
      const others = cards.filter(
        ({ player, meetings }) => ![player.id, meetings.at(-1).opponent].some((id) => leaders.includes(id)),
      );
      expect(Math.max(worstBalance(before), worstBalance(others)), `${size}`).toBeLessThanOrEqual(
        size > 8 ? 2 : 3,
      );
      expect(worstBalance(cards), `${size}`).toBeLessThanOrEqual(3);
      expect(cards.reduce((sum, { points }) => sum + points, 0)).toBe(swissRounds * Math.ceil(size / 2));
    }
  });

  test("a small field never runs into a repeat that earlier rounds could have avoided", () => {
    for (const size of range(4, 16)) {
      for (const seed of range(1, size < 9 ? 20 : 2)) {
        const cards = cardsOf(playOut(entered(size, { seed, swissRounds: size - 1 + (size % 2) }), seed));
        expect([repeats(cards), mostByes(cards)], `${size} players, seed ${seed}`).toEqual([0, size % 2]);
      }
    }
  });

  test("with more rounds than opponents, the repeats are spread", () => {
    const [{ meetings }] = cardsOf(playOut(entered(4, { swissRounds: 6 }), 1));
    expect(meetings.map(({ opponent }) => opponent).sort()).toEqual([2, 2, 3, 3, 4, 4]);
  });

  test("winners meet winners, on the top boards, and the bye goes to a loser", () => {
    let tournament = pairRound(entered(15));
    for (const board of tournament.rounds[0].boards)
      tournament = setResult(tournament, keyOf(1, board), "dark");
    const points = new Map(cardsOf(tournament).map((card) => [card.player.id, card.points]));
    const { boards, byes } = pairRound(tournament).rounds[1];
    expect(boards.map(({ dark, light }) => points.get(dark) + points.get(light))).toEqual([
      2, 2, 2, 2, 0, 0, 0,
    ]);
    expect(points.get(byes[0])).toBe(0);
  });

  test("in the last round the leaders meet, whatever sides they have had", () => {
    const event = decode(TOURNAMENT_FORMAT, fixture("leaders-8-3"));
    expect(pairsIn(pairRound(event))).toMatch(/^(1-6|6-1) /);
    expect(pairsIn(pairRound({ ...event, swissRounds: 4 }))).not.toMatch(/1-6|6-1/);

    let finals = 0;
    for (const seed of range(1, 150)) {
      const tournament = playOut(entered(8 + (seed % 17), { seed, swissRounds: 3 + (seed % 3) }), seed);
      const cards = cardsOf(takeBackRound(tournament));
      const top = Math.max(...cards.map(({ points }) => points));
      const [one, other, third] = cards.filter(({ points }) => points === top);
      if (!other || third || one.meetings.some(({ opponent }) => opponent === other.player.id)) continue;
      const { dark, light } = tournament.rounds.at(-1).boards[0];
      expect(
        [dark, light].sort((a, b) => a - b),
        `seed ${seed}`,
      ).toEqual([one.player.id, other.player.id]);
      finals++;
    }
    expect(finals).toBeGreaterThan(20);
  });

  test("late entries are paired, and those who withdraw are not", () => {
    for (const size of [9, 12, 31, 64]) {
      const comeAndGo = (now) =>
        addPlayers(
          changePlayer(now, now.rounds.length, { playing: false }),
          now.rounds.length < 3 ? [`Late ${now.rounds.length}`] : [],
        );
      const cards = cardsOf(playOut(entered(size), size, comeAndGo));
      expect(repeats(cards)).toBe(0);
      expect([cards[0], cards.at(-1)].map(({ meetings, byes }) => meetings.length + byes)).toEqual([1, 3]);
    }
  });

  test("a round waits for four players and for every result, and comes out the same when paired again", () => {
    expect(obstacleTo(entered(3))).toBe("too-few");
    const paired = pairRound(entered(10));
    expect(obstacleTo(paired)).toBe("results-missing");
    expect(pairRound(paired)).toBe(paired);
    expect(pairsIn(pairRound(takeBackRound(paired)))).toBe(pairsIn(paired));
    expect(pairRound(entered(10, { seed: 99 })).rounds).not.toEqual(paired.rounds);
    expect(removePlayer(paired, 1)).toBe(paired);
  });
});

describe("all play all", () => {
  const system = "all-play-all";

  test("at every size the circle pairs each two players once, with balanced sides", () => {
    for (const size of range(4, 128)) {
      const games = range(0, size - 2 + (size % 2))
        .flatMap((round) => circlePairs(size, round))
        .filter((pair) => !pair.includes(size));
      const darks = Array(size).fill(0);
      for (const [dark] of games) darks[dark]++;
      const different = new Set(games.map(([a, b]) => Math.min(a, b) * size + Math.max(a, b))).size;
      expect([games.length, different], `${size}`).toEqual(Array(2).fill((size * (size - 1)) / 2));
      expect(Math.max(...darks) - Math.min(...darks), `${size}`).toBe(1 - (size % 2));
    }
  });

  test("a whole tournament takes the fewest rounds", () => {
    for (const size of [...range(4, 32), 128]) {
      const tournament = playOut(entered(size, { system }), size);
      const cards = cardsOf(tournament);
      expect(roundsPlanned(entered(size, { system }))).toBe(size - 1 + (size % 2));
      expect([tournament.rounds.length, repeats(cards), worstBalance(cards)], `${size}`).toEqual([
        size - 1 + (size % 2),
        0,
        1 - (size % 2),
      ]);
      expect(cards.every(({ meetings }) => meetings.length === size - 1)).toBe(true);
    }
  });

  test("a late entry meets everyone who stays", () => {
    for (const size of range(5, 24)) {
      const comeAndGo = (now) =>
        now.rounds.length === 2 ? addPlayers(changePlayer(now, 1, { playing: size % 3 > 0 }), ["Late"]) : now;
      const tournament = playOut(entered(size, { system }), size, comeAndGo);
      const stayed = cardsOf(tournament).filter(({ player }) => player.playing);
      for (const { meetings } of stayed)
        expect(meetings.filter(({ opponent }) => opponent > 1 || size % 3 > 0)).toHaveLength(
          stayed.length - 1,
        );
      expect(repeats(stayed)).toBe(0);
      expect(tournament.rounds.length, `${size}`).toBeLessThanOrEqual(size + 3);
    }
  });
});

/** "1>2" is a win, "1=2" a draw, "1+2" a win by forfeit, "1?2" has no result, and "1" is a bye. */
function played(size: number, rounds: string[], more = {}) {
  const results = { ">": "dark", "=": "draw", "+": "dark-by-forfeit", "?": null };
  const read = (entries: string[]) => ({
    byes: entries.filter(({ length }) => length === 1).map(Number),
    boards: entries
      .filter(({ length }) => length > 1)
      .map(([dark, sign, light]) => ({ dark: Number(dark), light: Number(light), result: results[sign] })),
  });
  return entered(size, { ...more, rounds: rounds.map((round) => read(round.split(" "))) });
}

describe("changes by hand", () => {
  const round = played(8, ["1>2 3?4 5=6 7"]);
  const shown = (tournament) => `${pairsIn(tournament)} | ${tournament.rounds[0].byes}`;
  const keys = ({ rounds }) => rounds[0].boards.map((board) => keyOf(1, board));

  test.each([
    [1, 4, "4-2 3-1 5-6 | 7"],
    [1, 2, "2-1 3-4 5-6 | 7"],
    [3, 7, "1-2 7-4 5-6 | 3"],
    [3, 8, "1-2 8-4 5-6 | 7,3"],
    [7, 8, "1-2 3-4 5-6 7-8 | "],
  ])("swapping %i and %i gives %s", (one, other, after) =>
    expect(shown(swapPlayers(round, one, other))).toBe(after),
  );

  test("a bye goes to the player named, and their opponent plays on if anyone is free", () => {
    expect(shown(giveBye(round, 2))).toBe("1-7 3-4 5-6 | 2");
    expect(shown(giveBye(round, 8))).toBe("1-2 3-4 5-6 | 7,8");
    expect(shown(giveBye(played(6, ["1?2 3?4 5?6"]), 2))).toBe("5-6 3-4 | 1,2");
    expect(shown(swapPlayers(changePlayer(round, 3, { playing: false }), 3, 7))).toBe("1-2 7-4 5-6 | ");
  });

  test("only the boards that are touched lose their results and their games", () => {
    for (const changed of [swapPlayers(round, 1, 2), replay(round, [keys(round)[0]])]) {
      expect(changed.rounds[0].boards.map(({ result }) => result)).toEqual([null, null, "draw"]);
      expect(keys(changed).map((key) => keys(round).includes(key))).toEqual([false, true, true]);
      expect(setResult(changed, keys(round)[0], "dark")).toEqual(changed);
    }
  });

  test("where all play all, a swap brings no repeat, and everyone still meets", () => {
    for (const size of range(4, 12)) {
      const swapped = swapPlayers(pairRound(entered(size, { system: "all-play-all" })), 1, 2);
      const start = swapped.rounds[0].boards.reduce(
        (now, board) => setResult(now, keyOf(1, board), "draw"),
        swapped,
      );
      const cards = cardsOf(playOut(start, size));
      expect([repeats(cards), ...new Set(cards.map(({ meetings }) => meetings.length))]).toEqual([
        0,
        size - 1,
      ]);
    }
  });
});

describe("standings", () => {
  const lines = (tournament) =>
    standingsOf(tournament).map(
      ({ place, player, points, opponentsPoints }) => `${place}. ${player.name} ${points} ${opponentsPoints}`,
    );
  const after = (size: number, ...rounds: string[]) => lines(played(size, rounds));

  test("a tie goes by the opponents' points before the players' own game", () => {
    expect(after(6, "2>1 3>4 5>6", "1>3 5>2 4>6").slice(0, 5)).toEqual([
      "1. P5 2 1",
      "2. P2 1 3",
      "3. P1 1 2",
      "4. P3 1 2",
      "5. P4 1 1",
    ]);
  });

  test("rounds after a withdrawal count as draws for the player's opponents, and rounds before a return do not", () => {
    // P3 met P4 (0 and two draws), P2 (1 and a draw) and P5 (1, having missed the first round).
    expect(after(5, "1>2 3>4", "2>3 5>1", "3>5")[0]).toBe("1. P3 2 3.5");
    // P2 met P1 (1 and two draws) and P3 (2), and sat one out with 1 point. P1 met P2 (1 and a draw), and sat two out.
    expect(after(6, "1>2 3>4", "2>3", "3>5").slice(1, 3)).toEqual(["2. P2 1 5", "3. P1 1 3.5"]);
    // A forfeit is no return: P4 is worth two draws to P3, who also met P1 (2) and had a bye (at most 1½).
    expect(after(4, "3>4 1>2", "3>1 2", "3 1+2")[0]).toBe("1. P3 3 4.5");
    expect(after(4, "3>4 1>2", "3>1 2", "3 1+4")[0]).toBe("1. P3 3 4");
  });

  test("a bye or a forfeit counts the player's own points, up to half the rounds or the absent opponent's points", () => {
    expect(after(5, "1>2 3>4 5", "5>1 2>3 4", "5+3 1>4 2")).toEqual([
      "1. P5 3 4.5",
      "2. P1 2 6",
      "3. P2 2 4.5",
      "4. P3 1 4",
      "5. P4 1 4",
    ]);
  });

  test("a forfeit is no game between two tied players, except where all play all", () => {
    const rounds = ["1+2 3>4", "2>3 1>4", "3>1 2>4"];
    expect(after(4, ...rounds)).toEqual(["1. P2 2 4", "2. P3 2 4", "3. P1 2 4", "4. P4 0 6"]);
    expect(lines(played(4, rounds, { system: "all-play-all" }))).toEqual([
      "1. P1 2 4",
      "1. P2 2 4",
      "1. P3 2 4",
      "4. P4 0 6",
    ]);
  });

  test("then by their own game, and players whom nothing parts share a place", () => {
    expect(after(4, "2>1 4>3", "1>3 2>4", "1>4 3>2")).toEqual([
      "1. P2 2 4",
      "2. P1 2 4",
      "3. P4 1 5",
      "4. P3 1 5",
    ]);
    expect(after(4, "1>2 3>4", "2>3 1>4", "3>1 2>4").map((line) => line[0])).toEqual(["1", "1", "1", "4"]);
    expect(after(4, "1=2 3=4")[3]).toBe("1. P4 0.5 0.5");
  });
});

describe("the stored form", () => {
  const text = fixture("tournament-v1");

  test("version 1 opens whole", () => {
    const tournament = decode(TOURNAMENT_FORMAT, text);
    expect(standingsOf(tournament).map(({ player, points }) => `${player.name} ${points}`)).toEqual([
      "Thabo 2",
      "Naledi 1",
      "Sipho 0.5",
      "Zoë 0.5",
      "Lerato 0",
    ]);
    expect(JSON.parse(encode(TOURNAMENT_FORMAT, tournament))).toEqual({
      ...JSON.parse(text),
      version: 2,
      edition: 0,
    });
  });

  test("version 2 opens whole", () =>
    expect(encode(TOURNAMENT_FORMAT, decode(TOURNAMENT_FORMAT, fixture("tournament-v2")))).toBe(
      fixture("tournament-v2"),
    ));

  test.each([
    ['"light":2', '"light":5'],
    ['"light":2', '"light":1'],
    ['"id":2', '"id":1'],
    ['"draw"', '"constructor"'],
    ['"swissRounds":3', '"swissRounds":1e9'],
    ['"Thabo"', "null"],
  ])("%s as %s is refused", (from, to) =>
    expect(decode(TOURNAMENT_FORMAT, text.replace(from, to))).toBe("damaged"),
  );
});

test("a player who is in already is not added again", () => {
  const once = addPlayers(newTournament("", 1), ["Thabo", "Zoë Botha", "Thabo (2)"]);
  expect(addPlayers(once, ["THABO", "Botha, Zoe", "Ann"]).players.map(({ name }) => name)).toEqual([
    "Thabo",
    "Zoë Botha",
    "Thabo (2)",
    "Ann",
  ]);
});

test("names stay text in CSV, and numbers stay numbers", () => {
  expect(writeCsv([["=1+1", "-Ann", "@x", "3-4", 'a,"b"', "Zoë", 2.5]])).toBe(
    `\ufeff"'=1+1","'-Ann","'@x","'3-4","a,""b""",Zoë,2.5\r\n`,
  );
});
