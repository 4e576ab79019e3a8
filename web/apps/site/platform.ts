import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Platform } from "../../shell/platform.ts";
import type { SiteFiles } from "./built.ts";
import { fetchFile, loadPart, loadWeights, startRules } from "./core-files.ts";

declare const BUILT: SiteFiles;

/** A kiosk goes back to its language after every visitor, which must not need the network. */
const loaded = new Map<string, Catalogue>();

async function fetchMessages(path: string): Promise<Catalogue> {
  const messages: Catalogue = loaded.get(path) ?? (await (await fetchFile(path)).json());
  loaded.set(path, messages);
  return messages;
}

async function loadMessages(code: string): Promise<Catalogue> {
  const language = BUILT.languages.find((known) => known.code === code);
  if (!language) throw new Error(`There is no language "${code}"`);
  return Object.assign({}, ...(await Promise.all(language.files.map(fetchMessages))));
}

export const sitePlatform: Platform = {
  downloads: true,
  startRules,
  loadEngine: () => loadPart("engine"),
  loadWeights,
  startWorker: () => new Worker(BUILT.worker),
  languages: BUILT.languages,
  loadMessages,
  teachersUrl: "teachers.html",
};
