import type { OpponentKind } from "../../game/session.ts";
import type { Seating, USUAL_TERMS } from "../../game/session-state.ts";
import { MOST_INCREMENT, MOST_MINUTES, readTimeControl, writeTimeControl } from "../../game/time-control.ts";
import type { Words } from "../../i18n/words.ts";
import { el, setAttribute, setText } from "../../ui/dom.ts";
import { checkbox, fieldset, radios } from "../../ui/fields.ts";

export type Terms = Pick<Seating, keyof typeof USUAL_TERMS>;

const PRESETS = ["3+2", "5+3", "10+5", "20+0"];

/** The clock, and the switches for hints and undo, which are folded away unless one of them is off. */
export class TermsFields {
  readonly element: HTMLDetailsElement;
  readonly clock: HTMLElement;
  private readonly minutes = el("input", { type: "text", inputmode: "decimal", size: 4 });
  private readonly increment = el("input", { type: "text", inputmode: "numeric", size: 4 });
  private readonly problem = el("p", { role: "alert" });
  private readonly own: HTMLElement;
  private readonly clockHelp: HTMLElement;
  private readonly hints: HTMLElement;
  private choice: string;
  private switches: Omit<Terms, "clock">;
  private kind: OpponentKind | undefined;

  constructor(
    private readonly words: Words,
    { clock, hints, undo }: Terms,
    private readonly allowsHints: boolean,
  ) {
    const written = clock ? writeTimeControl(clock) : "off";
    this.choice = !clock || PRESETS.includes(written) ? written : "own";
    this.switches = { hints, undo };
    this.minutes.value = String(clock?.minutes ?? 15);
    this.increment.value = String(clock?.increment ?? 10);
    this.own = el(
      "div",
      { class: "own-clock" },
      el("label", {}, el("b", {}, words.say("terms.minutes")), this.minutes),
      el("label", {}, el("b", {}, words.say("terms.increment")), this.increment),
      this.problem,
    );
    const choices = [
      { value: "off", label: words.say("terms.no-clock") },
      ...PRESETS.map((value) => ({ value, label: value })),
      { value: "own", label: words.say("terms.own") },
    ];
    const choose = (choice: string): void => {
      this.choice = choice;
      this.showFor(this.kind);
    };
    this.clockHelp = el("small", {}, words.say("terms.clock.help"));
    this.clock = fieldset(
      words.say("terms.clock"),
      radios(choices, this.choice, choose, "clocks"),
      this.clockHelp,
      this.own,
    );
    this.clock.className = "terms";
    const toggle = (name: keyof typeof this.switches): HTMLElement =>
      checkbox(words.say(`terms.${name}`), this.switches[name], (on) => {
        this.switches = { ...this.switches, [name]: on };
      });
    this.hints = toggle("hints");
    const summary = el("summary", {}, words.say("terms.title"));
    this.element = el(
      "details",
      { class: "terms", open: !hints || !undo },
      summary,
      this.hints,
      toggle("undo"),
    );
    this.showFor(undefined);
  }

  /** Leaves out what does not apply against this kind of opponent. None means two people at the board. */
  showFor(kind: OpponentKind | undefined): void {
    this.kind = kind;
    // A game that travels by link has nobody to keep its time.
    this.clock.hidden = kind?.exchange !== undefined && !kind.refereed;
    this.hints.hidden = !this.allowsHints || kind?.refereed === true;
    this.clockHelp.hidden = !PRESETS.includes(this.choice);
    this.own.hidden = this.choice !== "own";
  }

  /** Null, after saying what is wrong, if the clock that was typed cannot be used. */
  read(): Terms | null {
    if (this.clock.hidden || this.choice === "off") return { ...this.switches, clock: null };
    const clock = readTimeControl(
      this.choice === "own" ? `${this.minutes.value}+${this.increment.value.trim() || 0}` : this.choice,
    );
    if (clock) return { ...this.switches, clock };
    const wrong = readTimeControl(`${this.minutes.value}+0`) ? this.increment : this.minutes;
    for (const field of [this.minutes, this.increment])
      setAttribute(field, "aria-invalid", field === wrong ? "true" : null);
    setText(
      this.problem,
      this.words.say("terms.wrong-clock", { minutes: MOST_MINUTES, seconds: MOST_INCREMENT }),
    );
    wrong.focus();
    return null;
  }
}
