import { readFileSync } from "node:fs";
import type { GetTextTranslation } from "gettext-parser";
import {
  type EntryState,
  type LanguageSource,
  type Sources,
  USUAL_STATE,
} from "../../web/apps/teachers/translate/sources.ts";
import { isTranslated, LANGUAGE_CODES, readEntries } from "./messages.ts";

function stateOf(entry?: GetTextTranslation): EntryState {
  const isFuzzy = /\bfuzzy\b/.test(entry?.comments?.flag ?? "");
  const comment = entry?.comments?.translator ?? "";
  return { comment, status: !isTranslated(entry) ? "missing" : isFuzzy ? "unchecked" : "checked" };
}

function sourceOf(code: string, keys: readonly string[]): LanguageSource {
  const entries = readEntries(code);
  const [head = ""] = readFileSync(`locales/${code}.po`, "utf8").replaceAll("\r", "").split("\n\n", 1);
  const unusual = keys
    .map((key) => [key, stateOf(entries.get(key))] as const)
    .filter(([, { comment, status }]) => comment !== USUAL_STATE.comment || status !== USUAL_STATE.status);
  return { head, states: Object.fromEntries(unusual) };
}

/** What the teachers' page needs to show a language to a speaker, and to write its file again. */
export function translationSources(): Sources {
  const english = [...readEntries("en")];
  const keys = english.map(([key]) => key);
  const notes = english.flatMap(([key, { comments }]) =>
    comments?.extracted ? [[key, comments.extracted]] : [],
  );
  const languages = LANGUAGE_CODES.filter((code) => code !== "en").map((code) => [
    code,
    sourceOf(code, keys),
  ]);
  return { notes: Object.fromEntries(notes), languages: Object.fromEntries(languages) };
}
