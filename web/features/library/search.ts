import type { Listed } from "../../game/saves/listing.ts";
import { writeDay } from "../../platform/day.ts";

/** Case, accents and the signs between a date's parts make no difference. */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[./]/g, "-");
}

/** A record's comments and tag values, without the tags' names, which every record has. */
function wordsIn(notes: string): string {
  return notes.replace(/^\[\w+ /gm, "");
}

/** Gives the games in which every word of a query is found: in their notes, their day, or what `describe` says. */
export function searcher(
  games: readonly Listed[],
  describe: (game: Listed) => string,
): (query: string) => Listed[] {
  let texts: string[] | undefined;
  return (query) => {
    const wanted = plain(query).match(/\S+/g);
    if (!wanted) return [...games];
    texts ??= games.map((game) =>
      plain([game.notes === null ? writeDay(game.time) : wordsIn(game.notes), describe(game)].join(" ")),
    );
    return games.filter((_, index) => wanted.every((word) => texts?.[index]?.includes(word)));
  };
}
