/** A stored format. Raise `version` when it changes, and keep reading the older ones in `parse`. */
export interface Format<Value> {
  readonly version: number;
  /** Shared by all profiles. */
  readonly device?: boolean;
  /** Null, or an exception, if the data is damaged. */
  parse(data: Readonly<Record<string, unknown>>, version: number): Value | null;
  /** Joins two values that grew apart, in a backup or in a tab of an older release. Without it, ours stands. */
  merge?(ours: Value, theirs: Value): Value;
}

export type Unreadable = "damaged" | "newer";

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isWithin(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

export function encode<Value extends object>(format: Format<Value>, value: Value): string {
  return JSON.stringify({ version: format.version, ...value });
}

export function decode<Value extends object>(format: Format<Value>, text: string): Value | Unreadable {
  try {
    const data: unknown = JSON.parse(text);
    if (!isRecord(data) || typeof data.version !== "number" || data.version < 1) return "damaged";
    if (data.version > format.version) return "newer";
    return format.parse(data, data.version) ?? "damaged";
  } catch {
    return "damaged";
  }
}
