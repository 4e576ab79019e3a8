import { play } from "../../../core/rules.ts";
import { Controller } from "../../../game/controller.ts";
import { tellTurn } from "../../../game/narration/sentences.ts";
import { TWO_PEOPLE } from "../../../game/player.ts";
import type { Marks } from "../../../game/table.ts";
import type { Appraiser } from "../../../game/values/appraiser.ts";
import type { Activity } from "../../../shell/activity.ts";
import { backCommand } from "../../../shell/back-command.ts";
import type { Status } from "../../../shell/screen/status-line.ts";
import { type Command, CommandRow, type Commands } from "../../../ui/commands.ts";
import { el } from "../../../ui/dom.ts";
import { tellWhy } from "../hints/advice.ts";
import type { Host } from "../host.ts";
import { Adviser } from "./adviser.ts";
import { ExplorerView } from "./explorer-view.ts";
import layouts from "./layouts.css";
import { tellLead, tellProofEnd } from "./lead.ts";
import type { Line } from "./line.ts";
import { OpinionView } from "./opinion-view.ts";
import { watchStepKeys } from "./step-keys.ts";
import styles from "./study.css";
import { TurnList } from "./turn-list.ts";

/** What the review and the analysis board share: a game to step through, in which any turn can be tried. */
export abstract class StudyBoard<Path extends Line = Line> implements Activity {
  readonly controller: Controller;
  protected readonly life = new AbortController();
  protected readonly element = el("div", { class: "study" });
  private readonly adviser: Adviser;
  private readonly opinion = new OpinionView((turns) => this.playTurns(turns));
  private readonly explorer: ExplorerView;
  private readonly branch = new CommandRow("chips branch");
  private readonly turns = new TurnList((count) =>
    this.goTo(count <= this.line.fork && this.markOf(count - 1) ? count - 1 : count),
  );
  protected readonly turnList = this.turns.element;
  private wantsAdvice = true;
  private jumping = false;

  constructor(
    protected readonly host: Host,
    protected readonly line: Path,
    protected readonly appraiser: Appraiser,
  ) {
    this.explorer = new ExplorerView(host, (turn) => this.playTurns([turn]));
    this.controller = new Controller(line.gameAt(line.at), TWO_PEOPLE);
    this.controller.listen((event) => {
      if (event.kind === "played") this.follow(event.turn.text);
      if (event.kind === "played" || event.kind === "loaded") this.moved();
      this.consult();
    });
    this.adviser = new Adviser(appraiser, (firm) => {
      host.render();
      if (firm) host.announce(this.tellOpinion());
    });
    this.element.append(this.opinion.element, this.explorer.element, this.branch.element, this.turns.element);
    host.addStyles(styles + layouts);
    watchStepKeys(
      host.frame.table,
      (by) => this.step(by),
      (by) => this.changeLine(by),
      this.life.signal,
    );
  }

  open(): void {
    this.consult();
    this.host.show(this);
    this.host.frame.table.classList.add("studying");
  }

  abstract title(): string;

  /** The two tools after the way back and the steps. */
  protected abstract ownCommands(): Commands;

  /** Whether the engine should think about the position on the board. */
  protected needsOpinion(): boolean {
    return true;
  }

  protected markOf(_index: number): string {
    return "";
  }

  /** The row of small buttons above the turns. */
  protected chips(): Commands {
    return [this.mainLineCommand()];
  }

  protected showTurns(): void {
    this.turns.show(this.host.words, this.line, (index) => this.markOf(index));
  }

  /** Called when another position is on the board. */
  protected moved(): void {}

  /** Goes to the turn that was tried before or after this one, in its place. */
  protected changeLine(_by: number): void {}

  commands(): Commands {
    const { host, line } = this;
    const stepper = (id: "previous" | "next", by: number, disabled: boolean): Command => ({
      id,
      icon: id,
      label: host.words.say(`study.${id}`),
      disabled,
      repeats: true,
      run: () => this.step(by),
    });
    return [
      backCommand(host),
      stepper("previous", -1, line.at === 0 && !this.controller.table.arrival),
      stepper("next", 1, line.at === line.turns.length),
      ...this.ownCommands(),
    ];
  }

  status(usual: Status): Partial<Status> {
    const { refusal, arrival, standing } = this.controller.table;
    if (refusal || arrival || standing.outcome || !this.needsOpinion()) return {};
    const { words, policy } = this.host;
    if (!this.mayAdvise)
      return { notes: [words.say(policy.unaided ? "analysis.unaided" : "analysis.no-advice")] };
    return { notes: this.isAdvising ? [this.tellOpinion().slice(1).join(" ")] : usual.notes };
  }

  marks(): Marks {
    const { arrival } = this.controller.table;
    const turn = this.adviser.opinion?.advice?.turn;
    const fits = !arrival || (arrival.step.to === turn?.to && arrival.step.from === turn.from);
    return turn && fits ? { advice: turn } : {};
  }

  announcement(usual: string[]): string[] {
    if (!this.jumping) return usual;
    const { words } = this.host;
    const { last } = this.controller.table.standing;
    if (!last) return [words.say("study.start"), ...usual];
    return [
      words.say("study.move", { number: this.line.moveOf(this.line.at - 1) }),
      ...tellTurn(words, last),
      ...usual,
    ];
  }

  panel(): HTMLElement {
    const { words } = this.host;
    const { toMove } = this.controller.table.standing;
    const { opinion, listing } = this.adviser;
    this.element.classList.toggle("advising", this.isAdvising);
    this.opinion.element.hidden = !this.isAdvising;
    this.explorer.element.hidden = !this.isAdvising;
    this.opinion.show(words, opinion);
    this.explorer.show(listing, toMove);
    this.branch.show(this.chips());
    this.showTurns();
    return this.element;
  }

  menu(): Commands {
    const toggle = (): void => {
      this.wantsAdvice = !this.wantsAdvice;
      this.consult();
      this.host.render();
    };
    const label = this.host.words.say("analysis.advice");
    return [
      this.mainLineCommand(),
      this.mayAdvise && { id: "advice", icon: "hint", label, pressed: this.wantsAdvice, run: toggle },
    ];
  }

  leave(): void {
    this.life.abort();
    this.adviser.follow(null);
    this.host.frame.table.classList.remove("studying");
  }

  /** Shows the position after `count` of the turns that were really played. */
  protected goToMain(count?: number): void {
    const { line } = this;
    if (!line.isBranched && count === line.at) return;
    line.returnToMain(count);
    this.load();
  }

  private get mayAdvise(): boolean {
    return this.host.policy.advice;
  }

  private get isAdvising(): boolean {
    return this.mayAdvise && this.wantsAdvice && this.needsOpinion();
  }

  private consult(): void {
    this.adviser.follow(this.isAdvising ? this.controller.table : null);
  }

  private tellOpinion(): string[] {
    const { words } = this.host;
    const { lead, advice, proofEnd } = this.adviser.opinion ?? {};
    if (!lead || !advice) return [];
    return [
      tellLead(words, lead),
      ...(proofEnd ? [tellProofEnd(words, proofEnd)] : []),
      words.say("analysis.best", { turn: advice.turn.text }),
      ...(proofEnd ? [] : tellWhy(words, advice)),
    ];
  }

  protected mainLineCommand(): Command | false {
    const label = this.host.words.say("study.main-line");
    return this.line.isBranched && { id: "main-line", icon: "undo", label, run: () => this.goToMain() };
  }

  /** A turn that the line has no room for is taken off the board again. */
  private follow(turn: string): void {
    const { at } = this.line;
    this.line.play(turn);
    if (this.line.at === at) queueMicrotask(() => this.load());
  }

  private step(by: number): void {
    const next = this.line.turns[this.line.at];
    const waiting = this.controller.table.arrival !== null;
    if (waiting && by === -1) this.controller.letGo();
    else if (!waiting && by === 1 && next) this.controller.play(next);
    else this.goTo(this.line.at + by);
  }

  private goTo(count: number): void {
    const before = this.line.at;
    this.line.goTo(count);
    if (this.line.at !== before) this.load();
  }

  private playTurns(turns: readonly string[]): void {
    for (const turn of turns) {
      if (!play(this.line.gameAt(this.line.at), turn).ok) break;
      this.line.play(turn);
    }
    this.load();
  }

  protected load(): void {
    this.jumping = true;
    this.controller.load(this.line.gameAt(this.line.at));
    this.jumping = false;
  }
}
