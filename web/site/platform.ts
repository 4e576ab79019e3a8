import type { Platform } from "../element/platform.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { SiteFiles } from "./built.ts";
import { keepOffline } from "./keep-offline.ts";

declare const BUILT: SiteFiles;

export async function fetchFile(path: string): Promise<Response> {
  // These options match the page's preload of the wasm, so that it is downloaded once.
  const response = await fetch(path, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

export const languageFiles = BUILT.languages.flatMap(({ file, teachersFile }) => [file, teachersFile]);

/** A kiosk goes back to its language after every visitor, which must not need the network. */
const loaded = new Map<string, Catalogue>();

async function loadMessages(code: string, part: "file" | "teachersFile"): Promise<Catalogue> {
  const language = BUILT.languages.find((known) => known.code === code);
  if (!language) throw new Error(`There is no language "${code}"`);
  const path = language[part];
  const messages: Catalogue = loaded.get(path) ?? (await (await fetchFile(path)).json());
  loaded.set(path, messages);
  keepOffline([language.file, language.teachersFile]);
  return messages;
}

export async function loadTeachersLanguage(code: string): Promise<Catalogue> {
  const [game, teachers] = await Promise.all([
    loadMessages(code, "file"),
    loadMessages(code, "teachersFile"),
  ]);
  return { ...game, ...teachers };
}

export const sitePlatform: Platform = {
  // Not compileStreaming, which fails on the many hosts that send a wrong MIME type.
  loadWasm: async () => WebAssembly.compile(await (await fetchFile(BUILT.wasm)).arrayBuffer()),
  startWorker: () => new Worker(BUILT.worker),
  languages: BUILT.languages,
  loadLanguage: (code) => loadMessages(code, "file"),
  teachersUrl: "teachers.html",
};
