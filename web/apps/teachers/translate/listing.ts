import { fits, formsOf } from "../../../content/corrections.ts";
import { LESSON_IDS } from "../../../content/lesson-ids.ts";
import type { Catalogue, Message } from "../../../i18n/catalogue.ts";
import type { Sentence } from "./sources.ts";

/** How the keys begin that are worth checking first: the preview's first screen, then what every player reads. */
const MOST_READ = [
  ...["prompt.place.you", "note.goal", "learn.offer", "seat.", "side.", "tool.", "prompt."],
  ...["note.", "end.", "refusal.", "animal.", "rules.", "lesson.", "learn."],
];

export const isSame = (one: Message, other: Message): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function isChecked({ key, english, status }: Sentence, corrections: Catalogue): boolean {
  const correction = corrections[key];
  return correction === undefined ? status === "checked" : fits(english, correction);
}

/** Without case, accents or the shape of a quotation mark, which a phone's keyboard may not give. */
const folded = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();

/** The sentences that hold every word of the search, in either language or in their key. The unchecked come first. */
export function listSentences(
  sentences: readonly Sentence[],
  corrections: Catalogue,
  search: string,
): Sentence[] {
  const wanted = folded(search).split(/\s+/);
  const found = sentences.filter(({ key, english, translation }) => {
    const text = folded([key, ...[english, translation, corrections[key] ?? ""].flatMap(formsOf)].join(" "));
    return wanted.every((word) => text.includes(word));
  });
  const rank = (sentence: Sentence): number => {
    const place = MOST_READ.findIndex((start) => sentence.key.startsWith(start));
    return (isChecked(sentence, corrections) ? 100 : 0) + (place < 0 ? MOST_READ.length : place);
  };
  return found.sort((one, other) => rank(one) - rank(other));
}

/** The options that open the game near this sentence. */
export function sceneFor(key: string): Record<string, string> {
  const [group, name] = key.split(".");
  const lesson = group === "lesson" && LESSON_IDS.find((id) => id === name);
  if (lesson) return { lesson };
  if (key === "prompt.place.dark") return { opponent: "human" };
  if (key === "prompt.place.light") return { opponent: "human", moves: "d2" };
  if (group === "puzzle") return { puzzle: "daily" };
  if (group === "kiosk" || group === "story") return { kiosk: "on" };
  return {};
}
