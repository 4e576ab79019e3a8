import { addPlayers, PLAYERS, type Tournament } from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { LONGEST_NAME } from "../../../platform/names.ts";
import { button, type Child, el, setText } from "../../../ui/dom.ts";
import { checkbox, fieldset } from "../../../ui/fields.ts";
import { keyed, redraw } from "../redraw.ts";
import type { Shelf } from "../shelf.ts";
import { LONGEST_LIST, namesIn, readClassList } from "./class-list.ts";

const MOST_COLUMNS_SHOWN = 12;

/** Takes a class list, and shows the names that it found before any is entered. */
export class EntryBox {
  readonly element: HTMLElement;
  private readonly box: HTMLTextAreaElement;
  private readonly found = el("div", { class: "stack" });
  private readonly result = el("p", { role: "status" });
  private list = readClassList("");
  private chosen: readonly number[] = [];

  constructor(
    private readonly words: Words,
    private readonly shelf: Shelf<Tournament>,
  ) {
    this.box = el("textarea", { rows: 4, spellcheck: "false", placeholder: words.say("desk.paste.help") });
    this.box.addEventListener("input", () => this.read());
    const field = el("label", { class: "field" }, el("b", {}, words.say("desk.paste")), this.box);
    this.element = el("div", { class: "stack" }, field, this.result, this.found);
    shelf.follow(() => this.show());
  }

  private read(): void {
    this.list = readClassList(this.box.value.length > LONGEST_LIST ? "" : this.box.value);
    this.chosen = this.list.guess;
    this.show();
  }

  private show(): void {
    const { words, shelf } = this;
    const names = namesIn(this.list, this.chosen);
    const problem = this.problemWith(names);
    const fresh = problem ? [] : addPlayers(shelf.current, names).players.slice(shelf.current.players.length);
    const known = problem ? 0 : names.length - fresh.length;
    setText(this.result, problem ?? (known > 0 ? words.say("desk.paste.known", { number: known }) : ""));
    this.found.hidden = this.box.value.trim() === "";
    const add = keyed(
      "add",
      button(words.say("desk.paste.add", { number: fresh.length }), () => this.add(), "primary"),
    );
    add.disabled = fresh.length === 0;
    const preview = el("ol", { class: "found", tabindex: 0 }, ...fresh.map(({ name }) => el("li", {}, name)));
    redraw(this.found, this.columnChoice(), fresh.length > 0 && preview, add);
  }

  private problemWith(names: readonly string[]): string | null {
    const { words, shelf } = this;
    const long = names.find((name) => name.length > LONGEST_NAME);
    if (this.box.value.length > LONGEST_LIST) return words.say("shelf.too-long", { most: LONGEST_LIST });
    if (long) return words.say("desk.long-name", { name: long.slice(0, 30), most: LONGEST_NAME });
    const tooMany =
      names.length > PLAYERS.most || addPlayers(shelf.current, names).players.length > PLAYERS.most;
    return tooMany ? words.say("desk.too-many", { most: PLAYERS.most }) : null;
  }

  private columnChoice(): Child {
    const boxes = this.list.columns.slice(0, MOST_COLUMNS_SHOWN).map(({ label }, index) => {
      const choose = (on: boolean): void => {
        this.chosen = [...this.chosen.filter((other) => other !== index), ...(on ? [index] : [])];
        this.show();
      };
      return keyed(
        `column ${index}`,
        checkbox(label.slice(0, LONGEST_NAME), this.chosen.includes(index), choose),
      );
    });
    return (
      boxes.length > 1 &&
      fieldset(this.words.say("desk.paste.columns"), el("div", { class: "pair" }, ...boxes))
    );
  }

  private add(): void {
    const names = namesIn(this.list, this.chosen);
    this.box.value = "";
    this.read();
    this.shelf.change((tournament) => addPlayers(tournament, names));
    this.box.focus();
  }
}
