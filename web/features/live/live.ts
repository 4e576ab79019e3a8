// All of live play that loads on demand: the game on the board, the hall, and how they show.

import type { Side } from "../../core/types.ts";
import { promptOf as usualPrompt } from "../../game/narration/status.ts";
import { isPersonToMove } from "../../game/table.ts";
import { readCode } from "../../live/code.ts";
import { asPlayer, type Slot } from "../../shell/feature.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Commands } from "../../ui/commands.ts";
import { el, focusedNear, setAttribute } from "../../ui/dom.ts";
import { nameField, openForm } from "./dialogs.ts";
import { exchangeOf, HALL } from "./exchange.ts";
import type { Host } from "./host.ts";
import { emitInvitation, openInvitation } from "./invitation.ts";
import { Joining } from "./joining.ts";
import css from "./live.css";
import { Lobby } from "./lobby.ts";
import { Match } from "./match.ts";
import { OtherGames } from "./other-games.ts";
import { HALL_FORMAT, Seats } from "./seats.ts";
import { newsOf, promptOf, statusOf } from "./status.ts";
import { stayAwake } from "./stay-awake.ts";

export class Live {
  private match: Match | null = null;
  private lobby: Lobby | null = null;
  private readonly seats: Seats;
  private readonly otherGames: OtherGames;
  private readonly badges = { dark: el("span", { role: "img" }), light: el("span", { role: "img" }) };
  private readonly setAwake: (awake: boolean) => void;
  private told: string[] = [];
  private isInvitationDue = false;
  private isWaiting = false;
  private isCalling = false;
  private closeInvitation = (): void => {};

  constructor(private readonly host: Host) {
    this.seats = new Seats(host);
    this.otherGames = new OtherGames(host, this.seats);
    this.setAwake = stayAwake(host.signal);
    host.addStyles(css);
    host.signal.addEventListener("abort", () => this.lobby?.close());
  }

  /** Connects the live game that has come onto the board. `signal` aborts when it leaves. */
  sit(signal: AbortSignal): void {
    const exchange = exchangeOf(this.host.session);
    if (signal.aborted || !exchange) return;
    this.isInvitationDue = true;
    this.isWaiting = false;
    this.match = new Match(this.host, this.seats, exchange, signal, () => this.changed());
    signal.addEventListener("abort", () => {
      this.match = null;
      this.setAwake(false);
      this.callBack();
      this.closeInvitation();
    });
    this.changed();
  }

  /** Follows the `join` option, and goes back into a hall. True if that takes the board. */
  async start(): Promise<boolean> {
    const { options, dialogs } = this.host;
    this.returnToHall();
    if (options.join === null) return false;
    await this.joinAsPlayer(options.join);
    // Nobody has pressed anything yet, and a focus ring on the board would look like a turn.
    if (!dialogs.isOpen) focusedNear(dialogs.element)?.blur();
    return true;
  }

  /** Another player has the device, and may be in a hall of their own. */
  changePlayer(): void {
    this.lobby?.close();
    this.returnToHall();
  }

  changeServer(): void {
    this.lobby?.close();
    this.match?.connect();
    this.otherGames.restart();
  }

  askCode(): void {
    this.join();
  }

  openText(text: string): boolean {
    const code = readCode(text);
    // The dialog that took the text closes first.
    if (code) setTimeout(() => void this.joinAsPlayer(code));
    return code !== null;
  }

  commands(slot: Slot): Commands {
    const { host, match, lobby } = this;
    const { words } = host;
    const view = match?.room?.connection.connected && host.isHome ? match.room.view : null;
    const invite = view && {
      id: "invite",
      icon: "send" as const,
      label: words.say(view.full ? "live.invite.watchers" : "live.invite"),
      run: () => this.invite(),
    };
    const hall = !!lobby?.isOpen && {
      id: "hall",
      icon: "info" as const,
      label: words.say("live.hall"),
      run: () => lobby.open(),
    };
    if (slot === "status")
      return [
        invite && !view.full && { ...invite, label: words.say("share.share"), primary: true },
        host.isHome && lobby?.state.name !== "screen" && hall,
      ];
    if (slot === "end") return [hall];
    if (slot !== "menu:game") return [];
    const mayName = match && view && !match.watching && !view.hall && !view.names[match.side];
    return [
      invite,
      !!mayName && {
        id: "nickname",
        icon: "pencil",
        label: words.say("live.nickname"),
        run: () => this.askName(match),
      },
      hall,
    ];
  }

  status(usual: Status): Partial<Status> {
    const { host, match, lobby } = this;
    const status = { ...usual, ...(match && statusOf(host, match, usual)) };
    if (!lobby?.isOpen) return status;
    const notes = match && lobby.state.name === "screen" ? status.notes : status.notes.slice(0, 1);
    // A small phone has no room for a link beside the hall's button, nor for a tip ahead of its news.
    const actions = status.actions.filter((action) => action && !action.quiet);
    const news = lobby.tell(host.words);
    return { ...status, actions, notes: [...new Set(match ? [...notes, news] : [news, ...notes])] };
  }

  /** The prompt for a screen reader is the one on the screen. */
  announcement(usual: string[]): string[] {
    const prompt = this.match && promptOf(this.host, this.match);
    return usual.map((text) => (prompt && text === this.host.words.say("prompt.waiting") ? prompt : text));
  }

  /** Whether a side is connected, as far as this device can know. */
  presence(side: Side): Element | null {
    const { match } = this;
    const room = match?.room;
    if (!match || !room?.view?.full || room.connection.hasFailed) return null;
    const { connected } = room.connection;
    const isOwn = !match.watching && side === match.side;
    if (isOwn === connected) return null;
    const state = connected && !room.away[side] ? "here" : "away";
    const [badge, label] = [this.badges[side], this.host.words.say(`live.${state}`)];
    setAttribute(badge, "class", `presence ${state}`);
    setAttribute(badge, "aria-label", label);
    setAttribute(badge, "title", label);
    return badge;
  }

  private join(given?: string): Joining {
    const enter = (code: string): void => this.enterHall(code).open();
    return new Joining(this.host, this.seats, enter, given);
  }

  /** On a shared device, a link is for whoever has a seat in its game. A hall's is for any number of players. */
  private async joinAsPlayer(given: string): Promise<void> {
    const code = readCode(given);
    let answered: Promise<void> | undefined;
    const { store } = this.host;
    const owns = (profile: string): boolean =>
      code === null ||
      (this.seats.isHeldBy(profile, code) && (profile === store.profile || !store.has(HALL, profile)));
    await asPlayer(this.host.features, owns, () => {
      answered = this.join(given).answered;
    });
    await answered;
  }

  private returnToHall(): void {
    const hall = this.host.store.read(HALL, HALL_FORMAT)?.code;
    if (hall && this.host.options.server !== null) this.enterHall(hall);
  }

  private enterHall(code: string): Lobby {
    if (this.lobby?.isOpen && this.lobby.code === code) return this.lobby;
    this.lobby?.close();
    this.lobby = new Lobby(this.host, this.seats, code, (board) => this.showBoard(board));
    return this.lobby;
  }

  private showBoard(code: string): void {
    const { match, host } = this;
    const isSeated = match?.room?.connection.hasFailed === false && !match.watching;
    if (!isSeated || exchangeOf(host.session)?.code !== code) this.join(code);
    else if (!host.isHome) host.show();
  }

  private invite(): void {
    const code = this.match?.room?.view?.code;
    if (this.match && code) this.closeInvitation = openInvitation(this.host, this.match, code);
  }

  private askName(match: Match): void {
    const { words, dialogs } = this.host;
    openForm(this.host, {
      title: words.say("live.opponent"),
      field: nameField(words.say("live.nickname")),
      action: words.say("live.save"),
      submit(name) {
        dialogs.close();
        if (name) match.ask({ do: "name", name });
      },
    });
  }

  /** The game goes on while a lesson or a puzzle has the board. */
  private callBack(): void {
    const { notices, session, isHome } = this.host;
    const { table } = session.controller;
    const isDue = !isHome && this.match?.room?.view?.full === true && isPersonToMove(table);
    if (isDue === this.isCalling) return;
    this.isCalling = isDue;
    if (isDue)
      notices.add("live-turn", (words) => `${words.say("live.opponent")}: ${usualPrompt(words, table)}`);
    else notices.remove("live-turn");
  }

  private changed(): void {
    const { host, match } = this;
    if (!match) return;
    const view = match.room?.view;
    const goesOn = !host.session.controller.table.standing.outcome;
    const hasArrived = this.isWaiting && view?.full === true;
    this.isWaiting = view?.full === false && goesOn;
    const news = [
      hasArrived && host.words.say("live.arrived"),
      match.isHeldUp && promptOf(host, match),
      ...newsOf(host, match),
    ].filter((sentence) => typeof sentence === "string");
    const untold = news.filter((sentence) => !this.told.includes(sentence));
    this.told = news;
    this.setAwake(goesOn && match.room?.connection.hasFailed === false);
    if (hasArrived) this.closeInvitation();
    this.callBack();
    host.render();
    if (untold.length > 0) host.announce(untold);
    if (view && this.isWaiting && this.isInvitationDue) {
      this.isInvitationDue = false;
      if (host.isHome && !host.dialogs.isOpen) this.invite();
      emitInvitation(host, view.code);
    }
  }
}
