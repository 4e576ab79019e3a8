import { Emitter } from "../emitter.ts";
import { Database, type DatabaseNews } from "./database.ts";
import { DeviceDatabase } from "./device-database.ts";
import { DEVICE_SCOPE, type Entries, type Entry, scopeOfProfile } from "./entries.ts";
import { decode, encode, type Format, type Unreadable } from "./format.ts";
import { hashOf } from "./hash.ts";

const MOST_NOTICED = 200;
/** The characters of text whose values are remembered. */
const MOST_REMEMBERED = 2_000_000;

export type StoreNews = DatabaseNews | Unreadable;

/** The hashes of the unreadable values that the player has been told about. */
const NOTICED: Format<{ readonly hashes: readonly unknown[] }> = {
  version: 1,
  device: true,
  parse: ({ hashes }) => (Array.isArray(hashes) ? { hashes } : null),
};

/** A value that cannot be read. */
export interface SetAside {
  readonly text: string;
  readonly problem: Unreadable;
}

/** The values as one transaction sees them. */
export interface Values {
  read<Value extends object>(name: string, format: Format<Value>): Value | null;
  write<Value extends object>(name: string, format: Format<Value>, value: Value): void;
  remove<Value extends object>(name: string, format: Format<Value>): void;
}

let device: DeviceDatabase | undefined;

/** The device's database, which all on a page share. It never rejects: if the browser refuses, writes fail. */
export async function openDatabase(): Promise<Database> {
  device ??= new DeviceDatabase();
  await device.ready;
  return device;
}

/** A store with no profile: all its values are the device's. */
export async function openStore(): Promise<DeviceStore> {
  return new DeviceStore(await openDatabase());
}

/** Versioned values by name. One that is damaged or too new is reported once, and stays beside its successor. */
export class DeviceStore extends Emitter<StoreNews> implements Values {
  /** For a listener that comes late. */
  readonly reported = new Set<Unreadable>();
  /** Checking a save means replaying it, which a tap should not wait for. */
  private readonly decoded = new Map<
    string,
    { readonly format: object; readonly value: object | Unreadable }
  >();
  private remembered = 0;
  private isChangeDue = false;
  private stopListening = (): void => {};
  private source!: Database;
  private owner: string | null = null;

  constructor(database = new Database(), profile: string | null = null) {
    super();
    this.use(database, profile);
  }

  get database(): Database {
    return this.source;
  }

  /** Whose values these are, but for those of a `device` format. The first profile's is empty. */
  get profile(): string | null {
    return this.owner;
  }

  get isFailing(): boolean {
    return this.database.isFailing;
  }

  /** Turns to another database or profile, whose scope has been loaded. */
  use(database: Database, profile: string | null): void {
    this.close();
    this.forgetDecoded();
    if (this.source?.isFailing && !database.isFailing) this.emit("recovered");
    this.source = database;
    this.owner = profile;
    this.stopListening = database.listen((news) =>
      news === "changed" ? this.tellChanged() : this.emit(news),
    );
    this.tellChanged();
  }

  close(): void {
    this.stopListening();
  }

  read<Value extends object>(name: string, format: Format<Value>): Value | null {
    const value = this.valueIn(this.database.get(this.keyOf(name, format)), format);
    if (!value) for (const aside of this.setAside(name, format)) this.report(name, aside);
    return value;
  }

  /** Whether a profile, which must have been loaded, has anything under a name. */
  has(name: string, profile: string): boolean {
    return this.database.get(this.keyOf(name, undefined, profile)).length > 0;
  }

  /** The names that begin with `start`, in order. Give the format if it is the device's. */
  names(start: string, format?: Pick<Format<object>, "device">): string[] {
    const { length } = this.keyOf("", format);
    return this.database.keys(this.keyOf(start, format)).map((key) => key.slice(length));
  }

  list<Value extends object>(start: string, format: Format<Value>): { name: string; value: Value }[] {
    return this.names(start, format).flatMap((name) => {
      const value = this.read(name, format);
      return value ? [{ name, value }] : [];
    });
  }

  /**
   * Reads and writes in one transaction. `change` runs at once on the values in memory, and again on what is
   * really stored, so it must do nothing else: draw ids and read the time before it.
   */
  transact(change: (values: Values) => void): void {
    const { profile } = this;
    this.database.change((entries) => change(this.valuesIn(entries, profile)));
  }

  /** `transact` for one value. Null deletes it. */
  update<Value extends object>(
    name: string,
    format: Format<Value>,
    change: (stored: Value | null) => Value | null,
  ): void {
    this.transact((values) => {
      const stored = values.read(name, format);
      const changed = change(stored);
      if (changed === stored) return;
      if (changed) values.write(name, format, changed);
      else values.remove(name, format);
    });
  }

  /** For a value of which the last word should stand. */
  write<Value extends object>(name: string, format: Format<Value>, value: Value): void {
    this.transact((values) => values.write(name, format, value));
  }

  remove<Value extends object>(name: string, format: Format<Value>): void {
    this.transact((values) => values.remove(name, format));
  }

  /** Whether every change so far has reached the device. */
  saved(): Promise<boolean> {
    return this.database.saved();
  }

  /** What lies under a name and cannot be read. */
  setAside<Value extends object>(name: string, format: Format<Value>): SetAside[] {
    return this.database.get(this.keyOf(name, format)).flatMap((text) => {
      const problem = this.decode(format, text);
      return typeof problem === "string" ? [{ text, problem }] : [];
    });
  }

  /** Deletes one of a profile's values that cannot be read. */
  discard(name: string, { text }: SetAside): void {
    const key = this.keyOf(name);
    this.database.change((entries) =>
      entries.set(
        key,
        entries.get(key).filter((one) => one !== text),
      ),
    );
  }

  /** A profile's values among a transaction's entries. */
  valuesIn(entries: Entries, profile: string | null): Values {
    const put = <Value extends object>(name: string, format: Format<Value>, texts: Entry): void => {
      const key = this.keyOf(name, format, profile);
      const unreadable = entries.get(key).filter((text) => typeof this.decode(format, text) === "string");
      entries.set(key, [...unreadable, ...texts]);
    };
    return {
      read: (name, format) => this.valueIn(entries.get(this.keyOf(name, format, profile)), format),
      write: (name, format, value) => {
        const text = encode(format, value);
        this.remember(text, format, value);
        put(name, format, [text]);
      },
      remove: (name, format) => put(name, format, []),
    };
  }

  private keyOf(name: string, format?: Pick<Format<object>, "device">, profile = this.profile): string {
    return (profile === null || format?.device ? DEVICE_SCOPE : scopeOfProfile(profile)) + name;
  }

  private valueIn<Value extends object>(entry: Entry, format: Format<Value>): Value | null {
    let merged: Value | null = null;
    for (const value of entry.map((text) => this.decode(format, text)))
      if (typeof value !== "string") merged = merged ? (format.merge?.(merged, value) ?? merged) : value;
    return merged;
  }

  private decode<Value extends object>(format: Format<Value>, text: string): Value | Unreadable {
    const known = this.decoded.get(text);
    if (known?.format === format) return known.value as Value | Unreadable;
    const value = decode(format, text);
    this.remember(text, format, value);
    return value;
  }

  private forgetDecoded(): void {
    this.decoded.clear();
    this.remembered = 0;
  }

  private remember(text: string, format: object, value: object | Unreadable): void {
    if (this.remembered > MOST_REMEMBERED) this.forgetDecoded();
    if (!this.decoded.has(text)) this.remembered += text.length;
    this.decoded.set(text, { format, value });
  }

  /** Later, so that no listener runs in the middle of the code that made the change. */
  private tellChanged(): void {
    if (this.isChangeDue) return;
    this.isChangeDue = true;
    queueMicrotask(() => {
      this.isChangeDue = false;
      this.emit("changed");
    });
  }

  private report(name: string, { text, problem }: SetAside): void {
    const hash = hashOf(name + text);
    const noticed = this.valueIn(this.database.get(this.keyOf("noticed", NOTICED)), NOTICED);
    if (noticed?.hashes.includes(hash)) return;
    this.update("noticed", NOTICED, (stored) => ({
      hashes: [...(stored?.hashes ?? []), hash].slice(-MOST_NOTICED),
    }));
    this.reported.add(problem);
    queueMicrotask(() => this.emit(problem));
  }
}
