import type { GameData, Standing } from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import { afterPaint, el, setAttribute } from "../../ui/dom.ts";

/** The turns so far, one list item to a move: dark's turn and light's. */
export class MoveList {
  private readonly list = el("ol", { tabindex: 0 });
  readonly element = el("div", { class: "moves" }, this.list);
  private shown: string[] = [];
  private readonly showLatest = (): void => this.list.scrollTo(0, this.list.scrollHeight);

  constructor() {
    // The status above it grows, as at the end of a game.
    new ResizeObserver(this.showLatest).observe(this.list);
  }

  show(words: Words, { turns }: GameData, { toMove }: Standing): this {
    const lightBegan = (toMove === "light") === (turns.length % 2 === 0);
    const cells = lightBegan && turns.length > 0 ? ["…", ...turns] : turns;
    const moves = cells
      .filter((_, index) => index % 2 === 0)
      .map((dark, index) => `${dark} ${cells[index * 2 + 1] ?? ""}`);
    setAttribute(this.list, "aria-label", words.say("tool.moves"));
    this.list.hidden = moves.length === 0;
    const changed = moves.findIndex((move, index) => move !== this.shown[index]);
    const kept = changed < 0 ? moves.length : changed;
    if (kept === this.shown.length && kept === moves.length) return this;
    for (const item of [...this.list.children].slice(kept)) item.remove();
    for (const move of moves.slice(kept)) {
      const [dark = "", light = ""] = move.split(" ");
      this.list.append(el("li", {}, el("span", {}, dark), " ", el("span", {}, light)));
    }
    this.shown = moves;
    afterPaint(this.showLatest);
    return this;
  }
}
