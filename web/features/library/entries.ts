// The entries of My games.

import { drawStill } from "../../board/picture/still.ts";
import { layoutOf } from "../../core/layout.ts";
import { PERFECT_LEVEL } from "../../core/levels.ts";
import { standing } from "../../core/rules.ts";
import { SIDES } from "../../core/sides.ts";
import type { Standing } from "../../core/types.ts";
import type { Details } from "../../game/details.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { tellResult } from "../../game/narration/sentences.ts";
import { against, PERSON } from "../../game/player.ts";
import { type Accuracy, accuracyOf, type SavedGame } from "../../game/saves/saved-game.ts";
import type { Words } from "../../i18n/words.ts";
import { writeDay } from "../../platform/day.ts";
import type { SetAside } from "../../platform/storage/device-store.ts";
import { isWithin } from "../../platform/storage/format.ts";
import { CommandRow, type Commands } from "../../ui/commands.ts";
import { button, type Child, el, setText } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import { openDetails } from "./details-dialog.ts";
import { detailsOf } from "./documents.ts";
import type { Host } from "./host.ts";

/** What a game without names is called. It takes fields that have not been checked, so that a search need replay nothing. */
export function titleOf(
  { words, session }: Host,
  { opponent, level, origin, staged }: Readonly<Record<string, unknown>>,
): string {
  if (opponent === "computer" && isWithin(level, 1, PERFECT_LEVEL))
    return `${nameOfAnimal(words, level)} · ${words.say("new.level", { level })}`;
  const kind = session.kinds.get(String(opponent));
  if (kind) return kind.label(words);
  if (origin === "record" || origin === "analysis") return words.say(`games.origin.${origin}`);
  return words.say(staged ? "games.origin.staged" : "new.opponent.human");
}

function progressOf(words: Words, { seating, exchange }: SavedGame, { outcome, toMove }: Standing): string {
  const players = against(
    seating.opponent === "human"
      ? PERSON
      : ({ kind: seating.opponent === "computer" ? "computer" : "friend" } as const),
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

/** The player's own figure, or with two at the board dark's and light's. */
function tellAccuracy(words: Words, { seating }: SavedGame, accuracy: Accuracy): string {
  const figures = (seating.opponent === "human" ? SIDES : [seating.side]).map((side) => accuracy[side]);
  const text = figures.map((figure) => `${figure}%`).join(" – ");
  return figures.includes(null) ? "" : `${words.say("review.accuracy")} ${text}`;
}

/** The day that the record states, or else that of the last change here. */
function whenOf(words: Words, { time }: SavedGame, details: Details | null): string {
  const locales = [words.code, ...navigator.languages];
  const stated = details?.Date;
  if (!stated || stated === writeDay(time, "."))
    return new Date(time).toLocaleDateString(locales, { dateStyle: "medium" });
  const day = new Date(`${stated.replaceAll(".", "-")}T12:00`);
  return writeDay(day.getTime(), ".") === stated
    ? day.toLocaleDateString(locales, { dateStyle: "medium" })
    : stated;
}

export function askToDelete(
  { dialogs, words }: Host,
  count: number,
  remove: () => void,
  back: () => void,
): void {
  const run = (): void => {
    remove();
    back();
  };
  const question =
    count > 1 ? words.say("games.delete.many", { number: count }) : words.say("games.delete.ask");
  dialogs.open({
    title: words.say("games.delete"),
    body: [el("p", {}, question)],
    actions: [
      { id: "cancel", label: words.say("tool.cancel"), run: back },
      { id: "confirm", label: words.say("games.delete"), primary: true, run },
    ],
  });
}

/** The one button behind which is all else that can be done with an entry. */
function moreButton(
  { dialogs, words }: Host,
  title: string,
  commands: () => Commands,
  back: () => void,
): HTMLElement {
  const label = words.say("games.actions");
  const run = (): void =>
    dialogs.open({
      title,
      body: [new CommandRow("entries").show(commands()).element],
      actions: [{ id: "list", icon: "back", label: words.say("games.title"), run: back }],
    });
  return new CommandRow("icons").show([
    { id: "more", icon: "more", label, spoken: `${label}: ${title}`, run },
  ]).element;
}

/** A game in the list. */
export class GameEntry {
  readonly element = el("li");
  private readonly canvas = el("canvas", { "aria-hidden": "true" });
  private readonly accuracy = el("span", { class: "accuracy-figure" });
  private readonly progress = el("span");
  private readonly reached: Standing;
  private readonly title: string;
  private readonly about: readonly Child[];

  constructor(
    private readonly host: Host,
    readonly saved: SavedGame,
  ) {
    const { words } = host;
    const { game, seating } = saved;
    const details = saved.notes === null ? null : detailsOf(saved);
    const names = (details?.Dark || details?.Light) && [
      el("bdi", {}, details.Dark || "?"),
      " – ",
      el("bdi", {}, details.Light || "?"),
    ];
    const title = el("b", {}, ...(names || [titleOf(host, { ...saved, ...seating })]));
    const facts = [
      details?.Event,
      nameOfRules(words, game.rules),
      words.say("games.turns", { count: game.turns.length }),
      whenOf(words, saved, details),
    ];
    this.reached = standing(game);
    this.title = title.textContent;
    this.progress.textContent = progressOf(words, saved, this.reached);
    const progress = el("span", {}, this.progress, " ", this.accuracy);
    this.about = [
      this.canvas,
      el(
        "span",
        { class: "about-game" },
        title,
        " ",
        progress,
        " ",
        el("small", {}, facts.filter(Boolean).join(" · ")),
      ),
    ];
    if (saved.key === host.saves.current?.key) this.element.setAttribute("aria-current", "true");
    this.showAccuracy(accuracyOf(saved));
  }

  get lacksAccuracy(): boolean {
    return this.reached.outcome !== null && this.saved.game.turns.length > 2 && !accuracyOf(this.saved);
  }

  /** A friend elsewhere may play or resign while the list is open. */
  followFriend(): void {
    const { saves, words } = this.host;
    const latest = this.saved.exchange && saves.read(this.saved.key);
    if (latest) setText(this.progress, progressOf(words, latest, standing(latest.game)));
  }

  showAccuracy(accuracy: Accuracy | null): void {
    this.accuracy.textContent = accuracy && tellAccuracy(this.host.words, this.saved, accuracy);
  }

  /** One press opens the game. `back` shows the list again. */
  addToOpen(list: HTMLElement, back: () => void): void {
    const { host } = this;
    const { dialogs, words, saves } = host;
    const { key } = this.saved;
    // Another tab may have played on since the list was drawn, or deleted it.
    const latest = (): SavedGame | null => saves.read(key);
    const studies = (saved: SavedGame): Commands =>
      host.features.flatMap((feature) => feature.gameCommands?.(saved) ?? []);
    const open = (): void => {
      const saved = latest();
      const board =
        saved?.origin === "analysis" && studies(saved).find((one) => one && one.id === "analysis");
      dialogs.close();
      if (!saved) back();
      else if (board && !board.disabled) board.run();
      else saves.open(saved);
    };
    const commands = (saved = latest() ?? this.saved): Commands => [
      ...dialogs.closingFirst(studies(saved)),
      {
        id: "details",
        icon: "pencil",
        label: words.say("games.details"),
        run: () => openDetails(host, saved, back),
      },
      {
        id: "delete",
        icon: "bin",
        label: words.say("games.delete"),
        run: () => askToDelete(host, 1, () => saves.delete(key), back),
      },
    ];
    this.add(list, button([...this.about], open, "saved-game"), moreButton(host, this.title, commands, back));
  }

  /** One press ticks the game. */
  addToSelect(list: HTMLElement, checked: boolean, change: (checked: boolean) => void): void {
    const input = el("input", { type: "checkbox", checked });
    input.addEventListener("change", () => change(input.checked));
    this.add(list, el("label", { class: "saved-game choice" }, ...this.about, input));
  }

  private add(list: HTMLElement, ...parts: readonly HTMLElement[]): void {
    const { canvas } = this;
    list.appendChild(this.element).append(...parts);
    drawStill(
      canvas,
      { layout: layoutOf(this.saved.game.rules.board), cows: this.reached.cows },
      canvas.clientWidth,
    );
  }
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
  const title = words.say(`games.${aside.problem}`);
  const save = (): void =>
    download("morabaraba-save.json", new Blob([aside.text], { type: "application/json" }));
  const commands = (): Commands => [
    { id: "download", icon: "download", label: words.say("share.download"), run: save },
    {
      id: "delete",
      icon: "bin",
      label: words.say("games.delete"),
      run: () => askToDelete(host, 1, () => store.discard(key, aside), back),
    },
  ];
  list.append(el("li", {}, el("b", { class: "saved-game" }, title), moreButton(host, title, commands, back)));
}
