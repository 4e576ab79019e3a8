import { TOP_LEVEL } from "../levels.ts";
import type { LatePart } from "../parts/late.ts";
import { standing, weightsFor } from "../rules.ts";
import type { GameData, RuleSet, Rules } from "../types.ts";
import type { Weights } from "./protocol.ts";
import type { TaskName, TaskRequest, TaskResult } from "./tasks.ts";
import { WorkerLink } from "./worker-link.ts";

/** Short enough for the page to answer a touch and paint within a frame or two. */
const PAGE_SLICE_MS = 6;

/** After this many dead workers in a row, the host evidently allows none. */
const MOST_FAILURES = 2;

/** Tries `get` until it succeeds. Null if `signal` aborts first. */
export type Insist = <Loaded>(get: () => Promise<Loaded>, signal: AbortSignal) => Promise<Loaded | null>;

/** How a build reaches the core. Each download is made once, and again only if it failed. */
export interface CoreSource {
  /** Lets the page's own thread call a part. */
  startPart(part: LatePart): Promise<void>;
  loadEngine(): Promise<WebAssembly.Module>;
  loadWeights(family: RuleSet): Promise<Uint8Array>;
  startWorker(): Worker;
}

/** Runs the engine in a worker, or in short slices on the page where no worker will run. */
export class Engine {
  private link: WorkerLink | null = null;
  private onPage: typeof import("./tasks.ts") | null = null;
  private failures = 0;
  private closed = false;

  constructor(
    private readonly source: CoreSource,
    private readonly insist: Insist,
  ) {}

  /** Fetches and starts what the turns of `level` in this game will need. */
  async prepare(game: GameData, level: number, signal: AbortSignal): Promise<void> {
    const loaded = await this.load(game.rules).catch(() => null);
    if (level < TOP_LEVEL || standing(game).outcome) return;
    // A browser optimises code only after it has run for a while, and the top level goes by the clock.
    const warmUp = { name: "chooseTurn", game, request: { level: TOP_LEVEL - 1 } } as const;
    await loaded?.link?.run(warmUp, signal).catch(() => null);
  }

  /** Resolves to null if `signal` cancels the task. Without a network it waits until the engine arrives. */
  async run<Name extends TaskName>(
    name: Name,
    game: GameData,
    request: TaskRequest<Name>,
    signal: AbortSignal,
  ): Promise<TaskResult<Name> | null> {
    const wanted = (): boolean => !signal.aborted && !this.closed;
    const task = { name, game, request };
    const loaded = await this.insist(() => this.load(game.rules), signal);
    if (!loaded || !wanted()) return null;
    try {
      const result = await (loaded.link?.run(task, signal) ?? Promise.reject());
      this.failures = 0;
      return wanted() ? result : null;
    } catch {
      const tasks = wanted() ? await this.insist(() => this.loadOnPage(), signal) : null;
      if (!tasks) return null;
      tasks.giveWeights(...loaded.weights);
      return tasks.runTask(task, PAGE_SLICE_MS, wanted);
    }
  }

  giveWayToTouch(): void {
    this.link?.giveWayToTouch();
    this.onPage?.giveWayToTouch();
  }

  close(): void {
    this.closed = true;
    this.link?.close();
  }

  private async loadOnPage(): Promise<typeof import("./tasks.ts")> {
    [this.onPage] = await this.downloaded(
      Promise.all([import("./tasks.ts"), this.source.startPart("engine")]),
    );
    return this.onPage;
  }

  /** While the network is down, a worker that died may only have lacked its script. */
  private downloaded<Loaded>(download: Promise<Loaded>): Promise<Loaded> {
    return download.catch((error: unknown) => {
      this.failures = 0;
      throw error;
    });
  }

  private async load(rules: Rules) {
    const family = weightsFor(rules);
    // The worker's script downloads beside the rest.
    const link = this.connect();
    const [module, bytes] = await this.downloaded(
      Promise.all([this.source.loadEngine(), this.source.loadWeights(family)]),
    );
    const weights: Weights = [family, bytes];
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
