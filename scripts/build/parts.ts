import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "../shell.ts";
import { bundle } from "./bundle.ts";
import { WASM } from "./wasm.ts";

export const LANGUAGES = "web/messages/languages";

export interface Language {
  code: string;
  name: string;
  messages: Record<string, unknown>;
  /** The text of the teachers' page, which the game does not need to load. */
  teachers: Record<string, unknown>;
}

/** What the element loads at run time. The site serves these as files; the embed carries them inside. */
export interface Parts {
  wasm: Uint8Array;
  worker: string;
  languages: Language[];
}

async function readLanguage(file: string): Promise<Language> {
  const messages = (await import(pathToFileURL(resolve(LANGUAGES, file)).href)).default;
  const name = messages?.["language.name"];
  if (typeof name !== "string") throw new Failure(`${LANGUAGES}/${file} has no "language.name" message.`);
  const part = (forTeachers: boolean) =>
    Object.fromEntries(
      Object.entries(messages).filter(([key]) => key.startsWith("teachers.") === forTeachers),
    );
  return { code: basename(file, ".ts"), name, messages: part(false), teachers: part(true) };
}

export async function gatherParts(): Promise<Parts> {
  const files = readdirSync(LANGUAGES).filter((file) => file.endsWith(".ts"));
  return {
    wasm: readFileSync(WASM),
    worker: await bundle("web/computer/worker.ts"),
    languages: await Promise.all(files.sort().map(readLanguage)),
  };
}
