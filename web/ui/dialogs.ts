import type { Phrase, Words } from "../i18n/words.ts";
import { CommandRow, type Commands } from "./commands.ts";
import { type Child, el, focusedNear, setText } from "./dom.ts";
import { setInert } from "./inert.ts";

export interface Dialog {
  readonly title: string;
  readonly body: readonly Child[];
  /** Stands under the body, and stays in view while that scrolls. */
  readonly footer?: HTMLElement;
  /** Buttons under the body. They stay in view while it scrolls. */
  readonly actions?: Commands;
  readonly wide?: boolean;
  /** The control to begin on. Otherwise Close: Orca announces a dialog only when a control has the focus. */
  readonly focus?: HTMLElement;
  /** Nobody asked for it, so it does not pull the focus out of the page around the game. */
  readonly leavesFocus?: boolean;
  closed?(): void;
}

/**
 * Shows one dialog at a time over the game. It is not a modal <dialog>, which would lock a host's
 * whole page: only the game behind it is inert.
 */
export class Dialogs {
  private shown: Dialog | null = null;
  private warning: Phrase | null = null;
  private readonly warningLine = el("p", { class: "dialog-warning", role: "alert" });
  private opener: HTMLElement | null = null;
  /** Whether a phone's Back button closes a dialog. In someone else's page it would also take their Escape. */
  takesBack = false;
  private backWatcher: CloseWatcher | null = null;

  constructor(
    readonly element: HTMLElement,
    private readonly behind: HTMLElement,
    private readonly words: () => Words,
    private readonly focusGame: () => void,
  ) {
    let byMouse = false;
    this.element.addEventListener("pointerdown", ({ pointerType }) => {
      byMouse = pointerType === "mouse";
    });
    // Not on pointerdown, which cannot tell the second click of a double click.
    this.element.addEventListener("mousedown", (event) => {
      if (event.target !== this.element || !byMouse) return;
      event.preventDefault();
      this.close();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      // The same key press would also close a dialog that opens in answer.
      event.preventDefault();
      this.close();
    });
  }

  get isOpen(): boolean {
    return this.shown !== null;
  }

  /** A dialog hides the notices, so one that must not be missed stands in every dialog too. Null takes it away. */
  warn(warning: Phrase | null): void {
    this.warning = warning;
    if (!warning) this.warningLine.remove();
    else {
      setText(this.warningLine, warning(this.words()));
      this.element.querySelector(".head")?.after(this.warningLine);
    }
  }

  open(dialog: Dialog): void {
    const replaced = this.shown;
    if (!replaced) this.opener = focusedNear(this.element);
    // The replaced dialog may answer by calling `close`, which must not take the new one.
    this.shown = null;
    replaced?.closed?.();
    this.shown = dialog;
    const title = el("h2", { id: "dialog-title" }, dialog.title);
    const label = this.words().say("tool.close");
    const close = new CommandRow("icons").show([
      { id: "close", icon: "close", label, run: () => this.close() },
    ]);
    const body = el("div", { class: "body" }, ...dialog.body);
    const look = dialog.wide ? "dialog wide" : "dialog";
    const box = el(
      "div",
      { class: look, role: "dialog", "aria-modal": "true", "aria-labelledby": title.id },
      el("div", { class: "head" }, title, close.element),
      body,
      dialog.footer ?? null,
      new CommandRow("actions").show(dialog.actions ?? []).element,
    );
    const question = body.querySelector(":scope > p:first-child");
    if (question) {
      question.id ||= "dialog-question";
      box.setAttribute("aria-describedby", question.id);
    }
    this.element.replaceChildren(box);
    this.warn(this.warning);
    // Text with no control in it can be scrolled by keyboard only if it takes focus itself.
    if (!body.querySelector("button, input, textarea, a")) body.tabIndex = 0;
    this.element.hidden = false;
    setInert(this.behind, this.element);
    if (this.takesBack && !this.backWatcher && "CloseWatcher" in window) {
      this.backWatcher = new CloseWatcher();
      this.backWatcher.onclose = () => this.close();
    }
    if (!dialog.leavesFocus)
      (dialog.focus ?? close.element.querySelector("button"))?.focus({ preventScroll: true });
  }

  close(): void {
    const { shown, opener } = this;
    if (!shown) return;
    const hadFocus = focusedNear(this.element) !== null;
    this.shown = null;
    this.opener = null;
    this.backWatcher?.destroy();
    this.backWatcher = null;
    this.element.hidden = true;
    this.element.replaceChildren();
    setInert(this.behind, null);
    if (hadFocus && opener?.isConnected) opener.focus({ preventScroll: true });
    else if (hadFocus) this.focusGame();
    shown.closed?.();
  }

  /** The same commands, each of which closes the dialog before it runs. */
  closingFirst(commands: Commands): Commands {
    return commands.map(
      (command) =>
        command && {
          ...command,
          run: () => {
            this.close();
            command.run();
          },
        },
    );
  }

  /** Asks a yes-or-no question. */
  confirm(title: string, question: string | Node, yes: string, run: () => void, closed?: () => void): void {
    this.open({
      title,
      closed,
      body: [typeof question === "string" ? el("p", {}, question) : question],
      actions: this.closingFirst([
        { id: "cancel", label: this.words().say("tool.cancel"), run() {} },
        { id: "confirm", label: yes, primary: true, run },
      ]),
    });
  }
}
