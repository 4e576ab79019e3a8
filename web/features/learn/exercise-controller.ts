import type { Proof } from "../../content/lessons.ts";
import type { Aim } from "../../core/puzzles.ts";
import { standing } from "../../core/rules.ts";
import type { GameData, Junction, PlayedTurn, Side, Turn } from "../../core/types.ts";
import type { Engine } from "../../core/worker/engine.ts";
import { Controller } from "../../game/controller.ts";
import { instruct } from "../../game/narration/sentences.ts";
import type { Opponent } from "../../game/opponent.ts";
import { against } from "../../game/player.ts";
import type { Phrase } from "../../i18n/words.ts";
import { wait } from "../../platform/wait.ts";
import { whyWrong } from "./why-wrong.ts";

/** A position and what to do in it. With no aim and no proof, any turn will do. */
export interface Challenge {
  readonly game: GameData;
  readonly aim: Aim | null;
  readonly proof?: Proof | undefined;
}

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

/** One go at a challenge. The prover judges each turn and answers it; a wrong one is refuted, then taken back. */
export class ExerciseController extends Controller {
  readonly side: Side;
  /** Only while it is "open" does the board take turns. */
  phase: "open" | "judging" | "wrong" | "done" = "open";
  /** Why the last try failed, until a right one is made. */
  reason: Phrase | null = null;
  mistakes = 0;
  solutionShown = false;
  /** The position that the learner has to find a turn in, and what is left of the aim. */
  private question: Challenge;
  private right: Promise<Turn[]> = Promise.resolve([]);
  private readonly life = new AbortController();

  constructor(
    readonly challenge: Challenge,
    private readonly engine: Pick<Engine, "run">,
    private readonly tell: (news: News) => void,
  ) {
    const side = standing(challenge.game).toMove;
    const enemy = new ScriptedEnemy();
    super(challenge.game, against(enemy, side));
    this.side = side;
    this.question = challenge;
    this.ask(challenge.aim);
    this.listen((event) => {
      if (event.kind !== "played") return;
      if (event.turn.side === side) enemy.answer = this.judge(event.turn);
      else if (this.phase === "wrong") void this.takeBackLater();
      else this.ask(this.aimAfterTurn());
    });
  }

  get aim(): Aim | null {
    return this.question.aim;
  }

  /** Whether the learner has yet to make a right turn. */
  get isAtStart(): boolean {
    return this.question.game === this.challenge.game;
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

  /** A turn that meets the aim, or null unless the learner is to move. */
  async advice(): Promise<Turn | null> {
    this.takeBack();
    const { question } = this;
    const right = await this.right;
    // With a shot waiting after a right step, the advice is for that shot.
    const step = this.table.arrival?.step;
    const turn = right.find(({ from, to }) => from === step?.from && to === step.to) ?? right[0];
    return this.phase === "open" && question === this.question ? (turn ?? null) : null;
  }

  /** Plays the rest of the challenge, pointing out each turn before it is made. */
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

  private ask(aim: Aim | null): void {
    const { game, standing } = this.table;
    this.question = { game, aim };
    this.phase = "open";
    // The proof runs while the learner thinks.
    const proved = aim
      ? this.engine.run("rightTurns", game, aim, this.life.signal)
      : Promise.resolve(this.challenge.proof?.keep ?? standing.legal.map(({ text }) => text));
    this.right = proved.then((right) => standing.legal.filter(({ text }) => right?.includes(text)));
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

  private aimAfterTurn(): Aim | null {
    return this.aim && { ...this.aim, turns: this.aim.turns - 1 };
  }

  /** Gives the computer's answer to the learner's turn, if there is to be one. */
  private async judge(turn: PlayedTurn): Promise<string | null> {
    const { signal } = this.life;
    const { game, standing } = this.table;
    const left = this.aimAfterTurn();
    this.phase = "judging";
    this.reason = null;
    const right = await this.right;
    if (signal.aborted) return null;
    const isRight = right.some(({ text }) => text === turn.text);
    const { proof } = this.challenge;
    if (proof && !isRight) return this.turnDown((words) => words.say(`miss.proved.${proof.value}`), null);
    const shotMet = left?.goal === "shoot" && turn.shot !== null;
    if (!left || (isRight && (left.turns === 0 || shotMet || standing.outcome))) {
      this.phase = "done";
      this.tell("done");
      return null;
    }
    if (isRight) this.tell("right");
    const plainMiss = standing.outcome || (left.goal === "shoot" && left.turns === 0);
    const reply = plainMiss ? null : await this.engine.run("bestDefence", game, left, signal);
    if (isRight || signal.aborted) return reply;
    return this.turnDown(whyWrong({ table: this.table, turn, right, left, reply }), reply);
  }

  /** Gives back `reply`, the refutation to be played before the turn is taken back. */
  private turnDown(reason: Phrase, reply: string | null): string | null {
    this.phase = "wrong";
    this.mistakes++;
    this.reason = reason;
    this.tell("wrong");
    if (!reply) void this.takeBackLater();
    return reply;
  }

  private async takeBackLater(): Promise<void> {
    const { game } = this.table;
    await wait(LOOK_MS, this.life.signal);
    if (!this.life.signal.aborted && this.table.game === game) this.takeBack();
  }

  private takeBack(): void {
    if (this.phase !== "wrong") return;
    this.phase = "open";
    this.load(this.question.game);
    if (this.solutionShown) void this.showTurn();
  }
}
