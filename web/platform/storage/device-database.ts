import { Database } from "./database.ts";
import { type Change, DEVICE_SCOPE, type Entries, type Entry, scopeOf, takeIn } from "./entries.ts";
import { hashOf } from "./hash.ts";
import { IndexedDb } from "./indexed-db.ts";
import { Journal, type JournalPage } from "./journal.ts";
import { migrationOf, removeOriginals, removeRested } from "./migration.ts";
import { PREFIX } from "./web-storage.ts";

const RETRY_MS = 2000;
/** After a larger change, other tabs read its scopes whole. */
const MOST_KEYS_TOLD = 20;

type Page = JournalPage & Pick<Window, "addEventListener" | "removeEventListener" | "document">;

interface Pending {
  readonly change: Change;
  /** A migration's originals outlast the page, so the journal has no need of it. */
  readonly isMigration: boolean;
}

function channelTo(hear: (starts: readonly string[]) => void): BroadcastChannel | null {
  try {
    const channel = new BroadcastChannel(PREFIX);
    channel.onmessage = ({ data }) => hear(data);
    return channel;
  } catch {
    // Firefox refuses where it refuses storage.
    return null;
  }
}

function holdUp(event: BeforeUnloadEvent): void {
  event.preventDefault();
  event.returnValue = true;
}

/** A change may not fit what another tab has stored since. It is dropped then, or it would hold up all others. */
function again(change: Change): Change {
  return (entries) => {
    try {
      change(entries);
    } catch (error) {
      console.error(error);
    }
  };
}

/**
 * Entries in IndexedDB. Memory holds what was last read from it with the pending changes on top, so reading never
 * waits. A change stays pending until a transaction has made it on what is really stored.
 */
export class DeviceDatabase extends Database {
  /** Settles once the device's own scope is in memory, with whatever an earlier page could not write. */
  readonly ready: Promise<void>;
  override readonly lasts = true;
  private readonly disk = new IndexedDb();
  private readonly otherTabs = channelTo((starts) => this.hear(starts));
  private readonly journal: Journal;
  private readonly scopes = new Map<string, Promise<void>>();
  private readonly stored = new Map<string, Entry>();
  private readonly onDisk = { get: (key: string): Entry => this.stored.get(key) ?? [] };
  private readonly pending: Pending[] = [];
  /** For each key with a pending change, the hashes of the texts that it has had. */
  private readonly ancestors = new Map<string, number[]>();
  private queue: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private reread: ReturnType<typeof setTimeout> | undefined;
  private isLeaving = false;
  private hasLeft = false;

  constructor(private readonly page: Page = window) {
    super();
    this.journal = new Journal(page);
    page.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.catchUp());
    page.addEventListener("visibilitychange", () => this.setLeaving(page.document.hidden));
    page.addEventListener("pagehide", () => this.setLeft(true));
    page.addEventListener("pageshow", ({ persisted }) => persisted && this.setLeft(false));
    this.ready = this.open();
  }

  override get isSaving(): boolean {
    return this.pending.length > 0 && !this.isFailing;
  }

  override change(change: Change): void {
    this.add({ change, isMigration: false });
  }

  override async attempt(change: Change): Promise<boolean> {
    return (await this.saved()) && this.inTurn(() => this.commit(change, 0));
  }

  override load(scope: string): Promise<void> {
    const loading = this.scopes.get(scope) ?? this.refresh(scope);
    this.scopes.set(scope, loading);
    return loading;
  }

  override saved(): Promise<boolean> {
    return this.inTurn(async () => {
      const changes = this.pending.map(({ change }) => again(change));
      const all = (entries: Entries): void => {
        for (const change of changes) change(entries);
      };
      const isSaved = changes.length === 0 || (await this.commit(all, changes.length));
      this.setFailing(!isSaved);
      return isSaved;
    });
  }

  private async open(): Promise<void> {
    const { items, unwritten } = await this.journal.read();
    const scopes = [DEVICE_SCOPE, ...unwritten.map(({ key }) => scopeOf(key))];
    await Promise.all(scopes.map((scope) => this.load(scope)));
    if (unwritten.length === 0) return;
    this.change((entries) => {
      for (const { key, entry, ancestors } of unwritten) takeIn(entries, key, entry, ancestors);
    });
    this.journal.adopt(items);
  }

  private add(pending: Pending): void {
    this.show(pending);
    this.pending.push(pending);
    if (this.isLeaving) this.writeJournal();
    if (!this.isFailing) void this.saved();
    this.emit("changed");
  }

  private show({ change, isMigration }: Pending): void {
    for (const [key, replaced] of this.apply(change))
      if (!isMigration)
        this.ancestors.set(key, [...(this.ancestors.get(key) ?? []), ...replaced.map(hashOf)]);
  }

  /** One at a time, so that memory takes in what was read and written in the order in which it happened. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** `count` is the number of pending changes that this one stands for. */
  private async commit(change: Change, count: number): Promise<boolean> {
    const touched = await this.disk.commit(change, this.onDisk.get).catch(() => null);
    if (!touched) return false;
    const { read, written } = touched;
    this.pending.splice(0, count);
    this.showStored([...read, ...written]);
    if (this.isLeaving || this.pending.length === 0) this.writeJournal();
    const keys = [...written.keys()];
    if (keys.some((key) => written.get(key)?.length === 0))
      removeOriginals(this.page, (key) => written.get(key)?.length === 0);
    this.otherTabs?.postMessage(keys.length > MOST_KEYS_TOLD ? [...new Set(keys.map(scopeOf))] : keys);
    return true;
  }

  private hear(starts: readonly string[]): void {
    const loaded = starts.filter((start) => this.scopes.has(scopeOf(start)));
    if (loaded.length > 0) void this.read(loaded);
  }

  /** Reads the entries whose keys begin in these ways. */
  private read(starts: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      const found = await Promise.all(starts.map((start) => this.disk.readAll(start))).catch(() => null);
      if (!found) return this.readAgainSoon();
      for (const key of this.stored.keys())
        if (starts.some((start) => key.startsWith(start))) this.stored.delete(key);
      this.showStored(found.flatMap((entries) => [...entries]));
    });
  }

  /** A read that failed would otherwise pass for a device with nothing on it. */
  private readAgainSoon(): void {
    clearTimeout(this.reread);
    this.reread = setTimeout(() => this.catchUp(), RETRY_MS);
  }

  private showStored(entries: readonly [string, Entry][]): void {
    for (const [key, entry] of entries) this.stored.set(key, entry);
    this.entries = new Map(this.stored);
    this.ancestors.clear();
    for (const pending of this.pending) this.show({ ...pending, change: again(pending.change) });
    this.emit("changed");
  }

  private async refresh(scope: string): Promise<void> {
    await this.read([scope]);
    removeRested(this.page, scope, this.onDisk);
    const change = migrationOf(this.page, scope, this);
    if (change) this.add({ change, isMigration: true });
  }

  /** For a tab that may have missed something: it slept, or an older release wrote. */
  private catchUp(): void {
    for (const scope of this.scopes.keys()) void this.refresh(scope);
  }

  private setLeft(hasLeft: boolean): void {
    this.hasLeft = hasLeft;
    this.setLeaving(hasLeft);
  }

  /** A phone may discard a hidden page without another word, so that counts as leaving. */
  private setLeaving(isLeaving: boolean): void {
    this.isLeaving = isLeaving;
    if (isLeaving) this.writeJournal();
    else this.catchUp();
  }

  private writeJournal(): void {
    const unwritten = [...this.ancestors].map(([key, ancestors]) => ({
      key,
      entry: this.get(key),
      ancestors,
    }));
    this.journal.replace(unwritten, !this.hasLeft);
  }

  private setFailing(isFailing: boolean): void {
    clearTimeout(this.retry);
    if (isFailing) this.retry = setTimeout(() => void this.saved(), RETRY_MS);
    if (isFailing === this.isFailing) return;
    this.isFailing = isFailing;
    if (isFailing) this.page.addEventListener("beforeunload", holdUp);
    else {
      this.page.removeEventListener("beforeunload", holdUp);
      this.catchUp();
    }
    this.emit(isFailing ? "failing" : "recovered");
  }
}
