import type { Words } from "../../i18n/words.ts";
import { el, fill } from "../../ui/dom.ts";
import type { Chosen } from "./frame/choices.ts";
import { gameLink } from "./take-away/snippets.ts";

/** Lets a person finish typing. */
const SETTLE_MS = 300;

/** Calls `draw` at once, and again after each burst of changes that makes a difference. */
export function whenSettled(chosen: Chosen, draw: () => void): void {
  let pending: ReturnType<typeof setTimeout> | undefined;
  let latest = "";
  chosen.follow(() => {
    const wanted = JSON.stringify(chosen.attributes);
    if (wanted === latest) return;
    clearTimeout(pending);
    pending = setTimeout(draw, latest ? SETTLE_MS : 0);
    latest = wanted;
  });
}

export function preview(words: Words, chosen: Chosen): HTMLElement {
  const holder = el("div", { class: "screen" });
  // A new frame each time, because loading into the old one would fill the Back button's history.
  whenSettled(chosen, () => {
    const { attributes } = chosen;
    const isOffered = attributes.languages?.split(",").includes(words.code) ?? true;
    const src = gameLink({ lang: isOffered ? words.code : "", ...attributes, storage: "off" });
    fill(holder, el("iframe", { src, title: words.say("game.name") }));
  });
  return holder;
}
