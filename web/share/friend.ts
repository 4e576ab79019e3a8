// A game by link as the board shows it. Sending and opening links are loaded when they are needed.

import type { App } from "../app/app.ts";
import type { Exchange, Sitting } from "../play/sitting.ts";
import { type Happening, isPersonToMove } from "../play/table.ts";
import { tellTurn } from "../telling/sentences.ts";
import type { Status } from "../ui/status-line.ts";
import type { Tool } from "../ui/tools.ts";

export function withSharing(app: App, use: (part: typeof import("./sharing.ts")) => void): void {
  void app.withPart(import("./sharing.ts"), use);
}

/** What the player does here is news to the friend, and a turn declines the friend's offer. */
export function exchangeAfter(happening: Happening, exchange: Exchange | null): Exchange | null {
  if (!exchange || !["played", "redone", "conceded"].includes(happening.kind)) return exchange;
  const declined = happening.kind === "played" && happening.turn.side !== exchange.offer;
  return { ...exchange, sent: false, offer: declined ? null : exchange.offer };
}

/** Only what the friend cannot have seen may be taken back. */
export function isSealed({ game, pending, exchange }: Sitting): boolean {
  if (!exchange || pending) return false;
  return exchange.sent || (!game.concession && game.turns.length <= exchange.sealed);
}

/** The prompt for a screen reader is the one on the screen. */
export function friendAnnouncement({ words, play }: App, usual: string[]): string[] {
  const unsent = play.exchange?.sent === false;
  return usual.map((text) =>
    unsent && text === words.say("prompt.waiting") ? words.say("link.prompt") : text,
  );
}

export function offerFriendDraw(app: App): void {
  const { play } = app;
  if (play.exchange?.offer && play.exchange.offer !== play.seating.side)
    play.controller.concede("draw-agreed");
  else play.changeExchange({ offer: play.seating.side, sent: false });
  withSharing(app, ({ openSend }) => openSend(app));
}

export function friendStatus(app: App, { sent, offer }: Exchange, usual: Status): Partial<Status> {
  const { words, play } = app;
  const { table } = play.controller;
  const { outcome, last } = table.standing;
  const { side } = play.seating;
  const send: Tool = {
    id: "send",
    icon: "send",
    label: words.say("link.send"),
    primary: !sent,
    run: () => withSharing(app, ({ openSend }) => openSend(app)),
  };
  const paste: Tool = {
    id: "paste",
    label: words.say("link.paste"),
    primary: sent,
    run: () => withSharing(app, ({ openPasteBox }) => openPasteBox(app)),
  };
  const agree = { id: "agree", label: words.say("draw.agree"), run: () => offerFriendDraw(app) };

  if (outcome) return { ...usual, actions: sent ? [...usual.actions, send] : [send] };
  if (table.arrival) return usual;
  const offered = offer && words.say(offer === side ? "link.you-offer" : "link.friend-offers");
  const yourTurn = isPersonToMove(table);
  const quiet = !table.refusal && !table.remark;
  const news = offered ?? (yourTurn && last ? tellTurn(words, last).join(" ") : null);
  return {
    prompt: yourTurn || sent ? usual.prompt : words.say("link.prompt"),
    notes: quiet && news ? [news, ...usual.notes] : usual.notes,
    actions: offer && offer !== side ? [agree] : !yourTurn || offer ? [send, paste] : [],
  };
}
