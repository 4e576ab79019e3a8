import type { Turn } from "../../core/types.ts";
import { explainTurn, tellCows, tellEndReason, tellShot, tellTurn } from "../../game/narration/sentences.ts";
import type { GameEvent } from "../../game/table.ts";
import type { Words } from "../../i18n/words.ts";
import type { Activity } from "../../shell/activity.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import { hasFocus } from "../../ui/dom.ts";
import { ExerciseController, type News } from "./exercise-controller.ts";
import type { Host } from "./host.ts";
import type { Judge } from "./judge.ts";
import css from "./learn.css";
import { noteWhereabouts, type Whereabouts } from "./whereabouts.ts";

/** What lessons, puzzles and practice share: an attempt on the board, its words and its buttons. */
export abstract class Exercise implements Activity {
  readonly controller: ExerciseController;

  constructor(
    protected readonly host: Host,
    judge: Judge,
  ) {
    this.controller = new ExerciseController(judge, (news) => this.hear(news));
  }

  abstract title(): string;
  abstract commands(): Commands;
  protected abstract whereabouts(): Whereabouts;
  /** What stands under the goal until the first try. */
  protected abstract introduction(): string[];
  /** What stands under the praise, after what the last turn itself calls for. */
  protected abstract conclusion(): string[];
  protected abstract hint(turn: Turn): void;
  protected abstract again(): void;
  protected abstract finished(): void;

  protected get words(): Words {
    return this.host.words;
  }

  protected get isDone(): boolean {
    return this.controller.phase === "done";
  }

  /** Takes the board. Keyboard focus follows only if it was in the game already. */
  open(): void {
    const { host, words, controller } = this;
    const focused = hasFocus(host.frame.element);
    host.addStyles(css);
    host.dialogs.close();
    host.frame.clearTyped();
    host.show(this);
    noteWhereabouts(host, this.whereabouts());
    host.frame.element.classList.add("exercise");
    if (focused) host.frame.focusBoard();
    const cows = tellCows(words, controller.table.standing.cows);
    host.announce([`${this.title()}.`, ...this.introduction(), ...cows, this.goal(), ...this.pointers()]);
  }

  leave(): void {
    this.controller.close();
    if (!this.host.signal.aborted) noteWhereabouts(this.host, { lesson: null, puzzle: null });
    this.host.frame.element.classList.remove("exercise");
  }

  status(usual: Status): Status {
    const { phase, table } = this.controller;
    return {
      prompt: phase === "done" ? this.praise() : table.arrival ? usual.prompt : this.goal(),
      notes: phase === "open" && (table.refusal || table.remark) ? usual.notes : [this.notes().join(" ")],
      countdown: null,
      actions: phase === "open" ? usual.actions : [],
      ended: phase === "done",
    };
  }

  announcement(usual: string[], event: GameEvent): string[] {
    const { words, controller } = this;
    if (event.kind === "loaded") return [words.say("told.undone"), words.say("learn.try-again"), this.goal()];
    if (event.kind !== "played") return usual;
    // The verdict follows in its own time, and the goal says more than the usual prompt.
    const { turn, stepShown } = event;
    const told = stepShown ? tellShot(words, turn) : tellTurn(words, turn);
    return controller.phase === "open" ? [...told, ...explainTurn(words, turn), this.goal()] : told;
  }

  /** Words for what the board marks for the eye. */
  protected pointers(): string[] {
    return [];
  }

  private praise(): string {
    return this.words.say(this.controller.solutionShown ? "puzzle.shown" : "learn.well-done");
  }

  /** Called on a wrong try, and when the solution is asked for. */
  protected missed(): void {}

  protected solutionCommand(): Command | false {
    const { host, words, controller } = this;
    const run = (): void => {
      this.missed();
      controller.showSolution();
    };
    const label = words.say("puzzle.solution");
    return (
      host.policy.coaching && { id: "solution", icon: "play", label, disabled: controller.solutionShown, run }
    );
  }

  /** One place in the row holds the hint, and at the end the way to start again. */
  protected helpCommand(): Command | false {
    const { words, controller } = this;
    if (this.isDone)
      return { id: "again", icon: "retry", label: words.say("learn.again"), run: () => this.again() };
    const run = (): void => void controller.advice().then((turn) => turn && this.hint(turn));
    return this.host.policy.coaching && { id: "hint", icon: "hint", label: words.say("hint.tool"), run };
  }

  private goal(): string {
    return this.controller.goal(this.words);
  }

  private notes(): string[] {
    const { words, controller } = this;
    const { phase, reason, table, isAtStart, solutionShown } = controller;
    const { outcome, last } = table.standing;
    const rules = last ? explainTurn(words, last) : [];
    if (phase === "done")
      return [...(outcome ? [tellEndReason(words, outcome)] : rules), ...this.conclusion()];
    if (table.arrival?.targetsInRows) return [words.say("note.from-row")];
    if (reason && !table.arrival)
      return [reason(words), ...(phase === "open" ? [words.say("learn.try-again")] : [])];
    if (isAtStart) return this.introduction();
    return solutionShown || phase !== "open" ? [] : [words.say("learn.go-on"), ...rules];
  }

  private hear(news: News): void {
    const { host, words, controller } = this;
    if (news === "done") this.finished();
    if (news === "wrong") this.missed();
    // A host that hears of the result may give the board to something else.
    if (host.activity !== this) return;
    host.render();
    if (news === "right" && !controller.solutionShown) host.announce([words.say("learn.go-on")]);
    if (news === "wrong") {
      host.playSound("refuse");
      host.announce(this.notes());
    }
    if (news !== "done") return;
    if (!controller.table.standing.outcome && !controller.solutionShown) host.playSound("win");
    host.announce([this.praise(), ...this.notes()]);
    if (hasFocus(host.frame.table)) host.frame.focusPrimary();
  }
}
