/** The parts that a game runs on. */
export type PartName = "rules" | "records" | "engine";

/** What wasm-bindgen's glue exports beside a part's own calls. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  __wbg_reset_state(): void;
}

/** One wasm file of the core, and its instance on this thread. */
export class Part<Calls extends Glue> {
  /** Rises each time the instance is renewed, which ends every object that lived in the old one. */
  generation = 0;
  private starting: Promise<void> | undefined;
  private module: WebAssembly.Module | undefined;

  /** `restore` gives a renewed instance whatever the old one had been given. */
  constructor(
    private readonly glue: Calls,
    private readonly restore?: (calls: Calls) => void,
  ) {}

  /** Later calls wait for the first; after a failure it may be tried again. */
  start(module: WebAssembly.Module): Promise<void> {
    this.starting ??= this.glue.default({ module_or_path: module }).then(
      () => {
        this.module = module;
      },
      (error: unknown) => {
        this.starting = undefined;
        throw error;
      },
    );
    return this.starting;
  }

  /**
   * A trap or a stack overflow leaves Rust's memory in any state, so the instance is renewed and the call is made
   * once more: the core keeps no game, so nothing is lost.
   */
  call<T>(use: (calls: Calls) => T): T {
    if (!this.module) throw new Error("The Morabaraba core is not ready: await init() first.");
    try {
      return use(this.glue);
    } catch (trap) {
      if (!this.renewAfter(trap)) throw trap;
      try {
        return use(this.glue);
      } catch (again) {
        this.renewAfter(again);
        // The second error may only say that an object of the old instance is gone.
        throw trap;
      }
    }
  }

  private renewAfter(error: unknown): boolean {
    if (!leavesCoreUnsound(error)) return false;
    this.glue.__wbg_reset_state();
    this.generation += 1;
    this.restore?.(this.glue);
    return true;
  }

  memoryBytes(): number {
    // Once the glue has an instance, this only returns its exports.
    return this.module ? this.glue.initSync({ module: this.module }).memory.buffer.byteLength : 0;
  }
}

function leavesCoreUnsound(error: unknown): boolean {
  // A stack overflow is a RangeError, or in Firefox an InternalError.
  return error instanceof Error && ["RuntimeError", "RangeError", "InternalError"].includes(error.name);
}
