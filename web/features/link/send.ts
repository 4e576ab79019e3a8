import { writeLink } from "../../core/links.ts";
import { type GameEvent, isPersonToMove } from "../../game/table.ts";
import { pageAddress } from "../../shell/page-address.ts";
import { el } from "../../ui/dom.ts";
import css from "../../ui/hand-over.css";
import { CopyBox } from "../../ui/hand-over.ts";
import { qrCode } from "../../ui/qr-code.ts";
import shareCodeCss from "../../ui/share-code.css";
import { shareCode } from "../../ui/share-code.ts";
import { exchangeOf, type LinkExchange } from "./exchange.ts";
import type { Host } from "./host.ts";

/** An agreement is of no use until it is sent, and nor is an offer that has no turn to wait for. */
export function promptToSend(host: Host, event: GameEvent): void {
  const { session } = host;
  const { table } = session.controller;
  const agreed = event.kind === "conceded" && table.game.concession === "draw-agreed";
  const offered = event.kind === "offered" && event.side === session.seating.side && !isPersonToMove(table);
  if (!agreed && !offered) return;
  // What came in a link has been marked as sent by then.
  queueMicrotask(() => exchangeOf(session)?.sent === false && openSend(host));
}

/** Offers the link to the game as it stands: by share sheet, clipboard or QR code. */
export function openSend(host: Host): void {
  const { dialogs, words, session, policy, options } = host;
  const { game } = session.controller.table;
  const exchange = exchangeOf(session);
  if (!exchange) return;
  const { side: sender } = session.seating;
  const code = writeLink({ game, id: exchange.id, sender, drawOffered: exchange.offer === sender });
  const address = pageAddress(host);
  const link = address ? `${address}#${code}` : code;
  const opensItself = address !== "" && host.ownsPage;
  const copyBox = new CopyBox(words, words.say("link.label"), link, 3);
  const help = el("p", {}, words.say(opensItself ? "link.help" : "link.help.paste"));
  const life = new AbortController();
  let reachesOthers = !address;
  const changed = (url: string | null): void => {
    // A link that no other device can open still serves a second browser on this one.
    copyBox.box.value = url ?? link;
    reachesOthers = url !== null;
  };
  const qr = address
    ? shareCode({ words, link, server: options.server, signal: life.signal, changed })
    : qrCode(code, words.say("link.qr"));

  const markSent = (): void => {
    if (session.controller.table.game !== game) return;
    session.changeExchange<LinkExchange>({ sent: true, sealed: game.turns.length });
    host.render();
  };
  const copy = async (): Promise<void> => {
    if (await copyBox.copy()) markSent();
  };
  const share = async (): Promise<void> => {
    try {
      await navigator.share(address ? { url: copyBox.box.value } : { text: link });
      markSent();
      if (help.isConnected) dialogs.close();
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) await copy();
    }
  };
  const showQr = (): void => {
    if (qr) help.after(qr);
    qr?.scrollIntoView({ block: "nearest" });
    if (reachesOthers) markSent();
  };
  const canShare = policy.links && "share" in navigator;

  copyBox.box.addEventListener("copy", markSent);
  host.addStyles(css);
  host.addStyles(shareCodeCss);
  dialogs.open({
    title: words.say("link.send"),
    body: [help, copyBox.box, copyBox.result],
    actions: [
      qr && { id: "qr", label: words.say("link.qr"), run: showQr },
      { id: "copy", label: words.say("share.copy"), primary: !canShare, run: () => void copy() },
      canShare && {
        id: "share",
        icon: "send",
        label: words.say("share.share"),
        primary: true,
        run: () => void share(),
      },
    ],
    closed: () => life.abort(),
  });
}
