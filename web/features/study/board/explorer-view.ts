import type { Side } from "../../../core/types.ts";
import type { TurnValue } from "../../../game/values/value.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, el, fill, hasFocus, setText } from "../../../ui/dom.ts";
import type { Host } from "../host.ts";
import type { Listing } from "./adviser.ts";
import { leadOf, writeLead } from "./lead.ts";

/** A phone's row holds this many turns, as `layouts.css` has it. */
const IN_ROW = 3;

function writeWorth(words: Words, value: TurnValue, toMove: Side): string {
  const { proof } = value;
  if (!proof) return writeLead(leadOf(value, toMove));
  if (proof.result === "draw" || proof.winIn === null) return words.say(`explorer.${proof.result}`);
  return words.say(`explorer.${proof.result}-in`, { count: proof.winIn });
}

/** Turns with their values: the best three, or all in the book or a solved position. Pressing one plays it. */
export class ExplorerView {
  private readonly name = el("small", { id: "explorer-name" });
  private readonly turns = el("div", { class: "valued", role: "group", "aria-labelledby": this.name.id });
  readonly element = el("div", { class: "explorer" }, this.name, this.turns);
  private buttons = new Map<string, HTMLElement>();
  private written = "";

  constructor(
    private readonly host: Pick<Host, "words" | "dialogs" | "frame">,
    private readonly play: (turn: string) => void,
  ) {}

  /** Without a listing yet, the row keeps its room and its focus, and takes no press. */
  show(listing: Listing | null, toMove: Side): void {
    const { words, frame } = this.host;
    this.element.classList.toggle("stale", !listing);
    const name = listing ? words.say(`explorer.${listing.kind}`, { side: words.say(`side.${toMove}`) }) : "";
    const written = name + JSON.stringify(listing);
    const isNextPosition = this.written === "";
    if (written === this.written) return;
    this.written = listing ? written : "";
    if (!listing) return;

    const focused = hasFocus(this.element);
    const focusedTurn = [...this.buttons].find(([, button]) => button.matches(":focus"))?.[0] ?? "";
    const press = (turn: string): void => {
      if (this.written) this.play(turn);
    };
    this.buttons = new Map(listing.turns.map((value) => [value.turn, this.buttonOf(value, toMove, press)]));
    const all = button(
      words.say("explorer.all"),
      () => this.written && this.openAll(name, listing, toMove),
      "plain all",
    );
    setText(this.name, listing.turns.length > 0 ? name : "");
    fill(this.turns, ...this.buttons.values(), listing.turns.length > IN_ROW && all);
    this.turns.scrollTop = 0;
    if (!focused) return;
    const [first] = this.buttons.values();
    const next = (!isNextPosition && this.buttons.get(focusedTurn)) || first;
    if (next) next.focus({ preventScroll: true });
    else frame.focusBoard();
  }

  private buttonOf(value: TurnValue, toMove: Side, press: (turn: string) => void): HTMLElement {
    const parts = [el("b", {}, value.turn), " ", el("span", {}, writeWorth(this.host.words, value, toMove))];
    return button(parts, () => press(value.turn), `plain ${value.proof?.result ?? ""}`);
  }

  private openAll(title: string, { turns }: Listing, toMove: Side): void {
    const { dialogs } = this.host;
    const press = (turn: string): void => {
      dialogs.close();
      this.play(turn);
    };
    const buttons = turns.map((value) => this.buttonOf(value, toMove, press));
    dialogs.open({ title, body: [el("div", { class: "valued" }, ...buttons)] });
  }
}
