import { startLatePart } from "../../core/parts/late.ts";
import type { PartName } from "../../core/parts/part.ts";
import { startRules } from "../../core/parts/rules.ts";
import { hasSimd } from "../../core/simd.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Platform } from "../../shell/platform.ts";
import type { SiteFiles } from "./built.ts";
import { distrustCache, download, scriptAddress } from "./downloads.ts";

declare const BUILT: SiteFiles;

function loadPart(part: PartName): Promise<WebAssembly.Module> {
  const path = part === "engine" && hasSimd() ? BUILT.simdEngine : BUILT.wasm[part];
  // Not compileStreaming, which fails on the many hosts that send a wrong MIME type.
  return download(path, async (file) => WebAssembly.compile(await file.arrayBuffer()));
}

async function loadMessages(code: string): Promise<Catalogue> {
  const language = BUILT.languages.find((known) => known.code === code);
  if (!language) throw new Error(`There is no language "${code}"`);
  const catalogues = language.files.map((path) => download<Catalogue>(path, (file) => file.json()));
  return Object.assign({}, ...(await Promise.all(catalogues)));
}

export const sitePlatform: Platform = {
  startRules: () => loadPart("rules").then(startRules),
  startPart: (part) => startLatePart(part, loadPart(part)),
  loadEngine: () => loadPart("engine"),
  loadWeights(family) {
    const { path, integrity } = BUILT.weights[family];
    return download(path, async (file) => new Uint8Array(await file.arrayBuffer()), integrity);
  },
  startWorker: () => new Worker(scriptAddress(BUILT.worker)),
  distrustCache,
  languages: BUILT.languages,
  loadMessages,
  teachersUrl: "teachers.html",
};
