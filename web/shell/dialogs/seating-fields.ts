import { drawCowBadge } from "../../board/picture/herd.ts";
import { SIDES } from "../../core/sides.ts";
import type { OpponentKind } from "../../game/session.ts";
import type { Seating } from "../../game/session-state.ts";
import type { Words } from "../../i18n/words.ts";
import { el } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { LadderField } from "./ladder-field.ts";

/** Asks for the opponent, a friend at the board or one of `kinds`, and for a level and a side where that opponent calls for them. */
export class SeatingFields {
  readonly elements: readonly HTMLElement[];
  readonly ladder: LadderField;
  private readonly side: HTMLElement;
  private readonly badges = { dark: el("canvas"), light: el("canvas") };

  constructor(
    words: Words,
    public seating: Seating,
    kinds: readonly OpponentKind[],
    private readonly changed?: (seating: Seating) => void,
  ) {
    const choices = kinds.map(({ name, label, help }) => ({
      value: name,
      label: label(words),
      help: help(words),
    }));
    choices.splice(1, 0, {
      value: "human",
      label: words.say("new.opponent.human"),
      help: words.say("new.opponent.human.help"),
    });
    const sides = SIDES.map((value) => ({
      value,
      label: words.say(`side.${value}`),
      help: value === "dark" ? words.say("new.side.first") : undefined,
      picture: this.badges[value],
    }));
    const opponent = fieldset(
      words.say("new.opponent"),
      radios(choices, seating.opponent, (opponent) => this.change({ opponent }), "opponents"),
    );
    opponent.querySelector("legend")?.classList.add("unseen");
    this.ladder = new LadderField(words, seating.level, (level) => this.change({ level }));
    this.side = fieldset(
      words.say("new.side"),
      radios(sides, seating.side, (side) => this.change({ side }), "sides"),
    );
    this.side.className = "in-line";
    this.elements = [opponent, this.ladder.element, this.side];
  }

  /** Call once the fields are on the page, where the cows get their size and colours. */
  show(): void {
    for (const side of SIDES)
      drawCowBadge(this.badges[side], { side, spent: false }, this.badges[side].clientWidth);
    this.change({});
  }

  private change(changes: Partial<Seating>): void {
    this.seating = { ...this.seating, ...changes };
    this.ladder.element.hidden = this.seating.opponent !== "computer";
    this.side.hidden = this.seating.opponent === "human";
    this.changed?.(this.seating);
  }
}
