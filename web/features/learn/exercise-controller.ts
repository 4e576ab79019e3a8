import { standing } from "../../core/rules.ts";
import type { GameData, Junction, PlayedTurn, Side, Turn } from "../../core/types.ts";
import { Controller } from "../../game/controller.ts";
import { instruct } from "../../game/narration/sentences.ts";
import type { Opponent } from "../../game/opponent.ts";
import { against } from "../../game/player.ts";
import type { Phrase, Words } from "../../i18n/words.ts";
import { wait } from "../../platform/wait.ts";
import type { Judge } from "./judge.ts";

export type News = "right" | "wrong" | "done";

/** How long a wrong try, and each turn of a solution, stays in view. */
const LOOK_MS = 1500;

/** A lesson's opponent, which plays the answer that it is given. */
class ScriptedEnemy implements Opponent {
  readonly kind = "computer";
  answer: Promise<string | null> = Promise.resolve(null);

  nextTurn(): Promise<string | null> {
    return this.answer;
  }
}

/** One go at an exercise. The judge rules on each turn and answers it; a wrong one is refuted, then taken back. */
export class ExerciseController extends Controller {
  readonly side: Side;
  /** Only while it is "open" does the board take turns. */
  phase: "open" | "judging" | "wrong" | "done" = "open";
  /** Why the last try failed, until a right one is made. */
  reason: Phrase | null = null;
  mistakes = 0;
  solutionShown = false;
  /** The position that the learner has to find a turn in. */
  private question: GameData;
  private right: Promise<Turn[]> = Promise.resolve([]);
  private readonly life = new AbortController();

  constructor(
    readonly judge: Judge,
    private readonly tell: (news: News) => void,
  ) {
    const side = standing(judge.start).toMove;
    const enemy = new ScriptedEnemy();
    super(judge.start, against(enemy, side));
    this.side = side;
    this.question = judge.start;
    this.ask(judge.start);
    this.listen((event) => {
      if (event.kind !== "played") return;
      if (event.turn.side === side) enemy.answer = this.answer(event.turn);
      else if (this.phase === "wrong") void this.takeBackLater();
      else if (this.table.standing.outcome) this.finish();
      else this.ask(this.table.game);
    });
  }

  /** Whether the learner has yet to make a right turn. */
  get isAtStart(): boolean {
    return this.question === this.judge.start;
  }

  goal(words: Words): string {
    return this.judge.goal(words, this.question);
  }

  override press(at: Junction): void {
    if (this.phase === "open") super.press(at);
    else this.takeBack();
  }

  override choose(at: Junction): void {
    if (this.phase === "open") super.choose(at);
  }

  override type(text: string): boolean {
    this.takeBack();
    return this.phase === "open" && super.type(text);
  }

  /** A right turn, or null unless the learner is to move. */
  async advice(): Promise<Turn | null> {
    this.takeBack();
    const { question } = this;
    const right = await this.right;
    // With a shot waiting after a right step, the advice is for that shot.
    const step = this.table.arrival?.step;
    const turn = right.find(({ from, to }) => from === step?.from && to === step.to) ?? right[0];
    return this.phase === "open" && question === this.question ? (turn ?? null) : null;
  }

  /** Plays the rest of the exercise, pointing out each turn before it is made. */
  showSolution(): void {
    if (this.solutionShown || this.phase === "done") return;
    this.solutionShown = true;
    void this.showTurn();
  }

  pointOut(turn: Turn): void {
    this.letGo();
    const phrase: Phrase = (words) => instruct(words, turn).join(" ");
    this.remark({ phrase, marks: { advice: turn } });
  }

  close(): void {
    this.life.abort();
  }

  private ask(game: GameData): void {
    const { legal } = this.table.standing;
    this.question = game;
    this.phase = "open";
    // The judge works while the learner thinks.
    const found = this.judge.rightTurns(game, this.life.signal);
    this.right = found.then((right) => legal.filter(({ text }) => right?.includes(text)));
    if (this.solutionShown) void this.showTurn();
  }

  private async showTurn(): Promise<void> {
    const turn = await this.advice();
    if (!turn) return;
    const { game } = this.table;
    this.pointOut(turn);
    await wait(LOOK_MS, this.life.signal);
    if (!this.life.signal.aborted && this.table.game === game) this.play(turn.text);
  }

  /** Gives the computer's answer to the learner's turn, if there is to be one. */
  private async answer(turn: PlayedTurn): Promise<string | null> {
    const { signal } = this.life;
    const { table } = this;
    this.phase = "judging";
    this.reason = null;
    const right = await this.right;
    const ruling = signal.aborted ? null : await this.judge.rule({ turn, table, right }, signal);
    if (signal.aborted) return null;
    if (ruling?.kind === "done") {
      this.finish();
      return null;
    }
    if (ruling?.kind === "right") {
      this.tell("right");
      return ruling.reply;
    }
    // With no ruling, the turn is only taken back.
    this.phase = "wrong";
    if (ruling) {
      this.mistakes++;
      this.reason = ruling.reason;
      this.tell("wrong");
    }
    if (!ruling?.reply) void this.takeBackLater();
    return ruling?.reply ?? null;
  }

  private finish(): void {
    this.phase = "done";
    this.tell("done");
  }

  private async takeBackLater(): Promise<void> {
    const { game } = this.table;
    await wait(LOOK_MS, this.life.signal);
    if (!this.life.signal.aborted && this.table.game === game) this.takeBack();
  }

  private takeBack(): void {
    if (this.phase !== "wrong") return;
    this.phase = "open";
    this.load(this.question);
    if (this.solutionShown) void this.showTurn();
  }
}
