// What the build hands to each of the site's scripts as BUILT. Paths are relative to the site's folder.

import type { PartName } from "../../core/parts/part.ts";
import type { RuleSet } from "../../core/types.ts";

export interface Boot {
  /** The page's main script. */
  entry: string;
  rules: string;
  /** Each language's file, by its code. */
  languages: Record<string, string>;
}

export interface SiteFiles {
  wasm: Record<PartName, string>;
  simdEngine: string;
  /** Nothing in the weights themselves shows whether they came whole. */
  weights: Record<RuleSet, { path: string; integrity: string }>;
  worker: string;
  /** A language's files together hold the messages of this page. */
  languages: { code: string; name: string; files: string[] }[];
}
