import { fits, formsOf } from "../../../content/corrections.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { MODEL_COMMENT, type Sentence } from "./sources.ts";

/** JSON quotes as gettext does, but for control characters, which gettext cannot spell that way. */
const quoted = (text: string): string => JSON.stringify(text.replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, " "));

const commentLines = (mark: string, text: string): string[] =>
  text.split("\n").flatMap((line) => (line ? [`${mark} ${line}`] : []));

function entryOf({ key, english, note, translation, comment, status }: Sentence): string {
  const [singular = "", plural] = formsOf(english);
  const forms = formsOf(translation).map((form) => quoted(status === "missing" ? "" : form));
  return [
    ...commentLines("#", comment),
    ...commentLines("#.", note),
    ...(status === "unchecked" ? ["#, fuzzy"] : []),
    `msgctxt ${quoted(key)}`,
    `msgid ${quoted(singular)}`,
    ...(plural
      ? [`msgid_plural ${quoted(plural)}`, ...forms.map((form, index) => `msgstr[${index}] ${form}`)]
      : [`msgstr ${forms.at(-1)}`]),
  ].join("\n");
}

/** A language's whole file for locales/. Only the entries that were corrected or checked differ from ours. */
export function writePo(head: string, sentences: readonly Sentence[], corrections: Catalogue): string {
  const entries = sentences.map((sentence) => {
    const translation = corrections[sentence.key];
    if (translation === undefined || !fits(sentence.english, translation)) return entryOf(sentence);
    const comment = sentence.comment.replace(MODEL_COMMENT, "");
    return entryOf({ ...sentence, translation, comment, status: "checked" });
  });
  return `${[head, ...entries].join("\n\n")}\n`;
}
