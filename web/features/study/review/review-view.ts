import type { Words } from "../../../i18n/words.ts";
import { type Command, CommandRow, type Commands } from "../../../ui/commands.ts";
import { el, setAttribute, setText } from "../../../ui/dom.ts";
import type { Line } from "../board/line.ts";
import { Graph } from "./graph.ts";
import type { Review } from "./review.ts";
import { tellGrade, writeTurn } from "./telling.ts";

/** The turn that is being talked about, the graph, and the review's progress or its key turns. */
export class ReviewView {
  readonly graph: Graph;
  private readonly turn = el("b");
  private readonly actions = new CommandRow("chips");
  private readonly progress = el("progress", { max: 100 });
  private readonly keyTurns = new CommandRow("chips key-turns");
  readonly element: HTMLElement;

  constructor(
    private readonly review: Review,
    line: Line,
    private readonly goTo: (count: number) => void,
  ) {
    this.graph = new Graph(review, line, goTo);
    this.keyTurns.element.setAttribute("role", "group");
    this.element = el(
      "div",
      { class: "review" },
      el("div", { class: "current-turn" }, this.turn, this.actions.element),
      this.graph.element,
      this.progress,
      this.keyTurns.element,
    );
  }

  /** `actions` stand beside the current turn. */
  show(words: Words, line: Line, actions: Commands, save: Command | false): void {
    const { keyTurns, progress } = this.review;
    const current = line.isOnMain ? this.review.keyTurnAt(line.at) : undefined;
    const index = current ? line.at : line.at - 1;
    const mark = index < line.fork || current ? this.review.keyTurnAt(index)?.grade.mark : "";
    setText(
      this.turn,
      index < 0 ? "" : writeTurn(line, index, current ? line.main : line.turns) + (mark ?? ""),
    );
    this.actions.show(actions);
    this.graph.show(words, line);
    this.progress.hidden = keyTurns !== null;
    // Some screen readers speak every change, so it moves in tenths.
    this.progress.value = Math.floor(progress * 10) * 10;
    setAttribute(this.progress, "aria-label", words.say("review.working"));
    setAttribute(this.keyTurns.element, "aria-label", words.say("review.key-turns"));
    this.keyTurns.show([
      ...(keyTurns ?? []).map((turn) => ({
        id: `key-turn-${turn.side}-${turn.index}`,
        label: writeTurn(line, turn.index) + turn.grade.mark,
        spoken: `${line.moveOf(turn.index)}. ${tellGrade(words, turn)}`,
        primary: turn === current,
        run: () => this.goTo(turn.index),
      })),
      keyTurns !== null && save,
    ]);
  }
}
