import { CommandRow, type Commands } from "../../ui/commands.ts";
import { el, setAttribute, setText } from "../../ui/dom.ts";

/** More would crowd a phone; a screen reader hears them all. */
const MOST_NOTES = 2;
/** More buttons than this take a row of their own. */
const MOST_BESIDE = 2;

export interface Status {
  /** Whose turn it is and what to do. */
  readonly prompt: string;
  readonly notes: readonly string[];
  readonly countdown: string | null;
  readonly actions: Commands;
  /** The prompt is a question, which the actions answer. */
  readonly asks?: boolean;
  /** The prompt is a game's result. */
  readonly ended?: boolean;
  /** Someone at this board has won. */
  readonly won?: boolean;
}

export class StatusLine {
  private readonly prompt = el("p", { class: "prompt" });
  private readonly note = el("p", { class: "note" });
  private readonly countdown = el("p", { class: "countdown" });
  private readonly actions = new CommandRow("actions");
  readonly element: HTMLElement;

  private said = "";

  constructor(place: "near" | "far") {
    const words = el("div", { class: "words" }, this.prompt, this.countdown, this.note);
    this.element = el("div", { class: `status ${place}` }, words, this.actions.element);
  }

  show({ prompt, notes, countdown, actions, asks = false, ended = false, won = false }: Status): void {
    const { classList } = this.element;
    classList.toggle("ended", ended);
    classList.toggle("won", won);
    const buttons = actions.filter((action) => action && !action.quiet).length;
    classList.toggle("beside", !ended && !asks && buttons > 0 && buttons <= MOST_BESIDE);
    setText(this.prompt, prompt);
    setText(this.note, notes.slice(0, MOST_NOTES).join(" "));
    setText(this.countdown, countdown ?? "");
    this.actions.show(actions);
    if (this.element.textContent !== this.said) this.fit();
    this.said = this.element.textContent;
  }

  /** Words that overflow their room are set smaller, and if that is not enough they scroll. */
  fit(): void {
    const { element } = this;
    const overflows = (): boolean => element.scrollHeight > element.clientHeight + 1;
    // Just before a frame, measuring costs no layout that the frame would not need.
    requestAnimationFrame(() => {
      element.classList.remove("tight");
      element.classList.toggle("tight", overflows());
      setAttribute(element, "tabindex", overflows() ? "0" : null);
    });
  }
}
