import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";
import { DeviceDatabase } from "../../web/platform/storage/device-database.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { scopeOfProfile } from "../../web/platform/storage/entries.ts";
import { memoryStorage } from "./memory-storage.ts";

/** A browser with an empty IndexedDB, for one test. While `device.isFull`, the database takes no write. */
export function newDevice(localStorage = memoryStorage()) {
  const channels = new Set();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      constructor() {
        channels.add(this);
      }
      postMessage(data) {
        for (const other of channels) if (other !== this) other.onmessage({ data });
      }
    },
  );
  const { put } = IDBObjectStore.prototype;
  const refusal = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
    if (device.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  });
  onTestFinished(() => {
    for (const tab of tabs) tab.kill();
    refusal.mockRestore();
    vi.unstubAllGlobals();
  });

  const tabs = [];
  const locks = new Set();
  const device = {
    localStorage,
    isFull: false,
    /** Passing an earlier tab's `sessionStorage` is a reload. */
    async openTab(profile: string | null = "", sessionStorage = memoryStorage()) {
      const navigator = {
        locks: {
          query: async () => ({ held: [...locks] }),
          async request(name, hold) {
            const lock = { name, navigator };
            locks.add(lock);
            await hold();
            locks.delete(lock);
          },
        },
      };
      const page = Object.assign(new EventTarget(), {
        localStorage,
        sessionStorage,
        navigator,
        document: {},
      });
      const database = new DeviceDatabase(page);
      await database.ready;
      if (profile !== null) await database.load(scopeOfProfile(profile));
      const store = new DeviceStore(database, profile);
      const news: string[] = [];
      store.listen((heard) => heard !== "changed" && news.push(heard));
      const tab = {
        ...{ store, news, sessionStorage },
        /** Gives whether the event was let through. */
        fire: (type: string, fields = {}) => {
          const event = new Event(type, { cancelable: true });
          Object.defineProperty(event, "returnValue", { writable: true });
          return page.dispatchEvent(Object.assign(event, fields));
        },
        hide() {
          page.document.hidden = true;
          tab.fire("visibilitychange");
        },
        /** Nothing that the tab has begun is finished. */
        kill() {
          for (const lock of locks) if (lock.navigator === navigator) locks.delete(lock);
          channels.delete(database.otherTabs);
          database.disk.commit = () => new Promise(() => {});
        },
        close() {
          tab.fire("pagehide");
          tab.kill();
        },
      };
      tabs.push(tab);
      return tab;
    },
    /** Until every open tab has written, and has heard of the others. */
    async settle(...open) {
      for (let round = 0; round < 3; round++) await Promise.all(open.map(({ store }) => store.saved()));
    },
  };
  return device;
}
