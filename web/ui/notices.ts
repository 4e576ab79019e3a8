import type { Phrase, Words } from "../i18n/words.ts";
import { CommandRow } from "./commands.ts";
import { el, setText } from "./dom.ts";

/** A button beside a notice. */
interface Action {
  readonly label: Phrase;
  run(): void;
}

interface Notice {
  readonly phrase: Phrase;
  readonly action: Action | undefined;
  readonly text: HTMLElement;
  readonly acts: CommandRow;
  readonly close: CommandRow;
  readonly element: HTMLElement;
}

/** Messages that stay above the game until they are closed: a wrong option, a full store. */
export class Notices {
  readonly element = el("div", { class: "notices", role: "alert" });
  private readonly shown = new Map<string, Notice>();

  constructor(
    private readonly words: () => Words,
    private readonly focusGame: () => void,
  ) {}

  /** A notice replaces an earlier one on the same topic. */
  add(topic: string, phrase: Phrase, action?: Action): void {
    this.remove(topic);
    const text = el("p");
    const acts = new CommandRow("acts");
    const close = new CommandRow("icons");
    const element = el("div", { class: "notice" }, text, acts.element, close.element);
    this.shown.set(topic, { phrase, action, text, acts, close, element });
    this.reword();
    this.element.append(element);
  }

  remove(topic: string): void {
    this.shown.get(topic)?.element.remove();
    this.shown.delete(topic);
  }

  clear(): void {
    for (const topic of this.shown.keys()) this.remove(topic);
  }

  reword(): void {
    const words = this.words();
    for (const [topic, { phrase, action, text, acts, close }] of this.shown) {
      const run = (): void => {
        this.remove(topic);
        this.focusGame();
      };
      setText(text, phrase(words));
      const act = (): void => {
        run();
        action?.run();
      };
      acts.show([!!action && { id: "act", label: action.label(words), run: act }]);
      close.show([{ id: "dismiss", icon: "close", label: words.say("tool.close"), run }]);
    }
  }
}
