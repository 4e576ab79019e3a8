// The built WebAssembly core, for the engine's measuring scripts.

import { init } from "../../web/core/init.ts";
import type { Job } from "../../web/core/thinking.ts";
import { readPart } from "../build/wasm.ts";

export const loadCore = (): Promise<void> => init(readPart("morabaraba-simd"));

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}
