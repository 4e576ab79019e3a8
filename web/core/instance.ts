// The WebAssembly instances of this thread. The core comes whole, or in parts that load when they are needed.

import type { Calls, Glue } from "./generated/glue.js";
import type { RuleSet } from "./types.ts";

export type PartName = "rules" | "records" | "engine";

type RulesCore = Pick<Calls, keyof typeof import("./generated/rules.js")>;
type RecordsCore = Pick<Calls, keyof typeof import("./generated/records.js")>;
export type EngineCore = Pick<Calls, keyof typeof import("./generated/engine.js")>;

const starting = new Map<PartName, Promise<void>>();
const running = new Map<PartName, Glue>();
const weights = new Map<RuleSet, Uint8Array>();
let generation = 0;

/**
 * Instantiates a part with glue that fits it. A module that holds more than that part serves for all that it
 * holds. Later calls wait for the first; after a failure it may be tried again.
 */
export function startPart(
  module: WebAssembly.Module,
  part: PartName,
  createGlue: () => Omit<Glue, "calls">,
): Promise<void> {
  const known = starting.get(part);
  if (known !== undefined) return known;
  const has = (call: keyof Calls) => WebAssembly.Module.exports(module).some(({ name }) => name === call);
  const held = [part, has("readRecord") && "records", has("giveWeights") && "engine"] as const;
  const parts = held.filter((name) => name !== false);
  const glue = createGlue() as Glue;
  const started = glue.start(module).then(
    () => {
      for (const name of parts) running.set(name, glue);
    },
    (error: unknown) => {
      for (const name of parts) starting.delete(name);
      throw error;
    },
  );
  for (const name of parts) starting.set(name, started);
  return started;
}

/** The engine part needs a rule set's weights before it searches under those rules. */
export function giveWeights(family: RuleSet, bytes: Uint8Array): void {
  if (weights.has(family)) return;
  withEngine((core) => core.giveWeights(family, bytes));
  weights.set(family, bytes);
}

/** Rises each time the engine's instance is renewed, which ends every object that lived in the old one. */
export function coreGeneration(): number {
  return generation;
}

export function memoryBytes(part: PartName): number {
  return running.get(part)?.memory().buffer.byteLength ?? 0;
}

/** Calls the rules, which the first load brings. */
export function withCore<T>(call: (core: RulesCore) => T): T {
  return withPart("rules", call);
}

/** Calls the record reader or the game tree. On the site, an `import()` that leads here waits for that part. */
export function withRecords<T>(call: (core: RecordsCore) => T): T {
  return withPart("records", call);
}

/** Calls the engine. On the site, an `import()` that leads here waits for that part. */
export function withEngine<T>(call: (core: EngineCore) => T): T {
  return withPart("engine", call);
}

/**
 * A trap or a stack overflow leaves Rust's memory in any state, so the instance is renewed and the call is made
 * once more: the core keeps no game, so nothing is lost.
 */
function withPart<T>(part: PartName, call: (core: Calls) => T): T {
  const glue = running.get(part);
  if (!glue) throw new Error("The Morabaraba core is not ready: await init() first.");
  for (let isRetry = false; ; isRetry = true) {
    try {
      return call(glue.calls);
    } catch (error) {
      if (!leavesCoreUnsound(error)) throw error;
      renew(glue);
      if (isRetry) throw error;
    }
  }
}

function renew(glue: Glue): void {
  glue.reset();
  if (glue !== running.get("engine")) return;
  generation += 1;
  for (const [family, bytes] of weights) glue.calls.giveWeights(family, bytes);
}

function leavesCoreUnsound(error: unknown): boolean {
  // A stack overflow is a RangeError, or in Firefox an InternalError.
  return error instanceof Error && ["RuntimeError", "RangeError", "InternalError"].includes(error.name);
}
