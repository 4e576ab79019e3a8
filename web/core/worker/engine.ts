import { packRules } from "../arguments.ts";
import { giveWeights, withCore } from "../instance.ts";
import { TOP_LEVEL } from "../levels.ts";
import { standing } from "../rules.ts";
import type { GameData, RuleSet, Rules } from "../types.ts";
import type { Weights } from "./protocol.ts";
import type { Task, TaskName, TaskRequest, TaskResult } from "./tasks.ts";
import { WorkerLink } from "./worker-link.ts";

/** Short enough for the page to answer a touch and paint within a frame or two. */
const PAGE_SLICE_MS = 6;

/** After this many dead workers in a row, the host evidently allows none. */
const MOST_FAILURES = 2;

const RETRY_MS = 2000;

/** How a build reaches the core. Each download is made once, and again only if it failed. */
export interface CoreSource {
  /** The engine part, or the whole core. */
  loadEngine(): Promise<WebAssembly.Module>;
  /** Absent where the whole core has them all. */
  loadWeights?(family: RuleSet): Promise<Uint8Array>;
  startWorker(): Worker;
}

/** Runs the engine in a worker, or in short slices on the page where no worker will run. */
export class Engine {
  private link: WorkerLink | null = null;
  private onPage: typeof import("./tasks.ts") | null = null;
  private failures = 0;
  private closed = false;

  /** `onMissing` hears when a task begins to wait for a download that failed, and when it stops. */
  constructor(
    private readonly source: CoreSource,
    private readonly onMissing: (isMissing: boolean) => void = () => {},
  ) {}

  /** Fetches and starts what the turns of `level` in this game will need. */
  async prepare(game: GameData, level: number, signal: AbortSignal): Promise<void> {
    const loaded = await this.load(game.rules).catch(() => null);
    if (level < TOP_LEVEL || standing(game).outcome) return;
    // A browser optimises code only after it has run for a while, and the top level goes by the clock.
    const rehearsal = { name: "chooseTurn", game, request: { level: TOP_LEVEL - 1 } } as const;
    await loaded?.link?.run(rehearsal, signal).catch(() => null);
  }

  /** Resolves to null if `signal` cancels the task. Without a network it waits until the engine arrives. */
  async run<Name extends TaskName>(
    name: Name,
    game: GameData,
    request: TaskRequest<Name>,
    signal: AbortSignal,
  ): Promise<TaskResult<Name> | null> {
    const wanted = (): boolean => !signal.aborted && !this.closed;
    for (let hasWaited = false; wanted(); hasWaited = true) {
      const attempt = await this.attempt({ name, game, request }, signal, wanted);
      if (!attempt && wanted()) {
        this.onMissing(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        // It may have been the worker's script that did not arrive.
        this.failures = 0;
        if (wanted()) continue;
      }
      if (hasWaited || !attempt) this.onMissing(false);
      return attempt && wanted() ? attempt.result : null;
    }
    return null;
  }

  giveWayToTouch(): void {
    this.link?.giveWayToTouch();
    this.onPage?.giveWayToTouch();
  }

  close(): void {
    this.closed = true;
    this.link?.close();
  }

  /** Null if a download failed. */
  private async attempt<Name extends TaskName>(task: Task<Name>, signal: AbortSignal, wanted: () => boolean) {
    const loaded = await this.load(task.game.rules).catch(() => null);
    if (!loaded) return null;
    if (!wanted()) return { result: null };
    try {
      const result = await (loaded.link?.run(task, signal) ?? Promise.reject());
      this.failures = 0;
      return { result };
    } catch {
      const tasks = await import("./tasks.ts").catch(() => null);
      if (!tasks) return null;
      this.onPage = tasks;
      if (loaded.weights) giveWeights(...loaded.weights);
      return { result: await tasks.runTask(task, PAGE_SLICE_MS, wanted) };
    }
  }

  private async load(rules: Rules) {
    const packed = packRules(rules);
    const family = withCore((core) => core.weightsFor(packed));
    // The worker's script downloads beside the rest.
    const link = this.connect();
    const [module, bytes] = await Promise.all([this.source.loadEngine(), this.source.loadWeights?.(family)]);
    const weights: Weights | null = bytes ? [family, bytes] : null;
    link?.supply(module, weights);
    return { link, weights };
  }

  private connect(): WorkerLink | null {
    if (this.link && !this.link.broken) return this.link;
    this.link = null;
    if (this.closed || this.failures >= MOST_FAILURES) return null;
    // Counted until the worker has proved itself with an answer.
    this.failures++;
    try {
      this.link = new WorkerLink(this.source.startWorker());
    } catch {
      return null;
    }
    return this.link;
  }
}
