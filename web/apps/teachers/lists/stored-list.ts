import { Emitter } from "../../../platform/emitter.ts";
import type { DeviceStore } from "../../../platform/storage/device-store.ts";
import { decode, encode, type Format, type Unreadable } from "../../../platform/storage/format.ts";

export interface Titled {
  readonly title: string;
}

export interface Listed<Item> {
  /** Begins with the time at which the item was made, in base 36. */
  readonly id: string;
  readonly item: Item;
}

const OPEN: Format<{ readonly id: string }> = {
  version: 1,
  parse: ({ id }) => (typeof id === "string" ? { id } : null),
};

/**
 * A teacher's tournaments, assignments or classes, of which one is open in this tab. Each is stored as "kind:id",
 * from its first change on, and "open-kind" names the one that was opened last.
 */
export class StoredList<Item extends Titled> extends Emitter<void> {
  id = "";
  /** The open item until it is stored. */
  private unstored: Item | null = null;

  constructor(
    private readonly store: DeviceStore,
    readonly kind: string,
    private readonly format: Format<Item>,
    private readonly blank: () => Item,
  ) {
    super();
    this.turnTo(store.read(`open-${kind}`, OPEN)?.id);
    store.listen((news) => {
      if (news !== "changed") return;
      if (this.read(this.id)) this.unstored = null;
      // It has been deleted, here or in another tab.
      else if (!this.unstored) this.turnTo();
      this.emit();
    });
  }

  get current(): Item {
    return this.read(this.id) ?? this.unstored ?? this.blank();
  }

  /** Oldest first, with the open one. */
  get all(): Listed<Item>[] {
    return this.read(this.id) ? this.stored : [...this.stored, { id: this.id, item: this.current }];
  }

  /** One transaction. `edit` must be pure: it runs at once, and again on what is really stored. */
  change(edit: (item: Item) => Item, id = this.id): void {
    const first = id === this.id ? this.unstored : null;
    this.store.update(this.nameOf(id), this.format, (stored) => {
      const before = stored ?? first;
      return before && edit(before);
    });
  }

  open(id: string): void {
    this.turnTo(id);
    this.remember();
  }

  /** Opens a blank one, or stores and opens the one given. */
  add(item?: Item): void {
    this.begin(item ?? this.blank());
    if (item) this.change((same) => same);
    this.remember();
  }

  remove(): void {
    this.store.remove(this.nameOf(this.id), this.format);
    this.open("");
  }

  export(): string {
    return encode(this.format, this.current);
  }

  /** Adds a file's content beside what is here, unless that is here already. Says why if it cannot. */
  import(text: string): Unreadable | null {
    const read = decode(this.format, text);
    if (typeof read === "string") return read;
    const same = this.stored.find(({ item }) => encode(this.format, item) === encode(this.format, read));
    if (same) this.open(same.id);
    else this.add(read);
    return null;
  }

  private get stored(): Listed<Item>[] {
    const start = this.nameOf("");
    return this.store
      .list(start, this.format)
      .map(({ name, value }) => ({ id: name.slice(start.length), item: value }))
      .sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  /** Goes to this one, or else to the newest, or else to a blank one. */
  private turnTo(wanted = ""): void {
    const found = this.read(wanted) ? wanted : this.stored.at(-1)?.id;
    this.unstored = null;
    if (found) this.id = found;
    else this.begin(this.blank());
  }

  private begin(item: Item): void {
    let time = Date.now();
    while (this.read(time.toString(36)) || time.toString(36) === this.id) time++;
    this.id = time.toString(36);
    this.unstored = item;
  }

  private remember(): void {
    this.store.write(`open-${this.kind}`, OPEN, { id: this.id });
    this.emit();
  }

  private nameOf(id: string): string {
    return `${this.kind}:${id}`;
  }

  private read(id: string): Item | null {
    return this.store.read(this.nameOf(id), this.format);
  }
}
