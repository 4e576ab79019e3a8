import { type IDBPDatabase, openDB } from "idb";
import type { Change, Entry } from "./entries.ts";

const NAME = "morabaraba";
const ENTRIES = "entries";

/** The one object store, with its entries by their keys. Any call may reject. */
export class IndexedDb {
  private connection: Promise<IDBPDatabase> | null = null;

  /** The entries whose keys begin with `start`. */
  readAll(start: string): Promise<Map<string, Entry>> {
    return this.use(async (db) => {
      const { store, done } = db.transaction(ENTRIES);
      const range = IDBKeyRange.bound(start, `${start}\uffff`);
      const [keys, entries] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
      return new Map(keys.map((key, index) => [String(key), entries[index]]));
    });
  }

  /**
   * Reads and writes in one transaction, and gives what it read and wrote. A change cannot wait for a read, so it runs
   * on a `guess` to show which entries it needs, and again once those have been read.
   */
  commit(
    change: Change,
    guess: (key: string) => Entry,
  ): Promise<Record<"read" | "written", Map<string, Entry>>> {
    return this.use(async (db) => {
      const transaction = db.transaction(ENTRIES, "readwrite");
      const { store } = transaction;
      const read = new Map<string, Entry>();
      const written = new Map<string, Entry>();
      const guessed = new Set<string>();
      const get = (key: string): Entry => {
        const known = written.get(key) ?? read.get(key);
        if (!known) guessed.add(key);
        return known ?? guess(key);
      };
      const run = async (): Promise<unknown> => {
        do {
          await Promise.all([...guessed].map(async (key) => read.set(key, (await store.get(key)) ?? [])));
          guessed.clear();
          written.clear();
          change({ get, set: (key, entry) => written.set(key, entry) });
        } while (guessed.size > 0);
        return Promise.all(
          [...written].map(async ([key, entry]) =>
            entry.length > 0 ? store.put(entry, key) : store.delete(key),
          ),
        );
      };
      await Promise.all([run().catch(() => transaction.abort()), transaction.done]);
      return { read, written };
    });
  }

  private async use<Result>(job: (db: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      this.connection ??= openDB(NAME, 1, {
        upgrade: (db) => void db.createObjectStore(ENTRIES),
        blocking: () => this.close(),
        terminated: () => this.close(),
      });
      return await job(await this.connection);
    } catch (error) {
      // Safari drops a sleeping tab's connection without a word, so the next call makes a new one.
      this.close();
      throw error;
    }
  }

  private close(): void {
    this.connection?.then((db) => db.close()).catch(() => {});
    this.connection = null;
  }
}
