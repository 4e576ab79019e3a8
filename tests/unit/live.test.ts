import { readFileSync } from "node:fs";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { newGame, resolveRules } from "../../web/core/rules.ts";
import { readExchange } from "../../web/features/live/exchange.ts";
import { keepNames } from "../../web/features/live/open-game.ts";
import { caughtUp } from "../../web/features/live/other-games.ts";
import { HALL_FORMAT, SEAT_FORMAT } from "../../web/features/live/seats.ts";
import { readCode } from "../../web/live/code.ts";
import { Connection } from "../../web/live/connection.ts";
import { readServer } from "../../web/live/server-address.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { startTestCore } from "../support/core.ts";
import { openTab } from "../support/session.ts";

test("a code is read as people type and paste it, and nothing else is", () => {
  const link = "Come and play: https://school.example/?lang=zu&join=48217730&fbclid=1";
  for (const text of [
    "48217730",
    " 4821 7730\n",
    "4821-7730.",
    "48 21 77 30",
    link,
    "https://a.example/?join=48217730.",
  ])
    expect(readCode(text), text).toBe("48217730");
  for (const text of ["", "4821773", "482177301", "4821 773O", "1. a1 d2 2. a4 d3"])
    expect(readCode(text), text).toBeNull();
});

test("a server's address is read with or without its slash, and only for the web", () => {
  expect(readServer("https://a.example/games")).toBe("https://a.example/games/");
  expect(readServer("wss://a.example:8443/?x#y")).toBe("https://a.example:8443/");
  expect(readServer("javascript:alert(1)")).toBeNull();
});

test("version 1 of a seat, a hall and a live game's exchange open whole", () => {
  const stored = JSON.parse(
    readFileSync(new URL("../fixtures/stored/live-v1.json", import.meta.url), "utf8"),
  );
  expect({ version: 1, ...decode(SEAT_FORMAT, JSON.stringify(stored.seat)) }).toEqual(stored.seat);
  expect({ version: 1, ...decode(HALL_FORMAT, JSON.stringify(stored.hall)) }).toEqual(stored.hall);
  expect(readExchange(stored.exchange)).toEqual(stored.exchange);
  expect(readExchange({ ...stored.exchange, seen: "9" })).toBeNull();
});

test("nicknames go into the saved game as they come, but never over what the player has written", async () => {
  await startTestCore();
  const tab = openTab();
  tab.play("a1");
  const notes = () => tab.games()[0].notes;
  const both = { dark: "Thabo", light: "Lebo" };
  keepNames(tab, { dark: "Thabo", light: null });
  keepNames(tab, both);
  expect(notes()).toMatch(/Thabo.*Lebo/s);
  keepNames(tab, { ...both, light: "Lebo M" }, both);
  expect(notes()).toMatch(/Lebo M/);
  tab.saves.annotate(tab.saves.current.key, (stored) => `[Event "Club final"]\n${stored.notes}`);
  keepNames(tab, { ...both, light: "Lebo M" });
  expect(notes()).toMatch(/Club final/);
});

describe("a live game that is off the board", () => {
  beforeAll(startTestCore);
  const saved = (turns: string[], concession = null) => ({
    game: { ...newGame(resolveRules("one-shot")), turns, concession },
    seating: { opponent: "live", side: "dark" },
    exchange: { number: 1, seen: 4, confirmed: 2, sent: turns.length === 2 && !concession },
  });
  const view = (turns: string[], changes = {}) => ({
    ...{ n: 6, number: 1, full: true, terms: { rules: "one-shot", start: null }, clock: null },
    ...{ turns, concession: null, ...changes },
  });

  test("takes the turns that were played or taken back since", () => {
    for (const [own, turns] of [
      [["a1", "d2"], ["a1"]],
      [
        ["a1", "d2", "a4"],
        ["a1", "d2", "a4", "a7"],
      ],
    ])
      expect(caughtUp(saved(own), view(turns), 0)).toMatchObject({
        game: { turns },
        exchange: { seen: 6, confirmed: turns.length, sent: true },
      });
  });

  test("keeps a turn or a resignation that has yet to be sent, until the game is over", () => {
    for (const ahead of [saved(["a1", "d2", "a4"]), saved(["a1", "d2"], "dark-resigned")]) {
      expect(caughtUp(ahead, view(["a1", "d2"]), 0)).toBe(ahead);
      const end = { turns: ["a1", "d2"], concession: "dark-timed-out" };
      expect(caughtUp(ahead, view([], end), 0).game).toMatchObject(end);
    }
  });

  test("is not overwritten by old news or by a rematch", () => {
    const own = saved(["a1", "d2"]);
    expect(caughtUp(own, view(["a1"], { n: 3 }), 0)).toBe(own);
    expect(caughtUp(own, view(["g7"], { number: 2 }), 0).game).toBe(own.game);
  });
});

describe("a connection", () => {
  let sockets: FakeSocket[];
  let connection: Connection;

  class FakeSocket {
    sent: string[] = [];
    constructor() {
      sockets.push(this);
    }
    send(text: string) {
      this.sent.push(text);
    }
    close() {}
    say(message: object) {
      this.onmessage({ data: JSON.stringify(message) });
    }
    admit() {
      this.onopen();
      this.say({ type: "lobby" });
    }
  }

  beforeEach(() => {
    sockets = [];
    vi.useFakeTimers();
    vi.stubGlobal("WebSocket", FakeSocket);
    vi.stubGlobal("fetch", async () => ({ status: 426 }));
    connection = new Connection("http://127.0.0.1/", { hello: () => "hello", hear() {}, changed() {} });
    sockets[0].admit();
  });
  afterEach(() => {
    connection.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test("repeats an unanswered request unchanged, and holds the next one back", async () => {
    let seen = 0;
    const first = connection.request(() => ++seen);
    void connection.request(() => ++seen);
    await vi.advanceTimersByTimeAsync(5000);
    sockets[1].admit();
    expect(sockets.map(({ sent }) => sent.slice(1))).toEqual([["1"], ["1"]]);
    sockets[1].say({ type: "refused", reason: "stale" });
    expect([await first, sockets[1].sent.at(-1)]).toEqual(["stale", "2"]);
  });

  test("finds out that a quiet socket is dead", async () => {
    await vi.advanceTimersByTimeAsync(12_000);
    expect([sockets[0].sent.at(-1), connection.connected]).toEqual(["?", true]);
    await vi.advanceTimersByTimeAsync(4500);
    expect([sockets.length, connection.problem]).toEqual([2, "unreachable"]);
  });

  test("gets through a link that is slower than its patience", async () => {
    sockets[0].onclose();
    await vi.advanceTimersByTimeAsync(5000);
    const tried = sockets.length;
    await vi.advanceTimersByTimeAsync(6000);
    expect(sockets).toHaveLength(tried);
  });

  test("says so when the server answers plain requests, but no socket opens", async () => {
    const problems = [];
    for (let tries = 0; tries < 5; tries++) {
      sockets.at(-1).onclose();
      problems.push(connection.problem);
      await vi.advanceTimersToNextTimerAsync();
    }
    expect(problems).toEqual([...Array(4).fill("unreachable"), "blocked"]);
    sockets.at(-1).admit();
    expect(connection.problem).toBeNull();
  });

  test("does not come back when it has been replaced", async () => {
    sockets[0].say({ type: "closed", reason: "replaced" });
    await vi.advanceTimersByTimeAsync(60_000);
    expect([sockets.length, connection.hasFailed]).toEqual([1, true]);
  });
});
