import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Catalogue } from "../../web/i18n/catalogue.ts";
import { Failure } from "../shell.ts";

const SHARED = join("web", "i18n", "messages");

export const LANGUAGE_CODES = readdirSync(SHARED)
  .map((file) => basename(file, ".ts"))
  .sort();

/** Every folder of messages under web/. */
export const MESSAGE_FOLDERS = readdirSync("web", { recursive: true, encoding: "utf8" })
  .filter((path) => basename(path) === "messages")
  .map((path) => join("web", path))
  .sort();

export interface Language {
  code: string;
  name: string;
  /** By the names that `LoadMessages` knows them. */
  parts: Record<string, Catalogue>;
}

export async function readMessages(
  folder: string,
  code: string,
): Promise<{ first?: Catalogue; rest?: Catalogue }> {
  return import(pathToFileURL(resolve(folder, `${code}.ts`)).href);
}

export async function readLanguage(code: string): Promise<Language> {
  const parts: Record<string, Catalogue> = {};
  for (const folder of MESSAGE_FOLDERS) {
    const { first, rest } = await readMessages(folder, code);
    parts.first = { ...parts.first, ...first };
    if (rest) parts[folder === SHARED ? "common" : basename(dirname(folder))] = rest;
  }
  const name = parts.first?.["language.name"];
  if (typeof name !== "string") throw new Failure(`${SHARED}/${code}.ts has no "language.name" message.`);
  return { code, name, parts };
}

/** The parts that only a page of the site needs, so that the script and the downloads leave them out. */
export const PAGE_PARTS = MESSAGE_FOLDERS.filter((folder) => folder.startsWith(join("web", "apps"))).map(
  (folder) => basename(dirname(folder)),
);
