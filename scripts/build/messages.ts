import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import type { Catalogue, Message } from "../../web/i18n/catalogue.ts";
import { placeholdersIn } from "../../web/i18n/placeholders.ts";
import { Failure } from "../shell.ts";

const FOLDER = "locales";
const GENERATED = "web/i18n/generated";
const PLURAL_ORDER: readonly Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];

export const LANGUAGE_CODES = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".po"))
  .map((file) => basename(file, ".po"))
  .sort();

/** The keys that only the teachers' page needs. The game does not download them. */
export const TEACHERS_KEYS = /^(teachers|list|set|inbox|plan|curator|desk|hall|translate)\./;
const isForGame = (key: string): boolean => !TEACHERS_KEYS.test(key) && !/^(viewer|scorm)\./.test(key);

export interface Language {
  code: string;
  name: string;
  /** Every message. Those that the language lacks are in English. */
  messages: Catalogue;
}

/** The entries of a language's file, by their keys. */
export function readEntries(code: string, folder = FOLDER): Map<string, GetTextTranslation> {
  const { translations } = po.parse(readFileSync(join(folder, `${code}.po`)));
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return new Map(entries.flatMap((entry) => (entry.msgctxt ? [[entry.msgctxt, entry]] : [])));
}

export const isTranslated = (entry?: GetTextTranslation): entry is GetTextTranslation =>
  !!entry && entry.msgstr.length > 0 && entry.msgstr.every((form) => form.trim() !== "");

/** gettext numbers the plural forms in CLDR's order, and its last one takes all other counts. */
function messageOf(code: string, forms: readonly string[]): Message {
  const other = forms.at(-1) ?? "";
  if (forms.length === 1) return other;
  const { pluralCategories } = new Intl.PluralRules([code, "en"]).resolvedOptions();
  const categories = PLURAL_ORDER.filter((category) => pluralCategories.includes(category));
  return { ...Object.fromEntries(forms.slice(0, -1).map((form, index) => [categories[index], form])), other };
}

const english = new Map(
  [...readEntries("en")].map(([key, { msgid, msgid_plural }]) => [
    key,
    msgid_plural ? [msgid, msgid_plural] : [msgid],
  ]),
);

/** A translation marked fuzzy is used too: the mark means that no speaker has checked it. */
export function readLanguage(code: string, folder = FOLDER): Language {
  const entries = readEntries(code, folder);
  const messages: Record<string, Message> = {};
  for (const [key, source] of english) {
    const entry = entries.get(key);
    const forms = isTranslated(entry) ? entry.msgstr : source;
    const needed = placeholdersIn(source.at(-1) ?? "").join(" ");
    const broken = forms.find((form) => placeholdersIn(form).join(" ") !== needed);
    if (broken)
      throw new Failure(`${folder}/${code}.po, ${key}: “${broken}” must have ${needed || "no braces"}.`);
    messages[key] = messageOf(forms !== source ? code : "en", forms);
  }
  const name = code === "en" ? messages["language.name"] : entries.get("language.name")?.msgstr[0];
  if (typeof name !== "string" || !name)
    throw new Failure(`${folder}/${code}.po must give the language's own name, as language.name.`);
  return { code, name, messages };
}

export function messagesWhere({ messages }: Language, isWanted: (key: string) => boolean): Catalogue {
  return Object.fromEntries(Object.entries(messages).filter(([key]) => isWanted(key)));
}

export const gameMessages = (language: Language): Catalogue => messagesWhere(language, isForGame);

/** All the others, for the teachers' page, where a speaker checks every one. */
export const teachersMessages = (language: Language): Catalogue =>
  messagesWhere(language, (key) => !isForGame(key));

/** Lets the compiler check every key, and the values that go with it. */
export function writeMessageTypes(): void {
  const rows = [...english].map(([key, forms]) => {
    const names = placeholdersIn(forms.at(-1) ?? "").map((placeholder) => `"${placeholder.slice(1, -1)}"`);
    return `  "${key}": ${names.join(" | ") || "never"};\n`;
  });
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(
    join(GENERATED, "placeholders.ts"),
    `// Written by the build, from locales/en.po.\nexport interface Placeholders {\n${rows.join("")}}\n`,
  );
}
