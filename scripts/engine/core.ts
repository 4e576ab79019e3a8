// The built WebAssembly core, for the engine's measuring scripts.

import { readFileSync } from "node:fs";
import { startCore } from "../../web/core/start.ts";
import type { Job } from "../../web/core/thinking.ts";

/** Starts the core and gives its file's bytes. */
export async function loadCore(): Promise<Uint8Array> {
  const bytes = readFileSync(new URL("../../web/core/generated/morabaraba-simd.wasm", import.meta.url));
  await startCore(new WebAssembly.Module(bytes));
  return bytes;
}

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}
