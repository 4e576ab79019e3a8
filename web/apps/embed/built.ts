import type { PartName } from "../../core/parts/part.ts";
import type { RuleSet } from "../../core/types.ts";

/** What the build hands to the embed as BUILT. `unpack` reads the contents. */
export interface Packed {
  wasm: Record<PartName, string>;
  weights: Record<RuleSet, string>;
  worker: string;
  languages: { code: string; name: string }[];
  /** A JSON list in the order of `languages`. They share their keys, so they pack best together. */
  catalogues: string;
}
