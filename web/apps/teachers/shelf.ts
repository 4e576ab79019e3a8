import { decode, encode, type Format } from "../../platform/storage/format.ts";
import { Store } from "../../platform/storage/store.ts";

export interface Titled {
  readonly title: string;
}

const OPEN: Format<{ readonly id: string }> = {
  version: 1,
  parse: ({ id }) => (typeof id === "string" ? { id } : null),
};

/** A teacher's tournaments, or assignments. One of them is open, and it is saved at every change. */
export class Shelf<Item extends Titled> {
  readonly store: Store;
  /** The last thing that went wrong with storage, while it holds. */
  problem: "storage" | "damaged" | "newer" | null = null;
  id = "";
  private item: Item;
  private readonly listeners: (() => void)[] = [];

  constructor(
    readonly kind: string,
    private readonly format: Format<Item>,
    private readonly blank: () => Item,
    area?: () => Storage,
  ) {
    const tell = (news: typeof this.problem | "recovered"): void => {
      this.problem = news === "recovered" ? null : news;
    };
    this.store = new Store(() => true, tell, area);
    this.item = blank();
    this.turnTo(this.store.read(`open-${kind}`, OPEN)?.id);
  }

  get current(): Item {
    return this.item;
  }

  /** Oldest first. The open one is among them even before its first change has stored it. */
  get all(): { readonly id: string; readonly item: Item }[] {
    const start = this.nameOf("");
    const ids = new Set([...this.store.names(start).map((name) => name.slice(start.length)), this.id]);
    return [...ids].sort().flatMap((id) => {
      const item = id === this.id ? this.item : this.read(id);
      return item ? [{ id, item }] : [];
    });
  }

  /** Calls `listener` now and after every change. */
  follow(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** Changes what is stored now, so that nothing done in another tab is lost. */
  change(edit: (item: Item) => Item, id = this.id): void {
    const before = this.read(id) ?? (id === this.id ? this.item : null);
    if (!before) return;
    const after = edit(before);
    this.store.keep(this.nameOf(id), this.format, after);
    if (id === this.id) this.item = after;
    this.tell();
  }

  /** Takes in what another tab has done. */
  refresh(): void {
    this.item = this.read(this.id) ?? this.item;
    this.tell();
  }

  open(id: string): void {
    this.turnTo(id);
    this.store.keep(`open-${this.kind}`, OPEN, { id: this.id });
    this.tell();
  }

  /** Opens a blank one, or the one given. */
  add(item?: Item): void {
    this.id = this.freshId();
    this.item = item ?? this.blank();
    this.store.keep(`open-${this.kind}`, OPEN, { id: this.id });
    if (item) this.change(() => item);
    else this.tell();
  }

  remove(): void {
    this.store.remove(this.nameOf(this.id), this.format);
    this.open("");
  }

  export(): string {
    return encode(this.format, this.item);
  }

  /** Adds a file's content beside what is here, unless that is here already. Says why if it cannot. */
  import(text: string): "damaged" | "newer" | null {
    const read = decode(this.format, text);
    if (typeof read === "string") return read;
    const same = this.all.find(
      ({ id, item }) => this.read(id) && encode(this.format, item) === encode(this.format, read),
    );
    if (same) this.open(same.id);
    else this.add(read);
    return null;
  }

  /** Goes to this one, or else to the newest, or else to a blank one. */
  private turnTo(wanted = ""): void {
    this.id = "";
    const stored = this.all.filter(({ id }) => id !== "");
    const found = stored.find(({ id }) => id === wanted) ?? stored.at(-1);
    this.id = found?.id ?? this.freshId();
    this.item = found?.item ?? this.blank();
  }

  private freshId(): string {
    let time = Date.now();
    while (this.read(time.toString(36))) time++;
    return time.toString(36);
  }

  private nameOf(id: string): string {
    return `${this.kind}:${id}`;
  }

  private read(id: string): Item | null {
    return this.store.read(this.nameOf(id), this.format);
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
