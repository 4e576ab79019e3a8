import type { Words } from "../../../i18n/words.ts";
import { button, el, fill, hasFocus, setAttribute } from "../../../ui/dom.ts";
import type { Line } from "./line.ts";

/** The turns of a line as buttons. It is one tab stop: the arrow keys step through the game. */
export class TurnList {
  private readonly list = el("ol");
  readonly element = el("div", { class: "turn-list" }, this.list);
  private buttons: HTMLButtonElement[] = [];
  private written = "";
  private current: HTMLElement | undefined;

  constructor(private readonly goTo: (count: number) => void) {
    // The list is first filled before it has a size, and what stands above it grows later.
    new ResizeObserver(() => this.centre()).observe(this.list);
  }

  /** `markOf` gives the sign, such as "?", that follows a turn of the game. */
  show(words: Words, line: Line, markOf: (index: number) => string): void {
    const focused = hasFocus(this.list);
    const { fork } = line;
    const labels = line.turns.map((turn, index) => (index < fork ? turn + markOf(index) : `(${turn})`));
    if (labels.join() !== this.written) this.write(line, labels);
    setAttribute(this.list, "aria-label", words.say("tool.moves"));
    // A marked turn is judged from the position before it, and is then the one being talked about.
    const subject = line.isOnMain && markOf(line.at) ? line.at : line.at - 1;
    const current = this.buttons[Math.max(0, subject)];
    this.buttons.forEach((turn, index) => {
      turn.classList.toggle("marked", index < fork && markOf(index) !== "");
      turn.tabIndex = turn === current ? 0 : -1;
      setAttribute(turn, "aria-current", index === subject ? "step" : null);
    });
    if (!current || current === this.current) return;
    this.current = current;
    this.centre();
    if (focused) current.focus({ preventScroll: true });
  }

  /** Not scrollIntoView, which would move the host's page too. */
  private centre(): void {
    const { list, current } = this;
    if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }

  private write(line: Line, labels: readonly string[]): void {
    this.written = labels.join();
    this.buttons = labels.map((label, index) =>
      button(label, () => this.goTo(index + 1), line.sideOf(index)),
    );
    const moves: HTMLElement[] = [];
    this.buttons.forEach((turn, index) => {
      const number = line.moveOf(index);
      moves[number - 1] ??= el("li", {}, el("small", {}, `${number}.`));
      moves[number - 1]?.append(turn);
    });
    fill(this.list, ...moves);
  }
}
