import type { Entry } from "./entries.ts";
import { decode, encode, type Format } from "./format.ts";
import { type Areas, inArea, itemsIn } from "./web-storage.ts";

const START = "morabaraba-journal:";
/** A tab has room of its own, so even with a full localStorage a reload loses nothing. */
const AREAS = ["localStorage", "sessionStorage"] as const;

export type JournalPage = Areas & Pick<Window, "navigator">;

/** An entry that has yet to be written, with the hashes of the texts that it grew from. */
export interface Unwritten {
  readonly key: string;
  readonly entry: Entry;
  readonly ancestors: readonly number[];
}

function isUnwritten({ key, entry, ancestors }: Unwritten): boolean {
  return (
    typeof key === "string" && entry.every((text) => typeof text === "string") && Array.isArray(ancestors)
  );
}

const FORMAT: Format<{ readonly unwritten: readonly Unwritten[] }> = {
  version: 1,
  parse: ({ unwritten }) => (Array.isArray(unwritten) && unwritten.every(isUnwritten) ? { unwritten } : null),
};

/** A page that is closing cannot wait for a transaction. It leaves its last changes here, for the next page. */
export class Journal {
  /** The items that this page wrote, or has taken on. */
  private keys: string[] = [];
  private unlock = (): void => {};

  constructor(private readonly page: JournalPage) {}

  /** What pages that have gone left, the oldest first. `items` are the keys under which it lies. */
  async read(): Promise<{ readonly items: readonly string[]; readonly unwritten: readonly Unwritten[] }> {
    const found = AREAS.flatMap((name) => itemsIn(this.page, name, (key) => key.startsWith(START)));
    const locks = found.length > 0 ? await this.page.navigator.locks?.query().catch(() => null) : null;
    const journals = found.sort().flatMap(([item, text]) => {
      const journal = decode(FORMAT, text);
      const isLocked = locks?.held?.some(({ name }) => name === item);
      return typeof journal === "string" || isLocked ? [] : [{ item, ...journal }];
    });
    return { items: journals.map(({ item }) => item), unwritten: journals.flatMap((one) => one.unwritten) };
  }

  /** What these items hold is now among this page's own changes, so `replace` may delete them. */
  adopt(items: readonly string[]): void {
    this.keys.push(...items);
  }

  /** A page that `livesOn` will make these changes itself, so it locks them, or another would make them twice. */
  replace(unwritten: readonly Unwritten[], livesOn: boolean): void {
    const key = `${START}${Date.now()}-${Math.random()}`;
    const write = (area: Storage): void => area.setItem(key, encode(FORMAT, { unwritten }));
    if (unwritten.length > 0 && AREAS.every((name) => inArea(this.page, name, write) === null)) return;
    for (const old of this.keys)
      for (const name of AREAS) inArea(this.page, name, (area) => area.removeItem(old));
    this.keys = unwritten.length > 0 ? [key] : [];
    this.unlock();
    if (unwritten.length === 0 || !livesOn) return;
    const held = new Promise<void>((unlock) => {
      this.unlock = unlock;
    });
    // Plain HTTP has no locks, and a sandboxed frame is refused them.
    this.page.navigator.locks?.request(key, () => held).catch(() => {});
  }
}
