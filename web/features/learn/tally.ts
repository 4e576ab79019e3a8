import type { Words } from "../../i18n/words.ts";
import { el, fill, setText } from "../../ui/dom.ts";

/** How far the learner is through a chapter or a collection of puzzles. It shows only where there is room. */
export class Tally {
  private readonly name = el("b");
  private readonly count = el("span");
  private readonly pips = el("div", { class: "pips", "aria-hidden": "true" });
  readonly element = el(
    "div",
    { class: "tally" },
    el("div", {}, el("p", {}, this.name, this.count), this.pips),
  );

  show(words: Words, name: string, done: readonly boolean[], current: number): HTMLElement {
    setText(this.name, name);
    setText(this.count, words.say("learn.count", { done: done.filter(Boolean).length, all: done.length }));
    const look = (isDone: boolean, index: number): string =>
      `${isDone ? "done" : ""} ${index === current ? "now" : ""}`;
    fill(this.pips, ...done.map((isDone, index) => el("i", { class: look(isDone, index) })));
    return this.element;
  }
}
