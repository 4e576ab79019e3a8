import { beforeAll, describe, expect, test } from "vitest";
import { documentOf } from "../../web/features/library/documents.ts";
import { SAVE_VERSION } from "../../web/game/saves/saved-game.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { newDevice } from "../support/device.ts";
import { openTab, seating } from "../support/session.ts";

beforeAll(startTestCore);

function played(turns: string, device?) {
  const tab = openTab(device);
  tab.play(turns);
  return tab;
}

const newGame = (tab, changes = {}) => tab.session.begin(gameOf("one-shot"), seating(changes));

describe("undo", () => {
  test("never shortens a game from the list, and other turns make a second game", () => {
    const tab = played("a1 a4 a7");
    newGame(tab);
    tab.saves.open(tab.games()[0]);
    for (let count = 0; count < 3; count++) tab.controller.undo();
    expect(tab.listed()).toEqual(["a1 a4 a7"]);
    const reloaded = openTab(tab.device, tab.own);
    reloaded.play("a1 g7");
    expect(reloaded.listed()).toEqual(["a1 a4 a7", "a1 g7"]);
  });

  test("and a new game leave a game from the list whole", () => {
    const tab = played("a1");
    newGame(tab);
    tab.saves.open(tab.games()[0]);
    tab.controller.undo();
    newGame(tab);
    expect(tab.listed()).toEqual(["a1"]);
  });

  test("in the game being played replaces the turn", () => {
    const tab = played("a1 a4");
    tab.controller.undo();
    tab.play("g7");
    expect(tab.listed()).toEqual(["a1 g7"]);
  });

  test("and redo of a resignation add no copy, but playing on does", () => {
    const tab = played("a1 a4");
    tab.controller.concede("dark-resigned");
    for (const step of ["undo", "redo", "undo", "redo", "undo"]) tab.controller[step]();
    tab.controller.concede("dark-resigned");
    expect(tab.listed()).toEqual(["a1 a4 dark-resigned"]);
    tab.controller.undo();
    tab.play("g7");
    expect(tab.listed()).toEqual(["a1 a4 dark-resigned", "a1 a4 g7"]);
  });

  test("can be redone after a reload, and on the next visit", () => {
    const tab = played("a1 a4");
    tab.controller.undo();
    for (const next of [openTab(tab.device), openTab(tab.device, tab.own)]) {
      expect(next.onBoard()).toBe("a1");
      next.controller.redo();
      expect(next.onBoard()).toBe("a1 a4");
    }
    expect(tab.listed()).toEqual(["a1 a4"]);
  });

  test.each([
    ["being played", () => {}, ["a1 g7"]],
    ["from the list", (tab) => tab.saves.open(tab.games()[0]), ["a1 a4", "a1 g7"]],
  ])("and another turn keep the names and comments of a game %s", (_, prepare, listed) => {
    const tab = played("a1 a4");
    tab.saves.annotate(tab.saves.current.key, () => '[Rules "one-shot"]\n[Dark "Zoë"]\n\n1. a1 a4 {hasty} *');
    prepare(tab);
    tab.controller.undo();
    tab.play("g7");
    expect(tab.listed()).toEqual(listed);
    expect(documentOf(tab.saves.current)).toMatch(/"Zoë".*a1 g7\s+\(.*a4 \{hasty\}/s);
  });
});

test("a game in which no person has played is dropped when another begins", () => {
  const tab = played("a1");
  tab.controller.undo();
  newGame(tab, { opponent: "computer", side: "light" });
  tab.play("g7");
  newGame(tab);
  expect(tab.device.keys("")).toEqual([]);
});

describe("two tabs", () => {
  test("each keep their own line of play", () => {
    const first = played("a1 a4");
    const second = played("g7", first.device);
    first.play("d1");
    expect([first.onBoard(), second.onBoard()]).toEqual(["a1 a4 d1", "a1 a4 g7"]);
    expect(first.listed()).toEqual(["a1 a4 d1", "a1 a4 g7"]);
  });

  test("keep a turn that the other has replaced", () => {
    const first = played("a1 a4");
    const second = openTab(first.device);
    second.controller.undo();
    second.play("g7");
    first.saves.sync();
    expect(first.listed()).toEqual(["a1 a4", "a1 g7"]);
  });

  test("share a comment that either has saved", () => {
    const first = played("a1 a4");
    const second = openTab(first.device);
    second.saves.annotate(second.saves.current.key, () => '[Rules "one-shot"]\n\n1. a1 {a corner} a4 *');
    first.saves.sync();
    expect(documentOf(first.saves.current)).toContain("{a corner}");
  });

  test("that play in one game at the same moment both keep their turn, once", async () => {
    const device = newDevice();
    const open = async () => openTab((await device.openTab()).store.database);
    const first = await open();
    first.play("a1 a4");
    await first.store.saved();
    const second = await open();
    first.play("d1");
    second.play("g7");
    await device.settle(first, second);
    for (const tab of [first, second]) tab.saves.sync();
    first.play("d2");
    await device.settle(first, second);
    expect((await open()).listed()).toEqual(["a1 a4 d1 d2", "a1 a4 g7"]);
  });

  test("agree that a deleted game is gone, awake or reloaded", () => {
    const first = played("a1 a4");
    const [awake, asleep] = [openTab(first.device), openTab(first.device)];
    first.saves.delete(first.saves.current.key);
    awake.saves.sync();
    for (const tab of [first, awake, openTab(first.device, asleep.own)]) {
      tab.controller.undo();
      expect([tab.onBoard(), tab.listed()]).toEqual(["", []]);
    }
  });

  test("show one game with a friend, so that no turn is answered twice", () => {
    const first = openTab();
    newGame(first, { opponent: "friend" });
    first.play("a1 a4");
    const [awake, asleep] = [openTab(first.device), openTab(first.device)];
    first.play("a7");
    awake.saves.sync();
    expect([awake.onBoard(), openTab(first.device, asleep.own).onBoard()]).toEqual(["a1 a4 a7", "a1 a4 a7"]);
    expect(first.listed()).toEqual(["a1 a4 a7"]);
  });
});

describe("a full store", () => {
  test("is reported once, and is said to work again when all has been written", async () => {
    const device = newDevice();
    const tab = openTab((await device.openTab()).store.database);
    device.isFull = true;
    tab.play("a1 a4");
    await tab.store.saved();
    newGame(tab);
    tab.play("g7");
    await tab.store.saved();
    expect([tab.news, tab.listed()]).toEqual([["failing"], ["a1 a4", "g7"]]);
    device.isFull = false;
    tab.play("g4");
    await tab.store.saved();
    expect(tab.news).toEqual(["failing", "recovered"]);
    expect(openTab((await device.openTab()).store.database).listed()).toEqual(["a1 a4", "g7 g4"]);
  });

  test("leaves no older copy beside a game that is reloaded", async () => {
    const device = newDevice();
    const page = await device.openTab();
    const tab = played("a1", page.store.database);
    await tab.store.saved();
    device.isFull = true;
    tab.play("a4");
    page.close();
    device.isFull = false;
    expect(openTab((await device.openTab()).store.database, tab.own).listed()).toEqual(["a1 a4"]);
  });

  test("of an earlier release left a game in its tab alone, which is now listed", () => {
    const tab = played("a1");
    const copy = JSON.parse(tab.own["morabaraba:place:test"]);
    const game = { ...copy.game, turns: ["a1", "a4"] };
    tab.own["morabaraba:place:test"] = JSON.stringify({ ...copy, game, key: `unstored${copy.key}` });
    const reloaded = openTab(tab.device, tab.own);
    reloaded.play("a7");
    expect(reloaded.listed()).toEqual(["a1 a4 a7"]);
  });
});

test.each([
  ["damaged", '"a4"', '"a1"'],
  ["newer", `"version":${SAVE_VERSION}`, `"version":${SAVE_VERSION + 1}`],
])("a %s save is reported on one visit only, and stays until it is discarded", (problem, good, bad) => {
  const { device, saves } = played("a1 a4");
  const { key } = saves.current;
  const text = device.get(`@:${key}`)[0].replace(good, bad);
  device.change((entries) => entries.set(`@:${key}`, [text]));
  const [second, third] = [openTab(device), openTab(device)];
  expect([[...second.store.reported], third.listed(), [...third.store.reported]]).toEqual([
    [problem],
    [],
    [],
  ]);
  const [aside] = third.store.setAside(key, third.saves.format);
  expect(aside).toMatchObject({ text, problem });
  third.store.discard(key, aside);
  expect(third.store.names("game:")).toEqual([]);
});
