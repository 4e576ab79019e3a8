import type { LatePart } from "../core/parts/late.ts";
import { wait } from "../platform/wait.ts";
import type { Notices } from "../ui/notices.ts";
import type { Platform } from "./platform.ts";

const RETRY_MS = 2000;

export interface LoadOptions {
  /** The parts of the core that the code calls, besides the rules. */
  readonly core?: readonly LatePart[];
  /** For what no press will ask for again: it goes on trying until this aborts. */
  readonly until?: AbortSignal;
  /** For ornament, which nobody needs to be told is missing. */
  readonly quiet?: boolean;
}

/** The one way in for all that loads after the start. It keeps no failure, so every try is a fresh one. */
export class Loader {
  /** How many loads have failed and are still trying. */
  private waiting = 0;

  constructor(
    private readonly platform: Pick<Platform, "startPart" | "distrustCache">,
    private readonly notices: Pick<Notices, "add" | "remove">,
    private readonly signal: AbortSignal,
  ) {}

  /** Null, after a notice, if it did not arrive. */
  async load<Loaded>(get: () => Promise<Loaded>, options: LoadOptions = {}): Promise<Loaded | null> {
    const { until, quiet } = options;
    let loaded = await this.attempt(get, options);
    if (loaded === null && !quiet) {
      this.notices.add("loading", (words) => words.say("problem.loading"));
      if (!until) return null;
    }
    this.waiting++;
    while (loaded === null && until && !until.aborted && !this.signal.aborted) {
      await wait(RETRY_MS, until);
      if (!until.aborted) loaded = await this.attempt(get, options);
    }
    if (--this.waiting === 0 && !quiet) this.notices.remove("loading");
    return this.signal.aborted ? null : loaded;
  }

  private async attempt<Loaded>(get: () => Promise<Loaded>, { core = [] }: LoadOptions) {
    try {
      const [loaded] = await Promise.all([get(), ...core.map((part) => this.platform.startPart(part))]);
      return loaded;
    } catch {
      this.platform.distrustCache?.();
      return null;
    }
  }
}
