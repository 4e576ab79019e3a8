import type { Host } from "./host.ts";
import type { LoadOptions } from "./loader.ts";

/** A feature's large part, which also shows things once it is here. */
export interface OnDemand<Part> {
  /** For the hooks that only read. Null until it has been used. */
  readonly loaded: Part | null;
  use<Result>(use: (part: Part) => Result, until?: AbortSignal): Promise<Awaited<Result> | undefined>;
  /** Brings it for what it shows, unless it is here. */
  fetch(until?: AbortSignal): Promise<void>;
}

/** `make` is called once, when the code has first arrived. */
export function onDemand<Code, Part>(
  host: Pick<Host, "load" | "render">,
  code: () => Promise<Code>,
  make: (code: Code) => Part,
  options: LoadOptions = {},
): OnDemand<Part> {
  let loaded: Part | null = null;
  const partOf = (arrived: Code): Part => {
    host.render();
    loaded ??= make(arrived);
    return loaded;
  };
  const part: OnDemand<Part> = {
    get loaded() {
      return loaded;
    },
    use: (use, until) => host.load(code, (arrived) => use(partOf(arrived)), { ...options, until }),
    fetch: async (until) => void (loaded ?? (await part.use(() => {}, until))),
  };
  return part;
}
