import type { Listed } from "../../game/saves/listing.ts";
import type { Words } from "../../i18n/words.ts";
import { writeDay } from "../../platform/day.ts";

/** Case, accents, commas and the signs between a date's parts make no difference. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|,/gu, "")
    .toLowerCase()
    .replace(/[./]/g, "-");
}

/** A record's comments and tag values, without the tags' names, which every record has. */
function wordsIn(notes: string): string {
  return notes.replace(/^\[\w+ /gm, "");
}

/** The day that the game's record states, or else that of its last change. */
function dayOf({ notes, time }: Listed): string {
  return /^\[Date "(\d{4}\.\d\d\.\d\d)"/m.exec(notes ?? "")?.[1]?.replaceAll(".", "-") ?? writeDay(time);
}

/** Gives a day in figures, as My games shows it, and with its month in full. */
function daySpeller(words: Words): (day: string) => string {
  const locales = [words.code, ...navigator.languages];
  const spelled = new Map<string, string>();
  return (day) => {
    const spell = (dateStyle: "medium" | "long"): string =>
      new Date(`${day}T12:00`).toLocaleDateString(locales, { dateStyle });
    const text = spelled.get(day) ?? `${day} ${spell("medium")} ${spell("long")}`;
    spelled.set(day, text);
    return text;
  };
}

/** A word may be part of a longer one. A number may not, and a short one is no part of a date in figures either. */
function patternOf(word: string): RegExp {
  const outside = /^\d\d?$/.test(word) ? "[^\\w#-]" : "\\D";
  const before = /^\d/.test(word) ? `(^|${outside})` : "";
  const after = /\d$/.test(word) ? `($|${outside})` : "";
  return new RegExp(before + word.replace(/[\\^$*+?()[\]{}|]/g, "\\$&") + after);
}

/** Gives the games in which every word of a query is found: in their notes, their day, or what `describe` says. */
export function searcher(
  words: Words,
  games: readonly Listed[],
  describe: (game: Listed) => string,
): (query: string) => Listed[] {
  // A level and its number are one word, so that "level 2" does not find a game of the 2nd.
  const level = /(\p{L}+)[ -]1/u.exec(plain(words.say("seat.level", { level: 1 })))?.[1];
  const prepared = (text: string): string =>
    plain(text).replace(new RegExp(`(${level})[ -]+(\\d)`, "g"), "$1#$2");
  const spell = daySpeller(words);
  let texts: string[] | undefined;
  return (query) => {
    const wanted = (prepared(query).match(/\S+/g) ?? []).map((word) =>
      patternOf(word.replace(/(.)-$/, "$1")),
    );
    if (wanted.length === 0) return [...games];
    texts ??= games.map((game) =>
      prepared(`${spell(dayOf(game))} ${wordsIn(game.notes ?? "")} ${describe(game)}`),
    );
    return games.filter((_, index) => wanted.every((pattern) => pattern.test(texts?.[index] ?? "")));
  };
}
