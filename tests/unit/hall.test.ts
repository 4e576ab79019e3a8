import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { boardState, resultOf, stakesOf, withOutcomes } from "../../web/classroom/hall/boards.ts";
import { devicesOf, membersByPlayer, placeByName, withClaim } from "../../web/classroom/hall/devices.ts";
import { hallsToClose } from "../../web/classroom/hall/hall-link.ts";
import { HALL_NOTES_FORMAT } from "../../web/classroom/hall/notes.ts";
import { seatingOf } from "../../web/classroom/hall/seating.ts";
import { replay } from "../../web/classroom/tournament/by-hand.ts";
import { TOURNAMENT_FORMAT } from "../../web/classroom/tournament/format.ts";
import { pairRound } from "../../web/classroom/tournament/pairing.ts";
import {
  addPlayers,
  keyOf,
  newTournament,
  setResult,
  takeBackRound,
} from "../../web/classroom/tournament/tournament.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";
import { newDevice } from "../support/device.ts";

const fixture = (name: string) => readFileSync(`tests/fixtures/teachers/${name}.json`, "utf8").trim();
const tournament = decode(TOURNAMENT_FORMAT, fixture("tournament-v1"));
const notes = decode(HALL_NOTES_FORMAT, fixture("hall-v1"));
const member = (id: number, name = "", online = true) => ({ id, name, online });
const game = (more = {}) => ({ isBegun: true, outcome: null, online: { dark: true, light: true }, ...more });

test("both versions of a hall's notes open whole", () => {
  expect({ version: 1, ...notes }).toEqual({
    ...JSON.parse(fixture("hall-v1")),
    names: false,
    closing: false,
  });
  expect(encode(HALL_NOTES_FORMAT, decode(HALL_NOTES_FORMAT, fixture("hall-v2")))).toBe(fixture("hall-v2"));
});

test("a hall is closed when it is stopped or its tournament is gone, and not for a stray copy of its notes", () => {
  const store = new DeviceStore();
  for (const id of ["running", "stopped"]) store.write(`tournament:${id}`, TOURNAMENT_FORMAT, tournament);
  for (const id of ["running", "running~", "stopped", "deleted"]) {
    const own = { secret: id.replace("~", ""), closing: id === "stopped" };
    store.write(`hall:${id}`, HALL_NOTES_FORMAT, { ...notes, ...own });
  }
  expect(hallsToClose(store)).toEqual(["deleted", "stopped"]);
});

describe("devices", () => {
  const { players } = addPlayers(newTournament("", 1), [
    "Zoë Botha",
    "Thabo",
    "Thabo (2)",
    "Ann",
    "Anna",
    "Ann 2",
  ]);
  const states = (members, known = [], busy = []) =>
    devicesOf(players, members, placeByName(players, members, known, busy)).map(({ state }) =>
      `${state.name} ${state.player?.name ?? ""}`.trim(),
    );
  const ann = withClaim([], member(1, "Ann"), 4);

  test("are placed by name, and namesakes and strangers are left to the teacher", () =>
    expect(
      states(["botha zoe", "Thabo", "Annie", "Thabo 2", "Ann"].map((name, at) => member(at + 1, name))),
    ).toEqual(["placed Zoë Botha", "unknown", "unknown", "placed Thabo (2)", "placed Ann"]));

  test("a player's second device needs the teacher's word, whatever has become of the first", () => {
    for (const first of [[member(1, "Ann")], [member(1, "Ann", false)], []])
      expect(states([member(2, "Ann"), ...first], ann)[0]).toBe("asking Ann");
    const both = [member(1, "Ann"), member(2, "Ann")];
    expect(states(both, withClaim(ann, both[1], 4))).toEqual(["asking Ann", "placed Ann"]);
  });

  test("a player whose device was given to another still needs the teacher's word for the next", () => {
    const both = [member(1, "Ann"), member(2, "Ann")];
    const moved = withClaim(ann, both[0], 5);
    expect(states(both, moved)).toEqual(["placed Anna", "asking Ann"]);
    expect(withClaim(moved, both[1], 4).map(({ player }) => player)).toEqual([5, 4]);
  });

  test("a corrected name is placed afresh, but not in the middle of a game", () => {
    expect(states([member(1, "Anna"), member(2, "Ann")], ann)).toEqual(["placed Anna", "placed Ann"]);
    expect(states([member(1, "Anna")], ann, [4])).toEqual(["placed Ann"]);
    expect(states([member(1, "Ann Zulu")], ann)).toEqual(["placed Ann"]);
  });
});

describe("boards", () => {
  const won = { outcome: { winner: "light" } };

  test.each([
    ["wood", null, undefined],
    ["waiting", null, game({ isBegun: false, online: { dark: true, light: false } })],
    ["playing", null, game()],
    ["finished", "light", game(won)],
    ["finished", "light-by-forfeit", game(won)],
    ["entered", "dark", undefined],
    ["entered", "dark-by-forfeit", game({ isBegun: false })],
    ["overruled", "dark", game()],
    ["disputed", "dark", game(won)],
  ])("%s with the result %s", (state, result, live) =>
    expect(boardState({ result }, live, false)).toBe(state),
  );

  test("a win over someone who never played is a forfeit", () =>
    expect([true, false].map((isBegun) => resultOf(game({ ...won, isBegun })))).toEqual([
      "light",
      "light-by-forfeit",
    ]));

  test("a hall of version 1 keeps its keys, starts no game that has a result, and overrules no result", () => {
    const members = membersByPlayer(
      notes.claims.map((claim) => member(claim.member)),
      notes.claims,
    );
    expect(seatingOf(tournament, notes, members, new Map()).boards).toEqual([
      { key: "2:4:2", board: 2, members: { dark: 14, light: 12 } },
    ]);
    expect(seatingOf(tournament, notes, new Map(), new Map([["2:6:1", game()]])).boards).toEqual([
      { key: "2:6:1", board: 1, members: { dark: 0, light: 0 } },
    ]);
    const results = new Map(["2:6:1", "2:4:2"].map((key) => [key, "draw"]));
    expect(withOutcomes(tournament, results).rounds[1].boards.map(({ result }) => result)).toEqual([
      "light-by-forfeit",
      "draw",
    ]);
  });

  test("names go to the server only if the teacher says so", () => {
    const sent = (names: boolean) =>
      JSON.stringify(seatingOf(tournament, { ...notes, names }, new Map([[1, 11]]), new Map()));
    expect([false, true].map((names) => /Thabo|Lerato/.test(sent(names)))).toEqual([false, true]);
  });

  test("the teacher is asked about every game or result that a change would override", () => {
    const stakes = (before, after, first: string, second: string) =>
      Object.entries(
        stakesOf(
          before,
          after,
          new Map([
            ["2:6:1", first],
            ["2:4:2", second],
          ]),
        ),
      )
        .filter(([, boards]) => boards.length > 0)
        .join(" ");
    const entered = setResult(tournament, "2:4:2", "dark");
    expect(stakes(tournament, entered, "entered", "wood")).toBe("");
    expect(stakes(tournament, entered, "entered", "playing")).toBe("overruled,2");
    expect(stakes(tournament, takeBackRound(tournament), "overruled", "playing")).toBe("stopped,1,2");
    expect(stakes(tournament, replay(tournament, ["2:6:1"]), "finished", "playing")).toBe("cleared,1");
    expect(stakes(entered, pairRound(entered), "disputed", "finished")).toBe("disputed,1");
  });
});

test.each([false, true])(
  "two tabs that write at once keep all 64 results (storage was full: %s)",
  async (wasFull) => {
    const device = newDevice();
    const tabs = [await device.openTab(null), await device.openTab(null)];
    const names = Array.from({ length: 128 }, (_, index) => `P${index}`);
    const paired = pairRound(addPlayers(newTournament("", 1), names));
    tabs[0].store.write("tournament:1", TOURNAMENT_FORMAT, paired);
    await device.settle(...tabs);

    const resultAt = (index: number) => ["dark", "light", "draw"][index % 3];
    for (const [index, board] of paired.rounds[0].boards.entries()) {
      const enter = (stored) => setResult(stored, keyOf(1, board), resultAt(index));
      tabs[index % 2].store.update("tournament:1", TOURNAMENT_FORMAT, enter);
      if (!wasFull || (index !== 20 && index !== 40)) continue;
      await device.settle(...tabs);
      expect(tabs.map(({ store }) => store.isFailing)).toEqual([device.isFull, device.isFull]);
      device.isFull = !device.isFull;
    }
    await device.settle(...tabs);
    for (const { store } of [...tabs, await device.openTab(null)])
      expect(
        store.read("tournament:1", TOURNAMENT_FORMAT).rounds[0].boards.map(({ result }) => result),
      ).toEqual(Array.from({ length: 64 }, (_, index) => resultAt(index)));
  },
);
