import type { Platform } from "../element/platform.ts";
import type { SiteFiles } from "./built.ts";
import { keepOffline } from "./keep-offline.ts";

declare const BUILT: SiteFiles;

export async function fetchFile(path: string): Promise<Response> {
  // These options match the page's preload of the wasm, so that it is downloaded once.
  const response = await fetch(path, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

export const languageFiles = BUILT.languages.map(({ file }) => file);

export const sitePlatform: Platform = {
  // Not compileStreaming, which fails on the many hosts that send a wrong MIME type.
  loadWasm: async () => WebAssembly.compile(await (await fetchFile(BUILT.wasm)).arrayBuffer()),
  startWorker: () => new Worker(BUILT.worker),
  languages: BUILT.languages,
  async loadLanguage(code) {
    const language = BUILT.languages.find((known) => known.code === code);
    if (!language) throw new Error(`There is no language "${code}"`);
    const catalogue = await (await fetchFile(language.file)).json();
    keepOffline([language.file]);
    return catalogue;
  },
};
