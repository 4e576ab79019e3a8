import { decode, encode, type Format } from "./format.ts";
import { type Areas, inArea, PREFIX } from "./web-storage.ts";

/** What one tab shows, in sessionStorage, so that a reload shows it again. The work itself is in the `DeviceStore`. */
export class TabStore {
  constructor(
    private readonly isOn: () => boolean,
    private readonly owner: { readonly profile: string | null },
    private readonly areas: Areas = globalThis,
  ) {}

  read<Value extends object>(name: string, format: Format<Value>): Value | null {
    const text = this.use((area) => area.getItem(this.keyOf(name, format)));
    const value = text && decode(format, text);
    return typeof value === "string" ? null : value;
  }

  write<Value extends object>(name: string, format: Format<Value>, value: Value): void {
    // With no room for it, an older value would be a lie.
    this.remove(name, format);
    this.use((area) => area.setItem(this.keyOf(name, format), encode(format, value)));
  }

  remove<Value extends object>(name: string, format: Format<Value>): void {
    this.use((area) => area.removeItem(this.keyOf(name, format)));
  }

  private keyOf(name: string, { device }: Format<object>): string {
    const { profile } = this.owner;
    return PREFIX + (profile && !device ? `@${profile}:` : "") + name;
  }

  private use<Result>(job: (area: Storage) => Result): Result | null {
    return this.isOn() ? inArea(this.areas, "sessionStorage", job) : null;
  }
}
