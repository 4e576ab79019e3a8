import { portrait } from "../../board/picture/animals.ts";
import { PERFECT_LEVEL, TOP_LEVEL } from "../../core/levels.ts";
import { characterOfAnimal, nameOfAnimal } from "../../game/narration/animals.ts";
import type { Words } from "../../i18n/words.ts";
import { el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";

/** The computer's opponents to choose from, with a tick on those that have been beaten. */
export class LadderField {
  readonly element: HTMLElement;
  private readonly caption = el("p", { class: "caption", id: "ladder-caption" });
  private readonly rungs = Array.from({ length: PERFECT_LEVEL }, (_, nth) => ({
    level: nth + 1,
    input: el("input", { type: "radio", name: "level", value: nth + 1, "aria-describedby": this.caption.id }),
    tick: el("i", { class: "beaten" }, icon("done")),
  }));
  private readonly perfect: HTMLElement | undefined;

  constructor(
    private readonly words: Words,
    first: number,
    changed: (level: number) => void,
  ) {
    const labels = this.rungs.map(({ level, input, tick }) => {
      input.checked = level === first;
      input.addEventListener("change", () => {
        this.introduce(level);
        changed(level);
      });
      return el("label", { class: "choice" }, input, portrait(level), el("i", {}, String(level)), tick);
    });
    this.perfect = labels[PERFECT_LEVEL - 1];
    this.perfect?.toggleAttribute("hidden", first !== PERFECT_LEVEL);
    const group = { role: "radiogroup", "aria-label": words.say("seat.computer") };
    this.element = el(
      "div",
      group,
      el("form", { class: "choices pictured ladder", role: "none" }, ...labels),
      this.caption,
    );
    this.introduce(first);
    this.mark(() => false);
  }

  mark(isBeaten: (level: number) => boolean): void {
    const { words } = this;
    for (const { level, input, tick } of this.rungs) {
      tick.hidden = level > TOP_LEVEL || !isBeaten(level);
      const name = [nameOfAnimal(words, level), words.say("new.level", { level })];
      input.setAttribute(
        "aria-label",
        [...name, ...(tick.hidden ? [] : [words.say("ladder.beaten")])].join(", "),
      );
    }
  }

  /** The perfect opponent is there only where a server has its tables. */
  offerPerfect(isOffered: boolean): void {
    const [lion, perfect] = this.rungs.slice(TOP_LEVEL - 1);
    if (!isOffered && perfect?.input.checked) lion?.input.click();
    this.perfect?.toggleAttribute("hidden", !isOffered);
  }

  private introduce(level: number): void {
    fill(
      this.caption,
      el("b", {}, nameOfAnimal(this.words, level)),
      " · ",
      characterOfAnimal(this.words, level),
    );
  }
}
