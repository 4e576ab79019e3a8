import type { Catalogue, Message } from "../../../i18n/catalogue.ts";

export const MODEL_COMMENT = "Model-translated, not yet checked.";

export interface EntryState {
  /** The translator's comment, or nothing. */
  readonly comment: string;
  /** In a gettext file an unchecked entry is marked fuzzy. */
  readonly status: "missing" | "unchecked" | "checked";
}

export const USUAL_STATE: EntryState = { comment: MODEL_COMMENT, status: "unchecked" };

/** All that the files in locales/ hold besides their sentences. The build writes it. */
export interface Sources {
  /** For translators, by key. */
  readonly notes: Readonly<Record<string, string>>;
  readonly languages: Readonly<Record<string, LanguageSource>>;
}

export interface LanguageSource {
  /** The file's first entry as it is written, with the glossary above it. */
  readonly head: string;
  /** By key, where it is not the usual one. */
  readonly states: Readonly<Record<string, EntryState>>;
}

export interface Sentence extends EntryState {
  readonly key: string;
  readonly english: Message;
  readonly note: string;
  /** As the game has it, without this device's corrections. */
  readonly translation: Message;
}

/** In the order of the language's file. */
export function sentencesOf(sources: Sources, code: string, english: Catalogue, own: Catalogue): Sentence[] {
  return Object.keys(english)
    .sort()
    .map((key) => ({
      key,
      english: english[key] ?? "",
      note: sources.notes[key] ?? "",
      translation: own[key] ?? "",
      ...(sources.languages[code]?.states[key] ?? USUAL_STATE),
    }));
}
