// The page carries the rules' wasm, packed, so that it arrives while the scripts are still being asked for.

import { unpackLzma } from "../../platform/lzma.ts";

const PROMISED = Symbol.for("morabaraba.rules");
const page = globalThis as { [PROMISED]?: Promise<WebAssembly.Module> };

async function compile(): Promise<WebAssembly.Module> {
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
  }
  return WebAssembly.compile(unpackLzma(document.getElementById("rules")?.textContent ?? ""));
}

/** Begins to compile them, for a script that is yet to come. */
export function startInlineRules(): void {
  page[PROMISED] = compile();
  page[PROMISED].catch(() => {});
}

export const inlineRules = (): Promise<WebAssembly.Module> => page[PROMISED] ?? Promise.reject();
