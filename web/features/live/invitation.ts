import { joinLink, spacedCode } from "../../live/code.ts";
import { followShareable, isLocal } from "../../platform/shareable.ts";
import { pageAddress } from "../../shell/page-address.ts";
import { el, hasFocus } from "../../ui/dom.ts";
import css from "../../ui/hand-over.css";
import { CopyBox } from "../../ui/hand-over.ts";
import shareCodeCss from "../../ui/share-code.css";
import { shareCode } from "../../ui/share-code.ts";
import { nameField, onEnter } from "./dialogs.ts";
import type { Host } from "./host.ts";
import type { Match } from "./match.ts";

/** To this page, if it reads its address and other devices can reach it. Otherwise to the server's own site. */
function linkOf(host: Host, code: string): string {
  const page = host.ownsPage ? pageAddress(host) : "";
  return joinLink(isLocal(page) ? (host.options.server ?? "") : page, code);
}

/** Tells the site round the game, once the server has said where other devices find it. */
export function emitInvitation(host: Host, code: string): void {
  const link = linkOf(host, code);
  const life = new AbortController();
  followShareable(link, host.options.server, life.signal, ({ url }) => {
    life.abort();
    host.emit("morabaraba-invite", { code, url: url ?? link });
  });
}

/** The link, the QR code and the code. Gives the way to close it when the friend has come. */
export function openInvitation(host: Host, match: Match, code: string): () => void {
  const { dialogs, words, policy, saves, options } = host;
  const link = linkOf(host, code);
  const copyBox = new CopyBox(words, words.say("live.link"), link, 2);
  const help = el("p", {}, words.say("live.invite.help"));
  const life = new AbortController();
  const changed = (url: string | null): void => {
    // A link that no other device can open still serves a second browser on this one.
    copyBox.box.value = url ?? link;
    help.hidden = url === null;
  };
  const view = match.room?.view;
  const name = nameField(words.say("live.nickname"));
  const canShare = policy.links && "share" in navigator;
  const share = (): Promise<unknown> =>
    navigator
      .share({ url: copyBox.box.value })
      .catch((error: Error) => error.name === "AbortError" || copyBox.copy());
  const cancel = (): void => {
    name.input.value = "";
    dialogs.close();
    // The friend may have come meanwhile.
    if (match.room?.view?.full) return;
    match.ask({ do: "resign" });
    if (saves.current?.key) saves.delete(saves.current.key);
  };

  onEnter(name.input, () => dialogs.close());
  host.addStyles(css);
  host.addStyles(shareCodeCss);
  dialogs.open({
    title: words.say(view?.full ? "live.invite.watchers" : "live.invite"),
    body: [
      help,
      el(
        "div",
        { class: "invitation" },
        shareCode({ words, link, server: options.server, signal: life.signal, changed }),
        el("p", {}, el("small", {}, words.say("live.code")), " ", el("b", {}, spacedCode(code))),
      ),
      copyBox.box,
      copyBox.result,
      !view?.full && !view?.names[match.side] && name.label,
    ],
    actions: [
      !view?.full && { id: "cancel", label: words.say("tool.cancel"), run: cancel },
      { id: "copy", label: words.say("share.copy"), primary: !canShare, run: () => void copyBox.copy() },
      canShare && {
        id: "share",
        icon: "send",
        label: words.say("share.share"),
        primary: true,
        run: () => void share(),
      },
    ],
    closed() {
      life.abort();
      const typed = name.read();
      if (typed) match.ask({ do: "name", name: typed });
    },
  });
  return () => {
    if (copyBox.box.isConnected && !hasFocus(name.input)) dialogs.close();
  };
}
