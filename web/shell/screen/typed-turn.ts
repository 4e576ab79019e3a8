import type { Words } from "../../i18n/words.ts";
import { el, setAttribute, setText } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";

/** A box to type a turn into. It shows only while it has the focus. */
export class TypedTurn {
  private readonly input = el("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 40,
  });
  private readonly label = el("span");
  private readonly submit = el("button", { type: "button", class: "plain" }, icon("next"));
  readonly element = el("div", { class: "typed" }, el("label", {}, this.label, this.input), this.submit);

  constructor(play: (text: string) => boolean, leave: () => void) {
    const send = (): void => {
      if (play(this.input.value)) this.input.value = "";
      else this.input.select();
    };
    // Not a form: a sandboxed frame may not submit one.
    this.submit.addEventListener("click", send);
    this.submit.addEventListener("pointerdown", (event) => event.preventDefault());
    this.input.addEventListener("keydown", (event) => {
      if (event.key === "Enter") send();
      if (event.key === "Escape") leave();
    });
  }

  show(words: Words): void {
    setText(this.label, words.say("typed.label"));
    setAttribute(this.submit, "aria-label", words.say("typed.play"));
    setAttribute(this.input, "placeholder", "d2, d2-d3, d2-d3xa1");
  }

  /** With a `start`, in place of what it held. */
  focus(start?: string): void {
    if (start) this.input.value = start;
    this.input.focus({ preventScroll: true });
  }

  clear(): void {
    this.input.value = "";
  }
}
