import { tellTurn } from "../../game/narration/sentences.ts";
import { isPersonToMove } from "../../game/table.ts";
import { menuCommand } from "../../shell/feature.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command } from "../../ui/commands.ts";
import { exchangeOf } from "./exchange.ts";
import type { Host } from "./host.ts";
import { openSend } from "./send.ts";

/** The prompt for a screen reader is the one on the screen. */
export function friendAnnouncement({ words, session }: Host, usual: string[]): string[] {
  const unsent = exchangeOf(session)?.sent === false;
  return usual.map((text) =>
    unsent && text === words.say("prompt.waiting") ? words.say("link.prompt") : text,
  );
}

export function friendStatus(host: Host, usual: Status): Partial<Status> {
  const { words, session, features } = host;
  const exchange = exchangeOf(session);
  const { table } = session.controller;
  if (!exchange || table.arrival) return {};
  const { sent, offer } = exchange;
  const { outcome, last } = table.standing;
  const send: Command = {
    id: "send",
    icon: "send",
    label: words.say("link.send"),
    primary: !sent,
    run: () => openSend(host),
  };
  if (outcome) return { actions: sent ? [...usual.actions, send] : [send] };

  const opener = menuCommand(features, "open.title");
  const paste = opener
    ? { id: "paste", label: words.say("link.paste"), primary: sent, run: opener.run }
    : null;
  const yourTurn = isPersonToMove(table);
  const news =
    yourTurn && last && !offer && !table.refusal && !table.remark ? [tellTurn(words, last).join(" ")] : [];
  const mustAnswer = offer !== null && offer !== session.seating.side;
  const offerWaits = yourTurn && offer !== null && !mustAnswer && !table.refusal && !table.remark;
  return {
    prompt: yourTurn || sent || mustAnswer ? usual.prompt : words.say("link.prompt"),
    notes: offerWaits ? [words.say("link.offer-waits")] : [...news, ...usual.notes],
    actions: mustAnswer || yourTurn ? usual.actions : [send, paste],
  };
}
