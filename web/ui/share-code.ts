import type { Words } from "../i18n/words.ts";
import { followShareable, type Shareable } from "../platform/shareable.ts";
import { el, fill } from "./dom.ts";
import { qrCode } from "./qr-code.ts";

export interface ShareCodeOptions {
  readonly words: Words;
  /** In full, as this browser would open it. */
  readonly link: string;
  /** May be relative to the page. */
  readonly server: string | null;
  readonly signal: AbortSignal;
  /** Gives the address in the code, or null if there is none. */
  changed?(url: string | null): void;
}

/** A QR code that other devices can follow, with a choice of network. Where there can be none, it says why. */
export function shareCode({ words, link, server, signal, changed }: ShareCodeOptions): HTMLElement {
  const code = el("div", { class: "share-picture", role: "status" });
  const select = el("select");
  const choice = el("label", { hidden: true }, el("small", {}, words.say("share.network")), select);
  const show = ({ url, obstacle, networks, chosen, pick }: Shareable): void => {
    const advice = obstacle && ` ${words.say(`share.${obstacle}`)}`;
    fill(code, url ? qrCode(url, words.say("link.qr")) : el("p", {}, words.say("share.only-here"), advice));
    code.classList.toggle("no-code", !url);
    const options = networks.map(({ name, address }) =>
      el("option", { value: address, selected: address === chosen }, `${name} (${address})`),
    );
    fill(select, !chosen && el("option", { selected: true, disabled: true }, "…"), ...options);
    select.onchange = () => pick(select.value);
    choice.hidden = select.length < 2;
    changed?.(url);
  };
  followShareable(link, server, signal, show);
  return el("div", { class: "share-code" }, code, choice);
}
