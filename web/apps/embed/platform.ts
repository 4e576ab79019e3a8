import { startLatePart } from "../../core/parts/late.ts";
import type { PartName } from "../../core/parts/part.ts";
import { startRules } from "../../core/parts/rules.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { unpack, unpackText } from "../../platform/unpack.ts";
import type { Platform } from "../../shell/platform.ts";
import type { Packed } from "./built.ts";

declare const BUILT: Packed;

let catalogues: Catalogue[] | undefined;
let workerUrl: string | undefined;
const modules: Partial<Record<PartName, Promise<WebAssembly.Module>>> = {};

async function loadPart(part: PartName): Promise<WebAssembly.Module> {
  modules[part] ??= WebAssembly.compile(unpack(BUILT.wasm[part]));
  return modules[part];
}

/** Needs no request, so it works from another origin and from file://. */
export const packedPlatform: Platform = {
  startRules: () => loadPart("rules").then(startRules),
  startPart: (part) => startLatePart(part, loadPart(part)),
  loadEngine: () => loadPart("engine"),
  loadWeights: async (family) => unpack(BUILT.weights[family]),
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
