import type { Tournament } from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el, fill } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import type { Shelf } from "../shelf.ts";
import { pairingRows, pairingsTable, standingRows, standingsTable, tellByes, titleOf } from "./tables.ts";

type View = "pairings" | "standings";

const TYPE_PIXELS = { most: 64, least: 12 };
const MOST_COLUMNS = 5;

/** The latest round or the standings, as large as the screen allows. It follows every change, in any tab. */
export class Projector {
  readonly element: HTMLDialogElement;
  private readonly aside = el("div", { class: "invitation", hidden: true });
  private readonly title = el("h2", { id: "projected" });
  private readonly tables = el("div", { class: "tables", tabindex: 0 });
  private readonly note = el("p");
  private readonly other = button("", () => this.open(this.view === "pairings" ? "standings" : "pairings"));
  private view: View = "pairings";

  constructor(
    private readonly words: Words,
    private readonly shelf: Shelf<Tournament>,
  ) {
    const close = button([icon("close"), words.say("tool.close")], () => this.element.close());
    const header = el("header", {}, this.title, el("div", { class: "actions" }, this.other, close));
    this.element = el(
      "dialog",
      { class: "projector", "aria-labelledby": "projected" },
      header,
      this.tables,
      this.aside,
      this.note,
    );
    this.element.addEventListener("close", () => document.fullscreenElement && document.exitFullscreen());
    shelf.follow(() => this.draw());
    addEventListener("resize", () => this.draw());
  }

  open(view: View): void {
    this.view = view;
    const show = (): void => {
      if (!this.element.open) this.element.showModal();
      this.draw();
    };
    // The dialog opens second, because whichever comes last is on top.
    const filling = this.element.open ? undefined : document.documentElement.requestFullscreen?.();
    Promise.resolve(filling).then(show, show);
  }

  /** For the code that pupils join with. */
  showBeside(...children: Child[]): void {
    fill(this.aside, ...children);
    this.aside.hidden = children.length === 0;
    this.draw();
  }

  private draw(): void {
    if (!this.element.open) return;
    const { words } = this;
    const tournament = this.shelf.current;
    const number = tournament.rounds.length;
    const round = this.view === "pairings" ? tournament.rounds.at(-1) : undefined;
    const subtitle = round
      ? words.say("desk.round", { number })
      : number > 0 && words.say("desk.standings.after", { number });
    fill(this.title, titleOf(words, tournament), " ", subtitle && el("span", {}, subtitle));
    this.other.hidden = number === 0;
    this.other.textContent = round ? words.say("desk.standings") : words.say("desk.round", { number });
    this.note.textContent = round ? tellByes(words, tournament, round) : "";
    if (round) this.fit(pairingRows(tournament, round), (rows) => pairingsTable(words, rows));
    else this.fit(standingRows(tournament), (rows) => standingsTable(words, rows));
  }

  /** Takes the number of columns that allows the largest type. */
  private fit(rows: readonly string[][], tableOf: (rows: string[][]) => Child): void {
    const { tables } = this;
    const layOut = (columns: number): number => {
      const each = Math.ceil(rows.length / columns);
      const parts = Array.from({ length: columns }, (_, index) =>
        rows.slice(index * each, (index + 1) * each),
      );
      fill(tables, ...parts.map((part) => part.length > 0 && tableOf(part)));
      let size = TYPE_PIXELS.most;
      for (let tries = 0; tries < 4; tries++) {
        tables.style.fontSize = `${size}px`;
        const excess = Math.max(
          tables.scrollHeight / tables.clientHeight,
          tables.scrollWidth / tables.clientWidth,
        );
        if (excess <= 1) break;
        size = Math.floor(size / excess);
      }
      return size;
    };
    const sizes = Array.from({ length: MOST_COLUMNS }, (_, index) => layOut(index + 1));
    const largest = Math.max(...sizes);
    layOut(largest < TYPE_PIXELS.least ? 1 : sizes.indexOf(largest) + 1);
    tables.style.fontSize = `${Math.max(largest, TYPE_PIXELS.least)}px`;
  }
}
