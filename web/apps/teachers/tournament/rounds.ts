import { obstacleTo, pairRound, roundsPlanned } from "../../../classroom/tournament/pairing.ts";
import {
  type Board,
  nameOf,
  PLAYERS,
  POINTS,
  type Result,
  type Round,
  resultsMissing,
  setResult,
  type Tournament,
  takeBackRound,
} from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el, setText } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import { dropDown } from "../drop-down.ts";
import { keyed, redraw } from "../redraw.ts";
import type { Shelf } from "../shelf.ts";
import { printPairings } from "./papers.ts";
import type { Projector } from "./projector.ts";
import { tellByes, writeResult } from "./tables.ts";

const ABSENCES = {
  "dark-by-forfeit": ["light"],
  "light-by-forfeit": ["dark"],
  "both-forfeit": ["dark", "light"],
} as const;

/** Pairs the rounds, and takes the results of any of them. */
export class Rounds {
  readonly children: Child[];
  private readonly shown = el("div", { class: "stack" });
  private readonly state = el("p", { role: "status" });
  private readonly pair = button("", () => this.shelf.change(pairRound), "primary");
  /** The round on show. A new round, or another tournament, brings the latest. */
  private index = 0;
  private latest = "";

  constructor(
    private readonly words: Words,
    private readonly shelf: Shelf<Tournament>,
    private readonly projector: Projector,
  ) {
    this.children = [this.shown, el("div", { class: "action" }, this.pair, this.state)];
    shelf.follow(() => this.draw());
  }

  private draw(): void {
    const { words, shelf } = this;
    const tournament = shelf.current;
    const { length } = tournament.rounds;
    if (this.latest !== `${shelf.id} ${length}`) this.index = length - 1;
    this.latest = `${shelf.id} ${length}`;
    const obstacle = obstacleTo(tournament);
    const values = { least: length > 0 ? 2 : PLAYERS.least, number: resultsMissing(tournament) };
    setText(this.state, obstacle ? words.say(`desk.${obstacle}`, values) : "");
    setText(this.pair, words.say("desk.pair", { number: length + 1 }));
    this.pair.setAttribute("aria-disabled", String(obstacle !== null));
    this.pair.hidden = length > 0 && length >= roundsPlanned(tournament);
    const round = tournament.rounds[this.index];
    redraw(
      this.shown,
      ...(round ? this.round(round) : [el("p", { class: "empty" }, words.say("desk.rounds.help"))]),
    );
  }

  private round(round: Round): Child[] {
    const { words, shelf } = this;
    const tournament = shelf.current;
    const all = roundsPlanned(tournament);
    const entries = tournament.rounds.map((_, index) => ({
      value: String(index),
      label: words.say("desk.round.of", { number: index + 1, all }),
    }));
    const turnTo = (value: string): void => {
      this.index = Number(value);
      this.draw();
    };
    const isLatest = this.index === tournament.rounds.length - 1;
    return [
      el(
        "div",
        { class: "actions round" },
        keyed("round", dropDown(words.say("desk.rounds"), entries, String(this.index), turnTo)),
        keyed(
          "print",
          button([icon("file"), words.say("desk.print")], () =>
            printPairings(words, shelf.current, this.index),
          ),
        ),
        isLatest &&
          keyed(
            "project",
            button([icon("picture"), words.say("desk.project")], () => this.projector.open("pairings")),
          ),
        isLatest &&
          keyed(
            "take back",
            button([icon("undo"), words.say("desk.take-back")], () => this.takeBack()),
          ),
      ),
      el("small", {}, words.say("desk.result.help")),
      el("ol", { class: "boards" }, ...round.boards.map((board, at) => this.board(board, at))),
      el("p", {}, tellByes(words, tournament, round)),
    ];
  }

  private board(board: Board, at: number): HTMLElement {
    const { words, shelf, index } = this;
    const enter = (result: Result | null): void =>
      shelf.change((tournament) => setResult(tournament, index, at, result));
    const nameAt = (side: "dark" | "light"): string => nameOf(shelf.current, board[side]);
    const winner = (side: "dark" | "light"): HTMLElement => {
      const label = [el("span", { class: "unseen" }, `${words.say(`side.${side}`)}: `), nameAt(side)];
      const press = button(label, () => enter(side), `plain ${side}`);
      press.setAttribute("aria-pressed", String(board.result?.startsWith(side) ?? false));
      return press;
    };
    const option = (value: Result): HTMLElement => {
      const away = value in ABSENCES ? ABSENCES[value as keyof typeof ABSENCES].map(nameAt).join(", ") : "";
      const label = writeResult(value) + (away && ` * ${words.say("desk.absent", { names: away })}`);
      return el("option", { value, selected: value === board.result }, label);
    };
    const result = el(
      "select",
      { "aria-label": `${words.say("board.name")} ${at + 1}: ${words.say("desk.result")}` },
      el("option", { value: "" }, "…"),
      ...(Object.keys(POINTS) as Result[]).map(option),
    );
    result.addEventListener("change", () => enter((result.value || null) as Result | null));
    return keyed(
      `board ${index} ${at}`,
      el("li", {}, el("b", {}, String(at + 1)), winner("dark"), result, winner("light")),
    );
  }

  private takeBack(): void {
    const { rounds } = this.shelf.current;
    const question = this.words.say("desk.take-back.ask", { number: rounds.length });
    if (confirm(question)) this.shelf.change(takeBackRound);
  }
}
