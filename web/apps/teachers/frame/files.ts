// The files that the page reads. They lie beside it on a site, and inside it when it is one file.

import { strFromU8, unzipSync } from "fflate";
import { startEngine } from "../../../core/parts/engine.ts";
import { startRules } from "../../../core/parts/rules.ts";
import { hasSimd } from "../../../core/simd.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { fromBase64 } from "../../../platform/base64.ts";
import type { Sources } from "../translate/sources.ts";
import { ARCHIVE_ID, type TeachersFiles } from "./built.ts";

declare const BUILT: TeachersFiles;

const archive = document.getElementById(ARCHIVE_ID)?.textContent;
let zip: Uint8Array | undefined;

export const isOneFile = !!archive;
export const { languages } = BUILT;

export async function readFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  if (archive) {
    zip ??= fromBase64(archive);
    return unzipSync(zip, { filter: ({ name }) => name === path })[path] as Uint8Array<ArrayBuffer>;
  }
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export const readText = async (path: string): Promise<string> => strFromU8(await readFile(path));

export async function loadMessages(code: string): Promise<Catalogue> {
  const files = languages.find((language) => language.code === code)?.files ?? [];
  return Object.assign({}, ...(await Promise.all(files.map(readText))).map((text) => JSON.parse(text)));
}

export const loadSources = async (): Promise<Sources> => JSON.parse(await readText(BUILT.sources));

const compile = async (path: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await readFile(path));

export async function loadRules(): Promise<void> {
  await startRules(await compile(BUILT.rules));
}

/** Only the pictures of puzzles need it. */
export async function loadEngine(): Promise<void> {
  await startEngine(await compile(hasSimd() ? BUILT.simdEngine : BUILT.engine));
}
