import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newDevice } from "../support/device.ts";
import { memoryStorage } from "../support/memory-storage.ts";

const LIST = {
  version: 1,
  parse: ({ items }) => (Array.isArray(items) ? { items } : null),
  merge: (ours, theirs) => ({ items: [...new Set([...ours.items, ...theirs.items])] }),
};

const textOf = (...items) => JSON.stringify({ version: 1, items });
const add = ({ store }, item, name = "list") =>
  store.update(name, LIST, (stored) => ({ items: [...(stored?.items ?? []), item] }));
const itemsIn = ({ store }, name = "list") => store.read(name, LIST)?.items;
const all = ({ store }, start) => store.list(start, LIST).map(({ value }) => value.items);
const fixture = (name) => readFileSync(new URL(`../fixtures/stored/${name}.json`, import.meta.url), "utf8");

afterEach(() => vi.useRealTimers());

test("two tabs that write at once keep all 64 results, and each hears of the other's", async () => {
  const device = newDevice();
  const tabs = [await device.openTab(), await device.openTab()];
  for (let result = 0; result < 64; result++) {
    add(tabs[result % 2], result);
    expect(itemsIn(tabs[result % 2])).toContain(result);
    if (result % 9 === 0) await tabs[0].store.saved();
  }
  await device.settle(...tabs);
  for (const tab of [...tabs, await device.openTab()])
    expect(itemsIn(tab).toSorted((one, other) => one - other)).toEqual([...Array(64).keys()]);
});

test("profiles keep apart, and a tab reads its own alone", async () => {
  const device = newDevice();
  const [first, second] = [await device.openTab(""), await device.openTab("b")];
  add(first, 1);
  add(second, 2);
  await device.settle(first, second);
  expect([itemsIn(first), itemsIn(second)]).toEqual([[1], [2]]);
  expect((await device.openTab("b")).store.database.keys("@")).toEqual(["@b:list"]);
});

test("a read that fails is tried again", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const device = newDevice();
  const first = await device.openTab();
  add(first, 1);
  await first.store.saved();
  const refusal = vi.spyOn(IDBObjectStore.prototype, "getAllKeys").mockImplementation(() => {
    throw new DOMException("", "UnknownError");
  });
  const tab = await device.openTab();
  refusal.mockRestore();
  expect(itemsIn(tab)).toBeUndefined();
  await vi.runOnlyPendingTimersAsync();
  await vi.waitFor(() => expect(itemsIn(tab)).toEqual([1]));
});

describe("a write that fails", () => {
  test("is said, holds up leaving, is tried again, and overwrites nothing", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const device = newDevice();
    const [tab, other] = [await device.openTab(), await device.openTab()];
    device.isFull = true;
    add(tab, 1);
    expect([await tab.store.saved(), tab.news, tab.fire("beforeunload")]).toEqual([
      false,
      ["failing"],
      false,
    ]);
    device.isFull = false;
    add(other, 2);
    await other.store.saved();
    await vi.runOnlyPendingTimersAsync();
    await vi.waitFor(() => expect(tab.news).toEqual(["failing", "recovered"]));
    expect([itemsIn(await device.openTab()), tab.fire("beforeunload")]).toEqual([[2, 1], true]);
  });

  test("outlasts reloads, even with a full localStorage", async () => {
    const device = newDevice(memoryStorage({ now: true }));
    device.isFull = true;
    let tab = await device.openTab();
    for (const item of [1, 2, 3]) {
      add(tab, item, "seat:a");
      tab.close();
      tab = await device.openTab("", tab.sessionStorage);
    }
    device.isFull = false;
    await tab.store.saved();
    expect([all(await device.openTab(), "seat:"), Object.keys(tab.sessionStorage)]).toEqual([
      [[1, 2, 3]],
      [],
    ]);
  });

  test.each(["hidden", "new", "discarded"])(
    "is made once if another tab opens meanwhile, whichever finds room first: %s",
    async (first) => {
      const device = newDevice();
      const hidden = await device.openTab();
      device.isFull = true;
      add(hidden, 1, "game:a");
      await hidden.store.saved();
      hidden.hide();
      if (first === "discarded") hidden.kill();
      const tab = await device.openTab();
      await tab.store.saved();
      if (first === "hidden") add(hidden, 2, "game:a");
      device.isFull = false;
      for (const { store } of { hidden: [hidden, tab], new: [tab, hidden], discarded: [tab] }[first])
        await store.saved();
      expect(all(await device.openTab(), "game:")).toEqual([first === "hidden" ? [1, 2] : [1]]);
    },
  );

  test("changes nothing if it was only an attempt", async () => {
    const device = newDevice();
    const tab = await device.openTab();
    device.isFull = true;
    expect(await tab.store.database.attempt((entries) => entries.set("@:list", [textOf(1)]))).toBe(false);
    expect([itemsIn(tab), tab.news]).toEqual([undefined, []]);
  });
});

describe("a tab that closes before its transaction", () => {
  test("loses nothing, not even what it writes as it goes", async () => {
    const device = newDevice();
    const tab = await device.openTab();
    add(tab, 1, "game:a");
    await tab.store.saved();
    add(tab, 2, "game:a");
    tab.close();
    add(tab, 3, "game:a");
    const next = await device.openTab();
    await next.store.saved();
    expect([all(next, "game:"), Object.keys(device.localStorage)]).toEqual([[[1, 2, 3]], []]);
  });

  test("overwrites nothing that another has stored since", async () => {
    const device = newDevice();
    const [tab, other] = [await device.openTab(), await device.openTab()];
    for (const name of ["list", "game:a"]) add(tab, 1, name);
    tab.close();
    for (const name of ["list", "game:a"]) add(other, 2, name);
    await other.store.saved();
    const next = await device.openTab();
    expect([itemsIn(next), all(next, "game:")]).toEqual([
      [2, 1],
      [[2], [1]],
    ]);
  });

  test("is still understood in version 1", async () => {
    const device = newDevice();
    device.localStorage["morabaraba-journal:1"] = fixture("journal-v1");
    expect(itemsIn(await device.openTab())).toEqual([7]);
  });
});

test.each([
  ["damaged", '{"version":1,"items":3}'],
  ["newer", '{"version":2}'],
])("a %s value is reported on one visit only, and is never overwritten", async (problem, text) => {
  const device = newDevice();
  device.localStorage["morabaraba:game:a"] = text;
  const tab = await device.openTab();
  expect([itemsIn(tab, "game:a"), itemsIn(tab, "game:a")]).toEqual([undefined, undefined]);
  add(tab, 1, "game:a");
  expect(itemsIn(tab, "game:a")).toEqual([1]);
  tab.store.remove("game:a", LIST);
  await tab.store.saved();
  const next = await device.openTab();
  expect([itemsIn(next, "game:a"), await next.store.saved()]).toEqual([undefined, true]);
  expect([tab.news, next.news, next.store.setAside("game:a", LIST)]).toEqual([
    [problem],
    [],
    [{ text, problem }],
  ]);
  next.store.discard("game:a", { text });
  expect(next.store.names("game:")).toEqual([]);
});

describe("what an earlier release stored", () => {
  function upgraded() {
    const device = newDevice();
    Object.assign(device.localStorage, {
      "morabaraba:progress": textOf(1),
      "morabaraba:game:a": "cut of",
      "morabaraba:game:a~1": textOf(2),
      "morabaraba:@b:game:b": textOf(3),
      "morabaraba:tournament:t": textOf(4),
      "host-site": "its own",
    });
    return device;
  }

  test("goes to its profile or to the device, once, however often the move is cut off", async () => {
    const device = upgraded();
    device.isFull = true;
    for (const _ of [1, 2]) (await device.openTab()).close();
    device.isFull = false;
    const tabs = await Promise.all(["", "", "b", null].map((profile) => device.openTab(profile)));
    await device.settle(...tabs);
    const [first, , second, teacher] = tabs;
    expect([itemsIn(first, "progress"), all(first, "game:"), all(second, "game:")]).toEqual([
      [1],
      [[2]],
      [[3]],
    ]);
    expect(all(teacher, "tournament:")).toEqual([[4]]);
    expect(first.store.setAside("game:a", LIST)).toEqual([{ text: "cut of", problem: "damaged" }]);
  });

  test("follows an old tab that goes on writing, and keeps both where both have written", async () => {
    const device = upgraded();
    const tab = await device.openTab("b");
    const writeOld = async (name, ...items) => {
      device.localStorage[`morabaraba:@b:${name}`] = textOf(...items);
      tab.fire("storage", { key: `morabaraba:@b:${name}` });
      await device.settle(tab);
    };
    await writeOld("game:b", 3, 4);
    expect(all(tab, "game:")).toEqual([[3, 4]]);
    add(tab, "new", "game:b");
    add(tab, "new", "progress");
    await writeOld("game:b", 3, 4, 5);
    await writeOld("game:b", 3, 4, 5, 6);
    await writeOld("progress", "old");
    expect(all(tab, "game:")).toEqual([
      [3, 4, "new"],
      [3, 4, 5, 6],
    ]);
    expect(itemsIn(tab, "progress")).toEqual(["new", "old"]);
  });

  test("is not copied again where version 1 of the note says that it has been", async () => {
    const device = upgraded();
    const { store } = await device.openTab(null);
    await store.database.attempt((entries) => entries.set("@:migrated", [fixture("migrated-v1")]));
    const tab = await device.openTab();
    expect([itemsIn(tab, "progress"), all(tab, "game:")]).toEqual([undefined, [[2]]]);
  });

  test("stays in localStorage for as long as the database refuses it", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const device = upgraded();
    device.isFull = true;
    const tab = await device.openTab();
    vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
    tab.fire("visibilitychange");
    await device.settle(tab);
    expect(Object.keys(device.localStorage)).toHaveLength(6);
  });

  test("leaves localStorage when it is deleted, or after a month of rest", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const device = upgraded();
    const tab = await device.openTab();
    tab.store.remove("progress", LIST);
    await tab.store.saved();
    expect(itemsIn(await device.openTab(), "progress")).toBeUndefined();
    expect(Object.keys(device.localStorage)).toHaveLength(5);
    vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
    expect(all(await device.openTab(), "game:")).toEqual([[2]]);
    expect(Object.keys(device.localStorage)).toEqual(["morabaraba:@b:game:b", "host-site"]);
  });
});
