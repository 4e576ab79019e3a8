// Loads the WebAssembly file for the public module, in browsers and in Node.

import { giveWeights, startEngine } from "./parts/engine.ts";
import { startRecords } from "./parts/records.ts";
import { startRules } from "./parts/rules.ts";
import { RULE_SETS } from "./rules.ts";
import { hasSimd } from "./simd.ts";

/** The file's address, its bytes, a response that brings it, or the compiled module. */
export type WasmSource = string | URL | BufferSource | Response | WebAssembly.Module;

let loading: Promise<void> | undefined;

/**
 * Makes the core ready. By default it loads `morabaraba-simd.wasm` from beside this module, or
 * `morabaraba.wasm` where that is missing or cannot run.
 * Later calls wait for the first; after a failure it may be tried again.
 */
export function init(source?: WasmSource | Promise<WasmSource>): Promise<void> {
  loading ??= compile(source)
    .then(startParts)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** The file is the engine, and carries the other parts and the weights as custom sections. */
async function startParts(file: WebAssembly.Module): Promise<void> {
  const section = (name: string): ArrayBuffer => {
    const [bytes] = WebAssembly.Module.customSections(file, name);
    if (!bytes) throw new Error("This is not the morabaraba.wasm that came with this module.");
    return bytes;
  };
  await WebAssembly.compile(section("rules.wasm")).then(startRules);
  await WebAssembly.compile(section("records.wasm")).then(startRecords);
  await startEngine(file);
  for (const family of RULE_SETS) giveWeights(family, new Uint8Array(section(`${family}.bin`)));
}

function compileOwn(): Promise<WebAssembly.Module> {
  const plain = () => compile(new URL("./morabaraba.wasm", import.meta.url));
  return hasSimd() ? compile(new URL("./morabaraba-simd.wasm", import.meta.url)).catch(plain) : plain();
}

async function compile(given?: WasmSource | Promise<WasmSource>): Promise<WebAssembly.Module> {
  const source = await given;
  if (source === undefined || source === null) return compileOwn();
  if (typeof source === "string" || source instanceof URL) return compile(load(source));
  if (source instanceof Response) {
    if (!source.ok) throw new Error(`${source.url} could not be loaded: status ${source.status}`);
    // Not streamed: many servers send the wrong media type for it.
    return WebAssembly.compile(await source.arrayBuffer());
  }
  return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
}

async function load(address: string | URL): Promise<WasmSource> {
  const inNode = "process" in globalThis && !("location" in globalThis);
  if (!inNode || /^(https?|data|blob):/.test(String(address))) return fetch(address);
  // A name in a variable keeps bundlers for the browser from looking for the module.
  const name = "node:fs/promises";
  const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return readFile(String(address).startsWith("file:") ? new URL(address) : address);
}
