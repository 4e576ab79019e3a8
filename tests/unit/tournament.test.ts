import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { namesIn, readClassList } from "../../web/apps/teachers/tournament/class-list.ts";
import {
  claimsFor,
  HALL_FORMAT,
  seatingOf,
  withOutcomes,
} from "../../web/apps/teachers/tournament/hall/seating.ts";
import { circlePairs } from "../../web/classroom/tournament/all-play-all.ts";
import { TOURNAMENT_FORMAT } from "../../web/classroom/tournament/format.ts";
import { cheapestPairs } from "../../web/classroom/tournament/matching.ts";
import { obstacleTo, pairRound, roundsPlanned } from "../../web/classroom/tournament/pairing.ts";
import { cardsOf, standingsOf } from "../../web/classroom/tournament/standings.ts";
import {
  addPlayers,
  changePlayer,
  newTournament,
  removePlayer,
  seatedIn,
  setResult,
  takeBackRound,
} from "../../web/classroom/tournament/tournament.ts";
import { writeCsv } from "../../web/platform/spreadsheet.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";
import { seeded } from "../support/random.ts";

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
      expect(worstBalance(cards), `${size}`).toBeLessThanOrEqual(size > 8 ? 2 : 3);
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
    for (const board of range(0, 6)) tournament = setResult(tournament, 0, board, "dark");
    const points = new Map(cardsOf(tournament).map((card) => [card.player.id, card.points]));
    const { boards, byes } = pairRound(tournament).rounds[1];
    expect(boards.map(({ dark, light }) => points.get(dark) + points.get(light))).toEqual([
      2, 2, 2, 2, 0, 0, 0,
    ]);
    expect(points.get(byes[0])).toBe(0);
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
    expect(pairRound(takeBackRound(paired))).toEqual(paired);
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

describe("standings", () => {
  const after = (size: number, ...rounds: string[]) =>
    standingsOf(
      entered(size, {
        rounds: rounds.map((round) => ({
          byes: [],
          boards: round.split(" ").map(([dark, sign, light]) => ({
            dark: Number(dark),
            light: Number(light),
            result: sign === ">" ? "dark" : "draw",
          })),
        })),
      }),
    ).map(
      ({ place, player, points, opponentsPoints }) => `${place}. ${player.name} ${points} ${opponentsPoints}`,
    );

  test("a tie goes by the opponents' points before the players' own game", () => {
    expect(after(6, "2>1 3>4 5>6", "1>3 5>2 4>6").slice(0, 5)).toEqual([
      "1. P5 2 1",
      "2. P2 1 3",
      "3. P1 1 2",
      "4. P3 1 2",
      "5. P4 1 1",
    ]);
    expect(after(5, "1>2 3>4", "2>3 5>1", "3>5")[0]).toBe("1. P3 2 2");
    expect(after(6, "1>2 3>4", "2>3", "3>5").slice(1, 3)).toEqual(["2. P2 1 3", "3. P1 1 1"]);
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
  const text = readFileSync("tests/fixtures/teachers/tournament-v1.json", "utf8").trim();

  test("version 1 opens whole", () => {
    const tournament = decode(TOURNAMENT_FORMAT, text);
    expect(standingsOf(tournament).map(({ player, points }) => `${player.name} ${points}`)).toEqual([
      "Thabo 2",
      "Naledi 1",
      "Sipho 0.5",
      "Zoë 0.5",
      "Lerato 0",
    ]);
    expect(encode(TOURNAMENT_FORMAT, tournament)).toBe(text);
  });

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

describe("a hall", () => {
  const fixture = decode(
    TOURNAMENT_FORMAT,
    readFileSync("tests/fixtures/teachers/tournament-v1.json", "utf8"),
  );
  const { players } = addPlayers(newTournament("", 1), ["Zoë Botha", "Thabo", "Thabo", "Ann"]);
  const member = (id: number, name: string, online = true) => ({ id, name, online });

  test("places pupils by name, and leaves namesakes and strangers to the teacher", () => {
    const members = [member(7, "botha zoe"), member(8, "Thabo"), member(9, "Annie")];
    expect(claimsFor(players, members, [])).toEqual([{ member: 7, player: 1 }]);
  });

  test("gives a player to a second device only while the first is offline", () => {
    const first = [{ member: 1, player: 4 }];
    expect(claimsFor(players, [member(1, "Ann"), member(2, "Ann")], first)).toEqual(first);
    const moved = claimsFor(players, [member(1, "Ann", false), member(2, "Ann")], first);
    expect(moved).toEqual([
      { member: 1, player: null },
      { member: 2, player: 4 },
    ]);
    expect(claimsFor(players, [member(1, "Ann"), member(2, "Ann", false)], moved)).toEqual(moved);
  });

  test("starts no game that has a result, and overrules no result", () => {
    const { claims } = decode(HALL_FORMAT, readFileSync("tests/fixtures/teachers/hall-v1.json", "utf8"));
    expect(seatingOf(fixture, claims, []).boards).toEqual([{ key: "2:4:2", board: 2, dark: 14, light: 12 }]);
    expect(seatingOf(fixture, claims, ["2:6:1"]).boards).toHaveLength(2);
    const games = ["2:6:1", "2:4:2"].map((key) => ({ key, outcome: { winner: null } }));
    expect(withOutcomes(fixture, games).rounds[1].boards.map(({ result }) => result)).toEqual([
      "light-by-forfeit",
      "draw",
    ]);
  });
});

describe("a class list", () => {
  const names = (text: string) => namesIn(readClassList(text), readClassList(text).guess);
  const sheet = readFileSync("tests/fixtures/teachers/class-list.csv", "utf8");
  const pupils = ["Thabo Dlamini", "Lerato Mokoena", "Zoë van der Merwe", "Sipho O'Brien", "Naledi Mašego"];

  test.each([
    ["commas", sheet],
    ["tabs and Windows line ends", sheet.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
    ["semicolons", `\ufeffsep=;\n${sheet.replaceAll(",", ";")}`],
    ["a title, gaps and a total", `Learners\nGrade 6, term 1\n\n${sheet},,,\nTotal,5\n`],
    ["a tab inside a cell", sheet.replace("van der", "van\tder")],
    ["headings in isiZulu", sheet.replace("Surname,First name", "ISIBONGO,Igama")],
    ["one column", `Name and surname\n${pupils.join("\n")}`],
    ["a numbered list", pupils.map((name, index) => `${index + 1}. ${name}\u00a0`).join("\n")],
    ["one line", pupils.join(", ")],
    [
      "no headings",
      pupils.map((name, index) => `${index}\t${name}\t${index % 2 ? "Girl" : "Boy"}\t6A`).join("\n"),
    ],
  ])("with %s", (_, text) => expect(names(text)).toEqual(pupils));

  test("odd names stay as they are", () => {
    const odd = ['"Tiny Zulu', "=1+1", "<b>Ann</b>", "Dube, Jr", "007"];
    expect(names(odd.join("\n"))).toEqual(odd);
    expect(names(" \n")).toEqual([]);
  });

  test("namesakes both enter, and pasting the list again adds only who is new", () => {
    const once = addPlayers(newTournament("", 1), ["Thabo", "Zoë", "Thabo"]);
    expect(addPlayers(once, ["THABO", "Zoe", "Thabo", "Ann"]).players.map(({ name }) => name)).toEqual([
      "Thabo",
      "Zoë",
      "Thabo (2)",
      "Ann",
    ]);
  });
});

test("names stay text in CSV, and numbers stay numbers", () => {
  expect(writeCsv([["=1+1", "-Ann", "@x", "3-4", 'a,"b"', "Zoë", 2.5]])).toBe(
    `\ufeff"'=1+1","'-Ann","'@x","'3-4","a,""b""",Zoë,2.5\r\n`,
  );
});
