import { startCore } from "../../core/start.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { unpack, unpackText } from "../../platform/unpack.ts";
import type { Platform } from "../../shell/platform.ts";
import type { Packed } from "./built.ts";

declare const BUILT: Packed;

let catalogues: Catalogue[] | undefined;
let workerUrl: string | undefined;
let wholeCore: Promise<WebAssembly.Module> | undefined;

async function loadCore(): Promise<WebAssembly.Module> {
  wholeCore ??= WebAssembly.compile(unpack(BUILT.wasm));
  return wholeCore;
}

/** Needs no request, so it works from another origin and from file://. */
export const packedPlatform: Platform = {
  startRules: () => loadCore().then(startCore),
  startPart: (part) => loadCore().then((module) => startCore(module, part)),
  loadEngine: loadCore,
  startWorker() {
    workerUrl ??= URL.createObjectURL(new Blob([unpack(BUILT.worker)], { type: "text/javascript" }));
    return new Worker(workerUrl);
  },
  languages: BUILT.languages,
  async loadMessages(code) {
    const index = BUILT.languages.findIndex((known) => known.code === code);
    if (index < 0) throw new Error(`There is no language "${code}"`);
    catalogues ??= JSON.parse(unpackText(BUILT.catalogues));
    return catalogues?.[index] ?? {};
  },
};
