import * as glue from "../generated/engine.js";
import type { RuleSet } from "../types.ts";
import { Part } from "./part.ts";

export type EngineCalls = typeof glue;

const weights = new Map<RuleSet, Uint8Array>();

/** The computer player, threats, the reasons behind hints, and puzzles. Both of its builds fit this glue. */
export const enginePart = new Part(glue, (core) => {
  for (const [family, bytes] of weights) core.giveWeights(family, bytes);
});

export const startEngine = (module: WebAssembly.Module): Promise<void> => enginePart.start(module);

/** The engine needs a rule set's weights before it searches under those rules. */
export function giveWeights(family: RuleSet, bytes: Uint8Array): void {
  if (weights.has(family)) return;
  enginePart.call((core) => core.giveWeights(family, bytes));
  weights.set(family, bytes);
}
