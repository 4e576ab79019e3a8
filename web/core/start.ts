import { createGlue } from "./generated/glue.js";
import { type PartName, startPart } from "./instance.ts";

/** Starts the whole core or any part of it. The site's first load has smaller glue for the rules alone. */
export function startCore(module: WebAssembly.Module, part: PartName = "rules"): Promise<void> {
  return startPart(module, part, createGlue);
}
