// The entries of My games.

import { drawStill } from "../../board/picture/still.ts";
import { layoutOf } from "../../core/layout.ts";
import { standing } from "../../core/rules.ts";
import type { Standing } from "../../core/types.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { tellResult } from "../../game/narration/sentences.ts";
import { against, PERSON } from "../../game/player.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import type { Words } from "../../i18n/words.ts";
import { writeDay } from "../../platform/day.ts";
import type { SetAside } from "../../platform/storage/device-store.ts";
import { CommandRow, type Commands } from "../../ui/commands.ts";
import { type Child, el } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import { openDetails } from "./details-dialog.ts";
import { type Details, detailsOf } from "./documents.ts";
import type { Host } from "./host.ts";

export function nameOfOpponent({ words, session }: Host, opponent: unknown, level: unknown): string {
  if (opponent === "computer") return words.say("seat.level", { level: Number(level) });
  return session.kinds.get(String(opponent))?.label(words) ?? words.say("new.opponent.human");
}

function progressOf(words: Words, { seating, exchange }: SavedGame, { outcome, toMove }: Standing): string {
  const players = against(
    seating.opponent === "human" ? PERSON : ({ kind: "friend" } as const),
    seating.side,
  );
  const unsent =
    exchange?.sent === false && (outcome !== null || toMove !== seating.side || exchange.offer !== null);
  if (outcome)
    return [tellResult(words, outcome, players), ...(unsent ? [words.say("games.unsent")] : [])].join(" ");
  if (!exchange || exchange.idle === "gone") return words.say("games.unfinished");
  if (exchange.idle === "invited") return words.say("live.waiting");
  if (unsent) return words.say("games.unsent");
  return words.say(toMove === seating.side ? "games.your-turn" : "prompt.waiting");
}

/** The day that the record states, or else the time of the last change here. */
function whenOf(words: Words, { time }: SavedGame, details: Details | null): string {
  const locales = [words.code, ...navigator.languages];
  const stated = details?.Date;
  if (!stated || stated === writeDay(time, "."))
    return new Date(time).toLocaleString(locales, { dateStyle: "medium", timeStyle: "short" });
  const day = new Date(`${stated.replaceAll(".", "-")}T12:00`);
  return writeDay(day.getTime(), ".") === stated
    ? day.toLocaleDateString(locales, { dateStyle: "medium" })
    : stated;
}

function askToDelete({ dialogs, words }: Host, remove: () => void, back: () => void): void {
  const run = (): void => {
    remove();
    back();
  };
  dialogs.open({
    title: words.say("games.delete"),
    body: [el("p", {}, words.say("games.delete.ask"))],
    actions: [
      { id: "cancel", label: words.say("tool.cancel"), run: back },
      { id: "confirm", label: words.say("games.delete"), primary: true, run },
    ],
  });
}

function addEntry(
  list: HTMLElement,
  picture: Child,
  about: readonly Child[],
  commands: Commands,
): HTMLElement {
  const id = `saved-${list.childElementCount}`;
  const actions = new CommandRow("actions").show(commands).element;
  for (const action of actions.children) action.setAttribute("aria-describedby", id);
  return list.appendChild(el("li", {}, picture, el("div", { id, class: "about-game" }, ...about), actions));
}

/** `back` shows the list again. */
export function addGame(host: Host, list: HTMLElement, saved: SavedGame, back: () => void): void {
  const { dialogs, words, saves } = host;
  const { game, seating, key } = saved;
  const reached = standing(game);
  const details = saved.notes === null ? null : detailsOf(saved);
  const names = (details?.Dark || details?.Light) && [
    el("bdi", {}, details.Dark || "?"),
    " – ",
    el("bdi", {}, details.Light || "?"),
  ];
  const facts = [nameOfRules(words, game.rules), words.say("games.turns", { count: game.turns.length })];
  const canvas = el("canvas", { "aria-hidden": "true" });
  const about = [
    el("b", {}, ...(names || [nameOfOpponent(host, seating.opponent, seating.level)])),
    details?.Event ? el("p", {}, details.Event) : null,
    el("p", {}, progressOf(words, saved, reached)),
    el("small", {}, facts.join(" · "), el("br"), whenOf(words, saved, details)),
  ];
  const open = (): void => {
    // Another tab may have played on since the list was drawn, or deleted it.
    const latest = saves.read(key);
    dialogs.close();
    if (latest) saves.open(latest);
    else back();
  };
  const entry = addEntry(list, canvas, about, [
    { id: "open", label: words.say("games.open"), primary: true, run: open },
    ...dialogs
      .closingFirst(host.features.flatMap((feature) => feature.gameCommands?.(saved) ?? []))
      .map((command) => command && { ...command, icon: undefined }),
    { id: "details", label: words.say("games.details"), run: () => openDetails(host, saved, back) },
    {
      id: "delete",
      label: words.say("games.delete"),
      run: () => askToDelete(host, () => saves.delete(key), back),
    },
  ]);
  if (key === saves.current?.key) entry.setAttribute("aria-current", "true");
  drawStill(canvas, { layout: layoutOf(game.rules.board), cows: reached.cows }, canvas.clientWidth);
}

/** A save that cannot be read can still be taken away for repair, or deleted. */
export function addSetAside(
  host: Host,
  list: HTMLElement,
  key: string,
  aside: SetAside,
  back: () => void,
): void {
  const { words, store } = host;
  const { text, problem } = aside;
  const save = (): void => download("morabaraba-save.json", new Blob([text], { type: "application/json" }));
  addEntry(
    list,
    null,
    [el("b", {}, words.say(`games.${problem}`))],
    [
      { id: "download", label: words.say("share.download"), run: save },
      {
        id: "delete",
        label: words.say("games.delete"),
        run: () => askToDelete(host, () => store.discard(key, aside), back),
      },
    ],
  ).classList.add("set-aside");
}
