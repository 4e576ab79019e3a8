import { joinRecords } from "../../core/records.ts";
import { resolveRules } from "../../core/rules.ts";
import type { Rules } from "../../core/types.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { readRoster } from "../../game/roster.ts";
import { fieldOf, type Listed, listSaves } from "../../game/saves/listing.ts";
import { writeDay } from "../../platform/day.ts";
import { button, el, setText } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import { writeBackup } from "./backup.ts";
import { documentOf } from "./documents.ts";
import { addGame, addSetAside, nameOfOpponent } from "./entries.ts";
import type { Host } from "./host.ts";
import { askToPersist } from "./persist.ts";
import { searcher } from "./search.ts";

/** Games are replayed and drawn this many at a time, so that a long list opens as fast as a short one. */
const PAGE = 10;

export interface ListView {
  readonly query?: string;
  readonly count?: number;
  /** What has just been done. */
  readonly news?: string;
}

/** The opponent and the rule set, in the player's words. */
function describer(host: Host): (game: Listed) => string {
  const names = new Map<string, string>();
  const nameOf = (rules: unknown): string => {
    try {
      return nameOfRules(host.words, resolveRules(rules as Rules));
    } catch {
      return "";
    }
  };
  return (game) => {
    const rules = fieldOf(game, "game", "rules");
    const text = JSON.stringify(rules);
    if (!names.has(text)) names.set(text, nameOf(rules));
    return `${nameOfOpponent(host, fieldOf(game, "seating", "opponent"), fieldOf(game, "seating", "level"))} ${names.get(text)}`;
  };
}

function exportGames({ saves }: Host, games: readonly Listed[]): void {
  const files = joinRecords(
    games.flatMap(({ key }) => saves.read(key) ?? []).map((saved) => documentOf(saved)),
  );
  for (const [index, text] of files.entries()) {
    const name = `morabaraba-games-${writeDay(Date.now())}${files.length > 1 ? `-${index + 1}` : ""}.txt`;
    download(name, new Blob([text], { type: "text/plain" }));
  }
}

async function backUp({ store }: Host, isWhole: boolean): Promise<void> {
  const file = new Blob([await writeBackup(store, isWhole)], { type: "application/json" });
  download(`morabaraba-backup-${writeDay(Date.now())}.json`, file);
}

/** Where several play, one of them may want a backup of their own. */
function askWhatToBackUp(host: Host, back: () => void): void {
  const { dialogs, words, store } = host;
  const choose = (isWhole: boolean) => (): void => {
    void backUp(host, isWhole);
    back();
  };
  if (readRoster(store).profiles.length === 1) void backUp(host, true);
  else
    dialogs.open({
      title: words.say("games.back-up"),
      body: [el("p", {}, words.say("games.back-up.ask"))],
      actions: [
        { id: "own", label: words.say("games.back-up.own"), run: choose(false) },
        { id: "whole", label: words.say("games.back-up.whole"), primary: true, run: choose(true) },
      ],
    });
}

/** Lists finished and unfinished games, to search, reopen, name, export or delete. `restore` asks for a file. */
export function openMyGames(
  host: Host,
  restore: () => void,
  { query = "", count = PAGE, news = "" }: ListView = {},
): void {
  const { dialogs, words, saves, store } = host;
  const games = listSaves(store);
  const find = searcher(words, games, describer(host));
  const list = el("ul", { class: "saved-games" });
  // A search whose games have been deleted would hide the rest.
  const value = games.length > 1 && find(query).length > 0 ? query : "";
  const search = el("input", { type: "search", autocomplete: "off", maxlength: 200, value });
  const result = el("p", { role: "status", class: "result" });
  let [found, shown] = [games, 0];

  const back = (): void => openMyGames(host, restore, { query: search.value, count: Math.max(PAGE, shown) });
  const showUpTo = (most: number): void => {
    for (const { key } of found.slice(shown, most)) {
      const saved = saves.read(key);
      if (saved) addGame(host, list, saved, back);
      for (const aside of store.setAside(key, saves.format)) addSetAside(host, list, key, aside, back);
    }
    shown = Math.min(most, found.length);
    more.hidden = shown === found.length;
    list.hidden = shown === 0;
  };
  const more = button(words.say("games.more"), () => {
    const first = list.childElementCount;
    showUpTo(shown + PAGE);
    list.children[first]?.querySelector("button")?.focus();
  });
  const filter = (most: number): void => {
    [found, shown] = [find(search.value), 0];
    list.replaceChildren();
    showUpTo(most);
    setText(result, search.value.trim() ? words.say("games.found", { count: found.length }) : news);
  };
  search.addEventListener("input", () => filter(PAGE));

  const isKept = store.database.lasts && !store.isFailing;
  const note = games.length === 0 ? "games.none" : isKept ? "games.kept" : "games.not-kept";
  if (note === "games.kept") askToPersist();
  dialogs.open({
    title: words.say("games.title"),
    body: [
      games.length > 1 && el("label", { class: "detail" }, el("b", {}, words.say("games.search")), search),
      result,
      list,
      more,
      el("p", { class: "muted" }, words.say(note)),
    ],
    actions: [
      games.length > 0 && {
        id: "export",
        label: words.say("games.export"),
        run: () => exportGames(host, found),
      },
      { id: "back-up", label: words.say("games.back-up"), run: () => askWhatToBackUp(host, back) },
      { id: "restore", label: words.say("games.restore"), run: restore },
    ],
  });
  filter(count);
}
