// Days are the device's own, not UTC's.

const DAY_MS = 86_400_000;

/** Year, month and day, as in 2025-03-09. */
export function writeDay(time: number | Date, separator = "-"): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(separator);
}

/** Days since 1 January 1970. */
export function dayNumber(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}
