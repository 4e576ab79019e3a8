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
