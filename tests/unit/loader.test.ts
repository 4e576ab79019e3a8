import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Loader } from "../../web/shell/loader.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const page = { isOnline: false, hasNotice: false, told: 0, life: new AbortController() };
  const notices = {
    add() {
      page.hasNotice = true;
      page.told++;
    },
    remove() {
      page.hasNotice = false;
    },
  };
  const get = vi.fn(async () => (page.isOnline ? "code" : Promise.reject(new Error("offline"))));
  const loader = new Loader({ startPart: get }, notices, page.life.signal);
  return { page, get, loader };
}

test("a press tries once, and fails if the core that it needs is missing", async () => {
  const { page, loader } = setUp();
  expect(await loader.load(async () => "code", { core: ["records"] })).toBeNull();
  expect([page.hasNotice, vi.getTimerCount()]).toEqual([true, 0]);
});

test("what nobody will ask for again is tried until it comes, under one notice that no other load clears", async () => {
  const { page, get, loader } = setUp();
  const loading = loader.load(get, { until: page.life.signal });
  await vi.advanceTimersByTimeAsync(60_000);
  await loader.load(async () => "cached");
  expect([page.hasNotice, page.told]).toEqual([true, 1]);
  page.isOnline = true;
  await vi.runAllTimersAsync();
  expect([await loading, page.hasNotice]).toEqual(["code", false]);
});

test("trying stops, and the notice goes, when it is no longer wanted", async () => {
  const { page, get, loader } = setUp();
  const wanted = new AbortController();
  const loading = loader.load(get, { until: wanted.signal });
  await vi.advanceTimersByTimeAsync(1);
  wanted.abort();
  expect([await loading, page.hasNotice, get.mock.calls.length]).toEqual([null, false, 1]);
});

test("ornament fails in silence", async () => {
  const { page, get, loader } = setUp();
  expect([await loader.load(get, { quiet: true }), page.told]).toEqual([null, 0]);
});
