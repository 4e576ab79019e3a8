import { GRADES, IDEAS, type Puzzle, puzzlesOf } from "../../../content/puzzle-book.ts";
import type { RuleSet } from "../../../core/types.ts";
import type { Words } from "../../../i18n/words.ts";
import { el, fill } from "../../../ui/dom.ts";
import { dropDown } from "../drop-down.ts";
import { loadEngine } from "../frame/files.ts";
import { drawPuzzle } from "./puzzle-picture.ts";

/** The puzzles of the book as pictures to tick, one grade at a time. They are drawn when the list is opened. */
export class PuzzlePicker {
  readonly element: HTMLDetailsElement;
  private readonly summary = el("summary");
  private readonly tiles = el("div", { class: "puzzle-tiles" });
  private grade = "1";
  private set: RuleSet = "one-shot";
  private chosen: readonly string[] = [];
  private drawn = "";

  constructor(
    private readonly words: Words,
    private readonly choose: (id: string, on: boolean) => void,
  ) {
    const grades = GRADES.map((grade) => ({ value: String(grade), label: words.say(`grade.${grade}`) }));
    const grade = dropDown(words.say("puzzle.by-grade"), grades, this.grade, (value) => {
      this.grade = value;
      this.draw();
    });
    this.element = el("details", {}, this.summary, grade, this.tiles);
    this.element.addEventListener("toggle", () => this.draw());
  }

  show(set: RuleSet, chosen: readonly string[]): void {
    this.set = set;
    this.chosen = chosen;
    this.summary.textContent = this.words.say("set.pick", { number: chosen.length });
    this.draw();
  }

  private draw(): void {
    if (!this.element.open) return;
    const wanted = `${this.set} ${this.grade}`;
    const puzzles = puzzlesOf(this.set).filter(({ grade }) => String(grade) === this.grade);
    if (wanted !== this.drawn) fill(this.tiles, ...puzzles.map((puzzle, index) => this.tile(puzzle, index)));
    this.drawn = wanted;
    for (const input of this.tiles.querySelectorAll("input"))
      input.checked = this.chosen.includes(input.value);
  }

  private tile({ id, ideas }: Puzzle, index: number): HTMLElement {
    const input = el("input", { type: "checkbox", value: id });
    input.addEventListener("change", () => this.choose(id, input.checked));
    const canvas = el("canvas");
    // Without the pictures, which need the engine, the puzzles can still be picked by their ideas.
    loadEngine().then(
      () => drawPuzzle(canvas, id),
      () => canvas.remove(),
    );
    const about = ideas.map((idea) => this.words.say(IDEAS[idea])).join(", ");
    return el("label", { class: "choice" }, canvas, input, el("small", {}, `${index + 1}. ${about}`));
  }
}
