import { Emitter } from "../emitter.ts";
import type { Change, Entry } from "./entries.ts";

export type DatabaseNews = "changed" | "failing" | "recovered";

/** Entries in memory alone, which last as long as the page. `DeviceDatabase` keeps them on the device. */
export class Database extends Emitter<DatabaseNews> {
  /** Whether changes wait because the device has refused them. */
  isFailing = false;
  /** Whether the entries are meant to outlast the page. */
  readonly lasts: boolean = false;
  protected entries = new Map<string, Entry>();

  /** Whether changes are on their way to the device, where another tab's may yet turn out to have come first. */
  get isSaving(): boolean {
    return false;
  }

  get(key: string): Entry {
    return this.entries.get(key) ?? [];
  }

  /** The keys that begin with `start`, in order. */
  keys(start: string): string[] {
    return [...this.entries.keys()].filter((key) => key.startsWith(start) && this.get(key).length > 0).sort();
  }

  change(change: Change): void {
    this.apply(change);
    this.emit("changed");
  }

  /** Makes a change now or never, where it is too large to wait for room. Gives whether it was made. */
  async attempt(change: Change): Promise<boolean> {
    this.change(change);
    return true;
  }

  /** Brings a scope's entries into memory. */
  async load(_scope: string): Promise<void> {}

  /** Whether every change so far has reached the device. */
  async saved(): Promise<boolean> {
    return false;
  }

  /** Runs a change on the entries in memory, whole or not at all. Gives what it replaced. */
  protected apply(change: Change): Map<string, Entry> {
    const written = new Map<string, Entry>();
    change({ get: (key) => written.get(key) ?? this.get(key), set: (key, entry) => written.set(key, entry) });
    const replaced = new Map([...written.keys()].map((key) => [key, this.get(key)]));
    for (const [key, entry] of written) this.entries.set(key, entry);
    return replaced;
  }
}
