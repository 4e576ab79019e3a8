import { button, el, fill, setAttribute, setText } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";

/** Something that a button does. */
export interface Command {
  /** Keeps the same button, and so the focus, from one drawing to the next. */
  readonly id: string;
  readonly label: string;
  /** What a screen reader hears, where the label is too short to stand alone. It must contain the label. */
  readonly spoken?: string;
  readonly icon?: IconName;
  readonly disabled?: boolean;
  readonly primary?: boolean;
  /** It may be pressed as fast as anyone likes. On any other command a double tap counts as one. */
  readonly repeats?: boolean;
  /** Looks like a link, and takes no room from the words round it. */
  readonly quiet?: boolean;
  /** Gives way when the toolbar is full. */
  readonly spare?: boolean;
  /** For a switch. */
  readonly pressed?: boolean;
  run(): void;
}

/** A list in which commands that do not apply may be left as false or null. */
export type Commands = readonly (Command | false | null)[];

interface Shown {
  readonly button: HTMLButtonElement;
  readonly label: HTMLElement;
  command: Command;
}

/** A group of buttons that is redrawn in place. */
export class CommandRow {
  readonly element: HTMLElement;
  private shown = new Map<string, Shown>();

  constructor(look: string) {
    this.element = el("div", { class: look });
  }

  show(commands: Commands): this {
    const wanted = commands.filter((command) => command !== false && command !== null);
    const next = new Map(wanted.map((command) => [command.id, this.draw(command)]));
    for (const [id, { button }] of this.shown) if (!next.has(id)) button.remove();
    // Moving a button would drop its focus, so only those out of place are touched.
    [...next.values()].forEach(({ button }, index) => {
      const there = this.element.children[index] ?? null;
      if (there !== button) this.element.insertBefore(button, there);
    });
    this.shown = next;
    this.element.hidden = wanted.length === 0;
    return this;
  }

  private draw(command: Command): Shown {
    const known = this.shown.get(command.id);
    const shown: Shown = known ?? {
      button: button(null, () => shown.command.disabled || shown.command.run()),
      label: el("span"),
      command,
    };
    if (!known || known.command.icon !== command.icon)
      fill(shown.button, command.icon ? icon(command.icon) : null, shown.label);
    shown.command = command;
    setText(shown.label, command.label);
    setAttribute(shown.button, "class", command.primary ? "primary" : "plain");
    setAttribute(shown.button, "data-tool", command.id);
    setAttribute(shown.button, "aria-label", command.spoken ?? null);
    setAttribute(shown.button, "title", this.element.classList.contains("icons") ? command.label : null);
    shown.button.toggleAttribute("data-repeats", command.repeats === true);
    // Not the disabled attribute, which would drop the focus of someone undoing to the start.
    setAttribute(shown.button, "aria-disabled", command.disabled ? "true" : null);
    setAttribute(
      shown.button,
      "aria-pressed",
      command.pressed === undefined ? null : String(command.pressed),
    );
    return shown;
  }
}
