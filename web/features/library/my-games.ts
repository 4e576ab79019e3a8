import { joinRecords } from "../../core/records.ts";
import { resolveRules } from "../../core/rules.ts";
import type { Rules } from "../../core/types.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { readRoster } from "../../game/roster.ts";
import { fieldOf, type Listed, listSaves } from "../../game/saves/listing.ts";
import { writeDay } from "../../platform/day.ts";
import { CommandRow, type Commands } from "../../ui/commands.ts";
import { button, el, setText } from "../../ui/dom.ts";
import { checkbox } from "../../ui/fields.ts";
import { download } from "../../ui/hand-over.ts";
import { AccuracyFiller } from "./accuracy.ts";
import { writeBackup } from "./backup.ts";
import { documentOf } from "./documents.ts";
import { addSetAside, askToDelete, GameEntry, titleOf } from "./entries.ts";
import type { Host } from "./host.ts";
import { askToPersist } from "./persist.ts";
import { searcher } from "./search.ts";

/** Games are replayed and drawn this many at a time, so that a long list opens as fast as a short one. */
const PAGE = 10;

export interface ListView {
  readonly query?: string;
  readonly count?: number;
  /** The keys of the games that are ticked, while games are being selected. */
  readonly selected?: Set<string> | null;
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
    const [opponent, level] = ["opponent", "level"].map((name) => fieldOf(game, "seating", name));
    const computer = opponent === "computer" ? host.words.say("seat.level", { level: Number(level) }) : "";
    return `${titleOf(host, { ...game.data, opponent, level })} ${computer} ${names.get(text)}`;
  };
}

function exportGames({ saves }: Host, keys: readonly string[]): void {
  const files = joinRecords(keys.flatMap((key) => saves.read(key) ?? []).map((saved) => documentOf(saved)));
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
  { query = "", count = PAGE, selected = null, news = "" }: ListView = {},
): void {
  const { dialogs, words, saves, store } = host;
  const games = listSaves(store);
  const find = searcher(words, games, describer(host));
  const list = el("ul", { class: "saved-games" });
  // A search whose games have been deleted would hide the rest.
  const value = games.length > 1 && find(query).length > 0 ? query : "";
  const label = words.say("games.search");
  const search = el("input", {
    type: "search",
    autocomplete: "off",
    maxlength: 200,
    value,
    "aria-label": label,
    placeholder: label,
  });
  const result = el("p", { role: "status", class: "result" });
  const footer = new CommandRow("actions");
  const accuracies = new AccuracyFiller(host);
  const entries: GameEntry[] = [];
  let [found, shown] = [games, 0];

  const reopen = (selection: Set<string> | null): void =>
    openMyGames(host, restore, { query: search.value, count: Math.max(PAGE, shown), selected: selection });
  const back = (): void => reopen(selected?.size ? selected : null);
  // What a search hides is left alone, even if it was ticked.
  const ticked = (): string[] => found.map(({ key }) => key).filter((key) => selected?.has(key));
  const commands = (): Commands => {
    if (!selected)
      return [
        games.length > 0 && { id: "select", label: words.say("games.select"), run: () => reopen(new Set()) },
        { id: "back-up", label: words.say("games.back-up"), run: () => askWhatToBackUp(host, back) },
        { id: "restore", label: words.say("games.restore"), run: restore },
      ];
    const keys = ticked();
    const remove = (): void => {
      saves.delete(...keys);
      selected.clear();
    };
    const disabled = keys.length === 0;
    return [
      { id: "cancel", label: words.say("tool.cancel"), run: () => reopen(null) },
      { id: "export", label: words.say("games.export"), disabled, run: () => exportGames(host, keys) },
      {
        id: "delete",
        label: `${words.say("games.delete")} (${keys.length})`,
        disabled,
        run: () => askToDelete(host, keys.length, remove, back),
      },
    ];
  };
  const showSelection = (): void => {
    footer.show(commands());
    (all.control as HTMLInputElement).checked = found.length > 0 && ticked().length === found.length;
  };
  const tick = (keys: readonly string[], isTicked: boolean): void => {
    for (const key of keys) selected?.[isTicked ? "add" : "delete"](key);
    showSelection();
  };
  const all = checkbox(words.say("games.select-all"), false, (isTicked) => {
    tick(
      found.map(({ key }) => key),
      isTicked,
    );
    for (const box of list.querySelectorAll("input")) box.checked = isTicked;
  });

  const showUpTo = (most: number): void => {
    for (const { key } of found.slice(shown, most)) {
      const saved = saves.read(key);
      const entry = saved && new GameEntry(host, saved);
      if (selected) entry?.addToSelect(list, selected.has(key), (isTicked) => tick([key], isTicked));
      else entry?.addToOpen(list, back);
      if (entry) {
        entries.push(entry);
        accuracies.add(entry);
      }
      for (const aside of store.setAside(key, saves.format)) addSetAside(host, list, key, aside, back);
    }
    shown = Math.min(most, found.length);
    more.hidden = shown === found.length;
    list.hidden = shown === 0;
  };
  const more = button(words.say("games.more"), () => {
    const first = list.childElementCount;
    showUpTo(shown + PAGE);
    list.children[first]?.querySelector<HTMLElement>("button, input")?.focus();
  });
  const filter = (most: number): void => {
    [found, shown] = [find(search.value), 0];
    list.replaceChildren();
    entries.length = 0;
    showUpTo(most);
    showSelection();
    setText(result, search.value.trim() ? words.say("games.found", { count: found.length }) : news);
  };
  search.addEventListener("input", () => filter(PAGE));

  const stopFollowing = store.listen(() => {
    for (const entry of entries) entry.followFriend();
  });

  const isKept = store.database.lasts && !store.isFailing;
  const note = games.length === 0 ? "games.none" : isKept ? "games.kept" : "games.not-kept";
  if (note === "games.kept") askToPersist();
  dialogs.open({
    title: words.say("games.title"),
    body: [
      games.length > 1 && el("div", { class: "detail" }, search, selected && all),
      result,
      list,
      more,
      el("p", { class: "muted" }, words.say(note)),
    ],
    footer: footer.element,
    closed() {
      accuracies.stop();
      stopFollowing();
    },
  });
  filter(count);
}
