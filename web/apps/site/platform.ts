import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Platform } from "../../shell/platform.ts";
import type { SiteFiles } from "./built.ts";
import { fetchFile, loadPart, loadWeights, startRules } from "./core-files.ts";
import { keepOffline } from "./keep-offline.ts";
import { languageFile } from "./language-files.ts";

declare const BUILT: SiteFiles;

function filesOf({ code, fingerprint }: SiteFiles["languages"][number]): string[] {
  return BUILT.messageParts.map((part) => languageFile(code, fingerprint, part));
}

export const languageFiles = BUILT.languages.flatMap(filesOf);

/** A kiosk goes back to its language after every visitor, which must not need the network. */
const loaded = new Map<string, Catalogue>();

async function loadMessages(code: string, part: string): Promise<Catalogue> {
  const language = BUILT.languages.find((known) => known.code === code);
  if (!language) throw new Error(`There is no language "${code}"`);
  const path = languageFile(code, language.fingerprint, part);
  if (!BUILT.messageParts.includes(part)) return {};
  const messages: Catalogue = loaded.get(path) ?? (await (await fetchFile(path)).json());
  loaded.set(path, messages);
  if (part === "first") keepOffline(filesOf(language));
  return messages;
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
