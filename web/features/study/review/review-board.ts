import { writeRecord } from "../../../core/write-record.ts";
import type { SavedGame } from "../../../game/saves/saved-game.ts";
import type { Seating } from "../../../game/session-state.ts";
import type { Marks } from "../../../game/table.ts";
import type { Status } from "../../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../../ui/commands.ts";
import { hasFocus } from "../../../ui/dom.ts";
import { noteWhereabouts } from "../analysis/whereabouts.ts";
import { tellLead, writeLead } from "../board/lead.ts";
import type { Line } from "../board/line.ts";
import { tryAgain } from "../board/play-on.ts";
import { StudyBoard } from "../board/study-board.ts";
import { consultant } from "../hints/consult.ts";
import type { Host } from "../host.ts";
import { BEST } from "./grading.ts";
import { withReview } from "./notes.ts";
import styles from "./review.css";
import { type KeyTurn, Review } from "./review.ts";
import { ReviewView } from "./review-view.ts";
import { tellAccuracy, tellAnswer, tellBetter, tellGrade, tellProof } from "./telling.ts";

/** A game with its graph and key turns. A turn tried on the board gets the engine's opinion. */
export class ReviewBoard extends StudyBoard {
  private readonly review: Review = new Review(
    this.line,
    consultant(this.host.engine, this.life.signal),
    () => this.showView(),
  );
  private readonly view = new ReviewView(this.review, this.line, (count) => this.goToMain(count));
  private isSaved = false;

  constructor(
    host: Host,
    line: Line,
    private readonly seating: Seating | null,
    /** The game's entry in My games, if it has one. */
    private readonly key: string | null,
  ) {
    super(host, line);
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
    if (hasFocus(host.frame.element)) this.view.graph.focus();
    host.announce([host.words.say("review.working")]);
    await review.run();
    if (signal.aborted) return;
    if (!review.keyTurns) {
      host.notices.add("review", (words) => words.say("review.failed"));
      return host.show();
    }
    const first = review.decider(
      this.seating && this.seating.opponent !== "human" ? this.seating.side : null,
    );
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
    this.view.show(this.host.words, this.line, this.saveCommand());
  }

  protected ownCommands(): Commands {
    const { host, line } = this;
    const { game, standing } = this.controller.table;
    const { keyTurns } = this.review;
    const next = keyTurns?.find(({ index }) => index > Math.min(line.at, line.fork)) ?? keyTurns?.[0];
    return [
      {
        id: "key-turn",
        icon: keyTurns ? "last" : "close",
        label: host.words.say(keyTurns ? "review.next-key-turn" : "tool.cancel"),
        disabled: keyTurns?.length === 0,
        repeats: keyTurns !== null,
        run: () => (next ? this.goToMain(next.index) : host.show()),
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
    if (!this.line.isOnMain || refusal || arrival) return shared;
    if (!keyTurns || !lead) return { prompt: words.say("review.working"), notes: [], countdown: null };
    if (this.keyTurn)
      return {
        prompt: `${tellGrade(words, this.keyTurn)} ${tellProof(words, this.keyTurn)}`.trim(),
        notes: [tellBetter(words, this.keyTurn)],
      };
    const clean = this.review.faults.length === 0 ? [words.say("review.clean")] : [];
    if (standing.outcome) return { notes: [...usual.notes, ...clean] };
    const score = lead.winIn === null ? [words.say("analysis.score", { score: writeLead(lead) })] : [];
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
    if (!keyTurn || refusal || arrival || chosen) return told;
    return [...told, ...[tellGrade, tellBetter, tellAnswer].map((tell) => tell(host.words, keyTurn))];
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
    return !this.line.isOnMain;
  }

  protected override markOf(index: number): string {
    return this.review.keyTurnAt(index)?.grade.mark ?? "";
  }

  /** The key turn that was played from the position on the board. */
  private get keyTurn(): KeyTurn | undefined {
    return this.line.isOnMain ? this.review.keyTurnAt(this.line.at) : undefined;
  }
}
