import { el } from "./dom.ts";

const MOST_KEPT = 12;

/** Speaks through a screen reader. A log only ever reads what is added, so each line is heard once, in order. */
export class Announcer {
  readonly element = el("div", {
    class: "unseen",
    role: "log",
    "aria-live": "polite",
    "aria-relevant": "additions",
  });

  announce(sentences: readonly string[]): void {
    if (sentences.length === 0) return;
    this.element.append(el("p", {}, [...new Set(sentences)].join(" ")));
    if (this.element.childElementCount > MOST_KEPT) this.element.firstElementChild?.remove();
  }
}
