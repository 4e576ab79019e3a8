// What a page's site has stored. Keys are "device:NAME", "@:NAME" for the first profile, and "@ID:NAME".

import type { Page } from "@playwright/test";

/** Makes the changes, and gives every entry. It comes after any transaction that the page has begun. */
function inDatabase(page: Page, changes: Record<string, string>, clears = false) {
  return page.evaluate(
    async ([entries, clears]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const opening = indexedDB.open("morabaraba", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
      const database = await done(opening);
      const store = database.transaction("entries", "readwrite").objectStore("entries");
      if (clears) store.clear();
      for (const [key, text] of Object.entries(entries)) store.put([text], key);
      const [keys, all] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, all[index].join("\n")]));
    },
    [changes, clears] as const,
  );
}

/** All that outlasts the tab: the database, and whatever is in localStorage. Several texts are joined by lines. */
export async function storedIn(page: Page): Promise<Record<string, string>> {
  return { ...(await inDatabase(page, {})), ...(await page.evaluate(() => ({ ...localStorage }))) };
}

export const keysStoredIn = async (page: Page) => Object.keys(await storedIn(page)).sort();

/** The page sees these after a reload. */
export async function putStored(page: Page, entries: Record<string, string>): Promise<void> {
  await inDatabase(page, entries);
}

/** Leaves the tab's own sessionStorage. */
export async function clearStored(page: Page): Promise<void> {
  await inDatabase(page, {}, true);
  await page.evaluate(() => localStorage.clear());
}

/** Makes the database full for this page, or gives it room again. It holds across reloads. */
export async function refuseWrites(page: Page, refuses = true): Promise<void> {
  const patch = (refuses: boolean) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = refuses
      ? () => {
          throw new DOMException("", "QuotaExceededError");
        }
      : window.realPut;
  };
  await page.addInitScript(patch, refuses);
  await page.evaluate(patch, refuses);
}

const DAY = 86_400_000;

/** Fifteen weeks of a player who has beaten the first four levels, and wins every other game against the fourth. */
export function fifteenWeeks(): Record<string, string> {
  const results = Array.from({ length: 35 }, (_, nth) => {
    const [level, score] = [Math.min(4, nth + 1), nth < 4 ? 1 : nth % 2];
    const result = { version: 1, time: Date.now() - 3 * (35 - nth) * DAY, set: "one-shot", level, score };
    return [`@:result:${nth}`, JSON.stringify({ ...result, rated: true })];
  });
  const progress = { version: 1, lessons: ["place", "row"], puzzles: "", finished: 35, won: 19, ladder: 15 };
  return { ...Object.fromEntries(results), "@:progress": JSON.stringify(progress) };
}
