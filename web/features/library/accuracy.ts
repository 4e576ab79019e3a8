import type { GameEntry } from "./entries.ts";
import type { Host } from "./host.ts";

/** Measures the finished games that are listed, one after another and each only once, while the list is open. */
export class AccuracyFiller {
  private readonly life = new AbortController();
  private queue = Promise.resolve();

  constructor(private readonly host: Pick<Host, "features" | "saves">) {}

  add(entry: GameEntry): void {
    if (entry.lacksAccuracy) this.queue = this.queue.then(() => this.fill(entry));
  }

  stop(): void {
    this.life.abort();
  }

  private async fill(entry: GameEntry): Promise<void> {
    const { features, saves } = this.host;
    const { signal } = this.life;
    // A search may have taken it off the list.
    if (signal.aborted || !entry.element.isConnected) return;
    const accuracy = await features
      .find(({ accuracyIn }) => accuracyIn)
      ?.accuracyIn?.(entry.saved.game, signal);
    if (!accuracy || signal.aborted) return;
    saves.noteAccuracy(entry.saved, accuracy);
    entry.showAccuracy(accuracy);
  }
}
