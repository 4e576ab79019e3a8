import { writeDay } from "../../platform/day.ts";
import { type DeviceStore, openStore } from "../../platform/storage/device-store.ts";
import type { Host } from "./host.ts";
import { type Day, TOTALS_FORMAT, withVisit } from "./totals.ts";

const TOTALS = "exhibit-totals";

/** Tells the page when a visit starts and ends, and adds it to the day's totals if the curator counts. */
export class Visits {
  /** A kiosk's own store is off, so that it keeps nothing of a visitor. */
  private store: DeviceStore | null = null;
  private current: { readonly date: string; readonly first: number; last: number; games: number } | null =
    null;

  constructor(
    private readonly host: Pick<Host, "words" | "emit">,
    private readonly counts: () => boolean,
  ) {}

  /** Opens the totals. Only an exhibit that counts, or that staff can enter, has need of them. */
  async open(): Promise<void> {
    const store = await openStore();
    // The totals are read when they are shown, so nothing need listen.
    store.close();
    this.store = store;
    // Shows staff whether the browser takes the totals, even before the first visit.
    if (this.counts() && this.days.length === 0)
      store.update(TOTALS, TOTALS_FORMAT, (totals) => totals ?? { days: [] });
  }

  get days(): readonly Day[] {
    return this.store?.read(TOTALS, TOTALS_FORMAT)?.days ?? [];
  }

  /** Whether the browser takes the totals. */
  get canKeep(): boolean {
    return this.store?.isFailing === false;
  }

  clear(): void {
    this.store?.remove(TOTALS, TOTALS_FORMAT);
  }

  start(): void {
    if (this.current) return;
    const now = performance.now();
    this.current = { date: writeDay(new Date()), first: now, last: now, games: 0 };
    this.host.emit("morabaraba-visit-start", null);
  }

  touch(): void {
    if (this.current) this.current.last = performance.now();
  }

  finishGame(): void {
    if (this.current) this.current.games++;
  }

  end(): void {
    if (!this.current) return;
    const { date, first, last, games } = this.current;
    const visit = { seconds: Math.round((last - first) / 1000), games, language: this.host.words.code };
    this.current = null;
    if (this.counts())
      this.store?.update(TOTALS, TOTALS_FORMAT, (totals) => ({
        days: withVisit(totals?.days ?? [], date, visit),
      }));
    this.host.emit("morabaraba-visit-end", visit);
  }
}
