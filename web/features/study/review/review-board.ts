import type { Side } from "../../../core/types.ts";
import { writeRecord } from "../../../core/write-record.ts";
import { addMistakes } from "../../../game/mistakes.ts";
import type { SavedGame } from "../../../game/saves/saved-game.ts";
import type { Seating } from "../../../game/session-state.ts";
import type { Marks } from "../../../game/table.ts";
import { Appraiser } from "../../../game/values/appraiser.ts";
import { dayNumber } from "../../../platform/day.ts";
import { wait } from "../../../platform/wait.ts";
import type { Status } from "../../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../../ui/commands.ts";
import { hasFocus } from "../../../ui/dom.ts";
import { noteWhereabouts } from "../analysis/whereabouts.ts";
import { tellLead, tellProofEnd, writeLead } from "../board/lead.ts";
import type { Line } from "../board/line.ts";
import { tryAgain } from "../board/play-on.ts";
import { StudyBoard } from "../board/study-board.ts";
import type { Host } from "../host.ts";
import { BEST } from "./grading.ts";
import { withReview } from "./notes.ts";
import { mistakesToPractise } from "./puzzles.ts";
import styles from "./review.css";
import { type KeyTurn, Review } from "./review.ts";
import { ReviewView } from "./review-view.ts";
import { tellAccuracy, tellAnswer, tellBetter, tellCost, tellGrade, tellKeyTurn } from "./telling.ts";

/** How long each turn of a refutation stays in view. */
const TURN_MS = 1100;

/** A game with its graph and key turns. A turn tried on the board gets the engine's opinion. */
export class ReviewBoard extends StudyBoard {
  private readonly review: Review = new Review(this.line, this.appraiser, this.life.signal, () =>
    this.showView(),
  );
  private readonly view = new ReviewView(this.review, this.line, (count) => this.goToMain(count));
  private isSaved = false;
  /** The mistake whose refutation is the line on the board, for as long as `turns` are the line's. */
  private shown: { readonly fault: KeyTurn; readonly turns: readonly string[] } | null = null;

  constructor(
    host: Host,
    line: Line,
    private readonly seating: Seating | null,
    /** The game's entry in My games, if it has one. */
    private readonly key: string | null,
  ) {
    super(host, line, new Appraiser(host));
  }

  override open(): void {
    void this.run();
  }

  private async run(): Promise<void> {
    const { host, review, line } = this;
    const { signal } = this.life;
    host.addStyles(styles);
    this.element.prepend(this.view.element);
    host.notices.remove("review");
    super.open();
    this.moved();
    // The graph is on the page from the next drawing on.
    if (hasFocus(host.frame.element)) requestAnimationFrame(() => this.view.graph.focus());
    host.announce([host.words.say("review.working")]);
    await review.run();
    if (signal.aborted) return;
    if (!review.keyTurns) {
      host.notices.add("review", (words) => words.say("review.failed"));
      return host.show();
    }
    if (this.seating)
      addMistakes(host.store, mistakesToPractise(review, this.ownSide), dayNumber(new Date()));
    const first = review.decider(this.ownSide);
    const count = review.keyTurns.length;
    host.announce([
      `${first ? host.words.say("review.done", { count }) : host.words.say("review.clean")} ${tellAccuracy(host.words, review)}`,
    ]);
    // Someone who has begun to look around is left where they are.
    if (first && !line.isBranched && line.at === line.main.length) this.goToMain(first.index);
    else host.render();
  }

  override leave(): void {
    super.leave();
    if (!this.host.signal.aborted) noteWhereabouts(this.host, null);
  }

  title(): string {
    return this.host.words.say("review.title");
  }

  /** The game with the review's comments and variations, once there are any. */
  record(): string {
    const saved = this.saved();
    const game = saved?.game ?? this.line.gameAt(this.line.main.length, this.line.main);
    const notes = saved?.notes ?? null;
    return (
      (this.review.keyTurns && withReview(this.host.words, this.review, game, notes)) ||
      (notes ?? writeRecord(game))
    );
  }

  /** The entry in My games, unless it has since gone or been played another way. */
  private saved(): SavedGame | null {
    const saved = this.key ? this.host.saves.read(this.key) : null;
    return saved && this.line.main.every((turn, index) => saved.game.turns[index] === turn) ? saved : null;
  }

  private save(): void {
    const { host } = this;
    const saved = this.saved();
    const { words } = host;
    const notesOf = ({ game, notes }: SavedGame): string | null =>
      withReview(words, this.review, game, notes);
    if (!saved || !notesOf(saved)) {
      host.notices.add("review", (words) => words.say("review.unsaved"));
      return;
    }
    host.saves.annotate(saved.key, notesOf);
    this.isSaved = true;
    host.announce([host.words.say("review.saved")]);
    host.render();
  }

  private saveCommand(): Command | false {
    const label = this.host.words.say(this.isSaved ? "review.saved" : "review.save");
    const offered = !!this.key && this.review.keyTurns !== null;
    return (
      offered && { id: "save-review", icon: this.isSaved ? "done" : "pencil", label, run: () => this.save() }
    );
  }

  override menu(): Commands {
    return [...super.menu(), this.saveCommand()];
  }

  private showView(): void {
    const { words } = this.host;
    const { keyTurn } = this;
    const why: Command | false = !!keyTurn?.refutation?.line.length && {
      id: "why",
      icon: "play",
      label: words.say("review.why"),
      run: () => void this.playOut(keyTurn),
    };
    // It takes the place of "why", and so keeps the focus.
    const back = this.mainLineCommand();
    const leave = back && { ...back, id: "why", run: () => this.goToMain(this.refuted?.index) };
    this.view.show(words, this.line, [why || leave], this.saveCommand());
  }

  /** Plays a mistake and its refutation, a turn at a time, until the player does anything on the board. */
  private async playOut(fault: KeyTurn): Promise<void> {
    const { line, controller } = this;
    const { signal } = this.life;
    const turns = [fault.played.turn.text, ...(fault.refutation?.line ?? [])];
    line.branch(fault.index, turns);
    this.shown = { fault, turns: line.turns };
    controller.letGo();
    for (const turn of turns) {
      controller.play(turn);
      const { table } = controller;
      await wait(TURN_MS, signal);
      if (signal.aborted || controller.table !== table || !this.refuted) return;
    }
    this.host.announce(tellCost(this.host.words, fault));
  }

  /** Elsewhere the way back stands beside the current turn. */
  protected override chips(): Commands {
    return this.needsOpinion() ? super.chips() : [];
  }

  protected ownCommands(): Commands {
    const { host, line } = this;
    const { game, standing } = this.controller.table;
    const { keyTurns } = this.review;
    const stops = keyTurns ? [...keyTurns.map(({ index }) => index), ...this.review.proofEnds] : [];
    const here = this.refuted?.index ?? Math.min(line.at, line.fork);
    const next = stops.sort((one, other) => one - other).find((count) => count > here) ?? stops[0];
    return [
      {
        id: "key-turn",
        icon: keyTurns ? "last" : "close",
        label: host.words.say(keyTurns ? "review.next-key-turn" : "tool.cancel"),
        disabled: keyTurns !== null && stops.length === 0,
        repeats: keyTurns !== null,
        run: () => (next === undefined ? host.show() : this.goToMain(next)),
      },
      {
        id: "retry",
        icon: "retry",
        label: host.words.say("review.retry"),
        disabled: standing.outcome !== null,
        run: () => tryAgain(host, game, this.seating),
      },
    ];
  }

  override status(usual: Status): Partial<Status> {
    const { words } = this.host;
    const { refusal, arrival, standing } = this.controller.table;
    const { keyTurns, leads } = this.review;
    const shared = super.status(usual);
    const lead = leads[this.line.at];
    const { keyTurn, refuted } = this;
    if (refusal || arrival) return shared;
    if (refuted) return { ...this.tellRefutation(refuted), countdown: null, ended: false, won: false };
    if (!this.line.isOnMain) return shared;
    if (!keyTurns || !lead) return { prompt: words.say("review.working"), notes: [], countdown: null };
    if (keyTurn) {
      // A phone has room for three sentences. The steps on the way are told when they are played out.
      const cost = tellCost(words, keyTurn, 1);
      const better = tellBetter(words, keyTurn, 2 - cost.length);
      return { prompt: tellGrade(words, keyTurn), notes: [[...cost, better].join(" ")], countdown: null };
    }
    if (this.proofEnd.length > 0) return { prompt: tellLead(words, lead), notes: this.proofEnd };
    const clean = this.review.faults.length === 0 ? [words.say("review.clean")] : [];
    if (standing.outcome) return { notes: [...usual.notes, ...clean] };
    const score = lead.proved ? [] : [words.say("analysis.score", { score: writeLead(lead) })];
    return { prompt: tellLead(words, lead), notes: clean.length > 0 ? clean : score };
  }

  override marks(): Marks {
    if (!this.keyTurn || this.controller.table.arrival) return super.marks();
    const { played, better, grade } = this.keyTurn;
    if (grade === BEST) return { advice: played.turn, last: null, rows: [] };
    // Where only the shot was wrong, the warning goes on the cow that was shot.
    const fault = played.turn.to === better.turn.to ? (played.turn.shot ?? played.turn.from) : played.turn.to;
    return { advice: better.turn, threats: fault ? [fault] : [], last: null, rows: [] };
  }

  override announcement(usual: string[]): string[] {
    const { keyTurn, host } = this;
    const { refusal, arrival, chosen } = this.controller.table;
    const told = super.announcement(usual);
    if (refusal || arrival || chosen) return told;
    return [...told, ...this.proofEnd, ...(keyTurn ? [tellKeyTurn(host.words, keyTurn)] : [])];
  }

  override panel(): HTMLElement {
    this.showView();
    return super.panel();
  }

  protected override moved(): void {
    const { line, seating, key } = this;
    const game = line.gameAt(line.main.length, line.main);
    noteWhereabouts(this.host, { open: "review", game, seating, key, at: Math.min(line.at, line.fork) });
  }

  protected override needsOpinion(): boolean {
    return !this.line.isOnMain && !this.refuted;
  }

  protected override markOf(index: number): string {
    return this.review.keyTurnAt(index)?.grade.mark ?? "";
  }

  /** The key turn that was played from the position on the board. */
  private get keyTurn(): KeyTurn | undefined {
    return this.line.isOnMain && !this.refuted ? this.review.keyTurnAt(this.line.at) : undefined;
  }

  /** The mistake whose refutation has begun on the board. */
  private get refuted(): KeyTurn | undefined {
    const { shown, line } = this;
    return shown?.turns === line.turns && line.at > shown.fault.index ? shown.fault : undefined;
  }

  /** Null where both sides played on this device. */
  private get ownSide(): Side | null {
    return this.seating && this.seating.opponent !== "human" ? this.seating.side : null;
  }

  private get proofEnd(): string[] {
    const { line, review } = this;
    const end = line.isOnMain && !this.refuted && review.keyTurns && review.proofEndAt(line.at);
    return end ? [tellProofEnd(this.host.words, end)] : [];
  }

  private tellRefutation(fault: KeyTurn): Pick<Status, "prompt" | "notes"> {
    const { words } = this.host;
    const [cost, lead] = [tellCost(words, fault), this.review.leads[fault.index + 1]];
    const told = cost.length === 0 && lead ? [tellLead(words, lead)] : cost;
    return { prompt: tellAnswer(words, fault).join(" "), notes: [told.join(" ")] };
  }
}
