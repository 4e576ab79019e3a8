import { readFileSync } from "node:fs";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { joinRecords, readRecords } from "../../web/core/records.ts";
import { addGames, gamesOfRecords } from "../../web/features/library/add-records.ts";
import {
  isBackupOf,
  looksLikeBackup,
  readBackup,
  restoreBackup,
  writeBackup,
} from "../../web/features/library/backup.ts";
import { detailsOf, documentOf, notesWith } from "../../web/features/library/documents.ts";
import { searcher } from "../../web/features/library/search.ts";
import { newExchange, readExchange } from "../../web/features/live/exchange.ts";
import { Progress } from "../../web/game/progress.ts";
import { ROSTER, ROSTER_FORMAT, readRoster } from "../../web/game/roster.ts";
import { listSaves } from "../../web/game/saves/listing.ts";
import { accepted, gameOf, startTestCore } from "../support/core.ts";
import { newDevice } from "../support/device.ts";
import { openTab, seating } from "../support/session.ts";
import { wordsIn } from "../support/words.ts";

beforeAll(startTestCore);
beforeEach(() => void vi.stubGlobal("navigator", { languages: [] }));

const ANNOTATED = `[Rules "tournament"]
[Dark "Zoë <b>"]
[Light "Thabo"]
[Event "Club night"]
[Date "2026.03.04"]

1. b2 {a corner} d6!? (1... f6 2. d2) 2. e5 *`;

function player(device?, profile?) {
  const tab = openTab(device, undefined, profile);
  return { ...tab, progress: new Progress(tab.store, () => {}) };
}

function addRecords(tab, text: string) {
  const games = gamesOfRecords(readRecords(text).value.map(accepted), tab.store, tab.saves, seating());
  return addGames(tab.store, tab.saves, games);
}

describe("a game with notes", () => {
  test("is written again whole, also after it has gone on", async () => {
    const tab = player();
    await addRecords(tab, ANNOTATED);
    expect(documentOf(tab.games()[0])).toBe(readRecords(ANNOTATED).value[0].value.text);
    tab.saves.open(tab.games()[0]);
    tab.play("b4");
    expect(tab.games()).toHaveLength(1);
    expect(documentOf(tab.games()[0]).replace(/\s+/g, " ")).toMatch(
      /Zoë <b>.*a corner.*d6!\? \(.*f6.*\).*e5 b4/,
    );
  });

  test("takes other names, and keeps the rest", async () => {
    const tab = player();
    await addRecords(tab, ANNOTATED);
    const [saved] = tab.games();
    const renamed = { ...saved, notes: notesWith(saved, { Light: ' "T" \\ ] ', Event: "" }) };
    expect(detailsOf(renamed)).toEqual({ Dark: "Zoë <b>", Light: '"T" \\ ]', Event: "", Date: "2026.03.04" });
    expect(renamed.notes).toContain("a corner");
  });

  test("shows the names that another program wrote", async () => {
    const tab = player();
    await addRecords(tab, '[White "Zoë"]\n[Black "?"]\n1. a1 *');
    const [saved] = tab.games();
    expect(detailsOf(saved)).toMatchObject({ Dark: "Zoë", Light: "" });
    expect(detailsOf({ ...saved, notes: notesWith(saved, { Dark: "" }) }).Dark).toBe("");
  });

  test("is found by any of its words, whatever their case and accents", async () => {
    const tab = player();
    await addRecords(tab, ANNOTATED);
    tab.play("a1");
    const find = searcher(wordsIn("en"), listSaves(tab.store), () => "Computer");
    const counts = ["zoe CLUB", "2026-03-04", "corner", "computer", "", "zoe chess", "event"].map(
      (query) => find(query).length,
    );
    expect(counts).toEqual([1, 1, 1, 2, 2, 0, 0]);
  });
});

test.each([
  ["en", "Dec 30", [1]],
  ["en", "30 december 2026", [1]],
  ["en", "Dec 2, 2026", [12]],
  ["en", "dec 12", []],
  ["en", "2026-12", [1, 12]],
  ["en", "level 2", [2]],
  ["en", "level 1", [1]],
  ["en", "level (", []],
  ["pt", "nível 2", [2]],
  ["pt", "30 de dezembro", [1]],
  ["st", "kgato ya 2", [2]],
])("a search in %s for %s finds the games of levels %j", (code, query, levels) => {
  const words = wordsIn(code);
  const games = [
    { level: 1, time: new Date(2026, 11, 30, 12, 2).getTime(), notes: null },
    { level: 12, time: new Date(2026, 11, 2).getTime(), notes: null },
    { level: 2, time: 0, notes: '[Date "2025.03.04"]\n\n1. a1 a4 30. a7 *' },
  ];
  const find = searcher(words, games, ({ level }) => words.say("seat.level", { level }));
  expect(find(query).map(({ level }) => level)).toEqual(levels);
});

test("many games go out as one file, and come in once", async () => {
  const [first, second] = [player(), player()];
  await addRecords(first, ANNOTATED);
  first.session.begin(
    gameOf("sesotho"),
    seating({ opponent: "computer", clock: { minutes: 5, increment: 3 } }),
  );
  first.play("d4");
  first.session.close();
  const [file] = joinRecords(first.games().map((saved) => documentOf(saved)));
  expect(file).toContain('[TimeControl "300+3"]');
  expect([
    await addRecords(second, file),
    await addRecords(second, file),
    await addRecords(first, file),
  ]).toEqual([2, 0, 0]);
  expect(second.games().map((saved) => documentOf(saved))).toEqual(
    first.games().map((saved) => documentOf(saved)),
  );
});

test("listing the games replays none", () => {
  const tab = player();
  tab.play("a1");
  const later = openTab(tab.device);
  const parse = vi.spyOn(later.saves.format, "parse");
  const [text] = tab.device.get(`@:${tab.saves.current.key}`);
  tab.device.change((entries) => entries.set("@:game:other", [text.replace('"a1"', '"a4"')]));
  expect(listSaves(later.store)).toHaveLength(2);
  expect(parse).not.toHaveBeenCalled();
  later.saves.read("game:other");
  expect(parse).toHaveBeenCalled();
});

describe("a backup", () => {
  const restore = (tab, text: string) => restoreBackup(tab.store, tab.saves, readBackup(text));
  const fixture = (name: string) =>
    readFileSync(new URL(`../fixtures/stored/${name}.json`, import.meta.url), "utf8");
  const put = (tab, key: string, text: string) => tab.device.change((entries) => entries.set(key, [text]));
  const names = ({ store }) => readRoster(store).profiles.map(({ nickname }) => nickname);
  const name = ({ store }, ...nicknames: string[]) =>
    store.write(ROSTER, ROSTER_FORMAT, {
      profiles: nicknames.map((nickname, index) => ({ id: index ? nickname : "", cow: 0, nickname })),
    });

  async function backedUp() {
    const tab = player();
    await addRecords(tab, ANNOTATED);
    tab.play("a1 a4");
    tab.progress.addLesson("row");
    return { tab, text: await writeBackup(tab.store, true) };
  }

  test("adds games and progress to what a device has, once", async () => {
    const { tab, text } = await backedUp();
    const other = player();
    other.play("g7");
    other.progress.addLesson("place");
    expect(looksLikeBackup(text)).toBe(true);
    expect([await restore(other, text), await restore(other, text)].map(({ added }) => added)).toEqual([
      2, 0,
    ]);
    expect([other.listed(), other.progress.score()]).toEqual([["a1 a4", "b2 d6 e5", "g7"], 8]);
    tab.play("a7");
    await restore(other, await writeBackup(tab.store, true));
    await restore(other, text);
    expect(other.listed()).toEqual(["a1 a4 a7", "b2 d6 e5", "g7"]);
  });

  test("adds no second copy of a game that was renamed or played on, and keeps the newer name", async () => {
    const { tab, text } = await backedUp();
    const other = player();
    await restore(other, text);
    const annotated = () => tab.games().find(({ notes }) => notes);
    tab.play("a7");
    tab.saves.annotate(annotated().key, (stored) => notesWith(stored, { Light: "Lebo" }));
    tab.saves.open(annotated());
    tab.play("b4");
    expect(await restore(tab, text)).toMatchObject({ added: 0 });
    expect(await restore(other, await writeBackup(tab.store, true))).toMatchObject({ added: 0 });
    for (const one of [tab, other]) {
      expect(one.listed()).toEqual(["a1 a4 a7", "b2 d6 e5 b4"]);
      expect(documentOf(one.games().find(({ notes }) => notes))).toMatch(/Lebo.*\{a corner\}/s);
    }
  });

  test("keeps both ways that a game has gone, once", async () => {
    const { tab, text } = await backedUp();
    tab.controller.undo();
    tab.play("g7");
    expect([await restore(tab, text), await restore(tab, text)].map(({ added }) => added)).toEqual([1, 0]);
    expect(tab.listed()).toEqual(["a1 a4", "a1 g7", "b2 d6 e5"]);
  });

  test("brings back a game that was deleted", async () => {
    const { tab, text } = await backedUp();
    tab.saves.delete(tab.saves.current.key);
    for (const _ of ["once", "again"]) await restore(tab, text);
    expect(tab.listed()).toEqual(["a1 a4", "b2 d6 e5"]);
  });

  test("holds every profile, all progress and every kind of value, but no secret", async () => {
    const first = player();
    const second = player(first.device, "Lebo");
    name(first, "Thabo", "Lebo");
    second.play("d2");
    for (let index = 0; index < 500; index++) second.progress.addPuzzle(`puzzle ${index}`);
    for (const assignment of [1, 2]) second.progress.addWork(assignment, "abc");
    for (const key of ["device:tournament:t", "device:not-yet-thought-of"]) put(first, key, "work");
    for (const key of ["device:hall:t", "@Lebo:seat:x"]) put(first, key, "secret");
    const text = await writeBackup(first.store, true);
    expect(text).not.toContain("secret");

    const other = player();
    put(other, "device:tournament:t", "other work");
    for (const _ of ["once", "again"]) await restore(other, text);
    const lebo = player(other.device, "Lebo");
    expect([names(other), other.listed(), lebo.listed()]).toEqual([["Thabo", "Lebo"], [], ["d2"]]);
    expect([lebo.progress.hasPuzzle("puzzle 0"), lebo.progress.workOn(1)]).toEqual([true, ["abc"]]);
    const kept = ["device:not", "device:tournament"].flatMap((start) => other.device.keys(start));
    expect(kept.flatMap((key) => other.device.get(key))).toEqual(["work", "other work", "work"]);
  });

  test.each([
    ["Zoë", ["g7"]],
    ["Zoë", []],
    ["", ["g7"]],
  ])("does not mix its first player with %j, who has played %j", async (nickname, games) => {
    const { tab } = await backedUp();
    name(tab, "Thabo");
    const other = player();
    name(other, nickname);
    for (const turn of games) other.play(turn);
    for (const _ of ["once", "again"]) await restore(other, await writeBackup(tab.store, true));
    const thabo = player(other.device, readRoster(other.store).profiles[1].id);
    expect([names(other), other.listed(), thabo.listed()]).toEqual([
      [nickname, "Thabo"],
      games,
      ["a1 a4", "b2 d6 e5"],
    ]);
  });

  test("of one player holds nothing of another, and is known as theirs by their id or their games", async () => {
    const { tab } = await backedUp();
    name(tab, "Thabo", "Lebo");
    const lebo = player(tab.device, "Lebo");
    lebo.play("d2");
    const text = await writeBackup(lebo.store, false);
    lebo.saves.delete(lebo.saves.current.key);
    const home = player();
    const owners = ({ store }, backup: string) =>
      ["", "Lebo"].filter((profile) => isBackupOf(store, readBackup(backup), profile));
    const thabos = await writeBackup(tab.store, false);
    expect([owners(tab, text), owners(tab, thabos), owners(home, thabos)]).toEqual([["Lebo"], [""], []]);
    for (const one of [lebo, home]) await restore(one, text);
    expect([lebo.listed(), home.listed(), names(home), home.progress.score()]).toEqual([
      ["d2"],
      ["d2"],
      [""],
      0,
    ]);
  });

  /** Both who join a live game keep it under one key. */
  function live(side: string, nickname: string) {
    const tab = player();
    const kind = { refereed: true, create: () => null, exchange: { begin: newExchange, read: readExchange } };
    tab.session.kinds.set("live", kind);
    name(tab, nickname);
    tab.session.begin(gameOf("one-shot", "a1 a4"), seating({ opponent: "live", side }));
    tab.store.write("game:48217730-1", tab.saves.format, { ...tab.saves.current, key: "game:48217730-1" });
    return tab;
  }

  test("is not taken for that of the opponent in a live game", async () => {
    const [thabo, lebo] = [live("dark", "Thabo"), live("light", "Lebo")];
    const own = readBackup(await writeBackup(thabo.store, false));
    expect([thabo, lebo].map(({ store }) => isBackupOf(store, own, ""))).toEqual([true, false]);
    await restore(lebo, await writeBackup(thabo.store, true));
    expect(names(lebo)).toEqual(["Lebo", "Thabo"]);
  });

  test("does not bring a live game as one that waits for a turn, since it holds no seat", async () => {
    const [tab, other] = [live("dark", "Thabo"), live("dark", "Thabo")];
    other.saves.delete("game:48217730-1");
    const text = (await writeBackup(tab.store, true)).replaceAll('\\"a4\\"', '\\"a4\\",\\"a7\\"');
    for (const one of [tab, other, other]) await restore(one, text);
    const games = [tab, other].map(({ saves }) => saves.read("game:48217730-1"));
    expect(games.map((saved) => [saved.game.turns.length, tab.session.isInPlayElsewhere(saved)])).toEqual([
      [3, true],
      [3, false],
    ]);
  });

  test("that does not fit adds nothing, and says so", async () => {
    const { text } = await backedUp();
    const device = newDevice();
    const other = player((await device.openTab()).store.database);
    device.isFull = true;
    expect([await restore(other, text), await addRecords(other, ANNOTATED)]).toEqual([null, null]);
    expect([other.listed(), other.progress.score()]).toEqual([[], 0]);
    device.isFull = false;
    expect(await restore(other, text)).toMatchObject({ added: 2 });
  });

  test("that is cut or newer is refused, and one bad game is counted and set aside", async () => {
    const { text } = await backedUp();
    const other = player();
    expect(readBackup(text.slice(0, -9))).toBe("damaged");
    expect(readBackup(text.replace('"version":2', '"version":99'))).toBe("newer");
    expect(await restore(other, text.replace('\\"a4\\"', '\\"a1\\"'))).toMatchObject({
      added: 1,
      unreadable: 1,
    });
    expect(listSaves(other.store)).toHaveLength(2);
  });

  test("of version 2 is still read", async () => {
    const other = player();
    expect(await restore(other, fixture("backup-v2"))).toEqual({ added: 1, unreadable: 0 });
    expect([names(other), other.progress.hasLesson("row")]).toEqual([["Thabo", "Lebo"], true]);
    expect(player(other.device, "b").listed()).toEqual(["c4 a1 d4 a7"]);
  });

  test("of version 1, with saves of version 2, is still read", async () => {
    const other = player();
    expect(await restore(other, fixture("backup-v1"))).toEqual({ added: 1, unreadable: 0 });
    expect(other.progress.hasLesson("row")).toBe(true);
    expect(other.games()).toMatchObject([
      {
        game: { turns: ["b2", "d6"], concession: "dark-timed-out" },
        shown: 1,
        seating: { clock: { minutes: 5, increment: 3 }, hints: false },
        clock: { left: { dark: 0, light: 301_500 }, times: [300_000, 301_500] },
        notes: expect.stringContaining("Thabo"),
      },
    ]);
  });
});
