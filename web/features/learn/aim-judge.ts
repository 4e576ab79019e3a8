import type { Proof } from "../../content/lessons.ts";
import type { Aim } from "../../core/puzzles.ts";
import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import type { Engine } from "../../core/worker/engine.ts";
import type { Words } from "../../i18n/words.ts";
import type { Judge, Ruling, Try } from "./judge.ts";
import { whyWrong } from "./why-wrong.ts";

/** A position and what to do in it. With no aim and no proof, any turn will do. */
export interface Challenge {
  readonly game: GameData;
  readonly aim: Aim | null;
  readonly proof?: Proof | undefined;
}

/** The judge of lessons and puzzles, in which the prover decides. */
export class AimJudge implements Judge {
  readonly start: GameData;

  constructor(
    private readonly challenge: Challenge,
    private readonly engine: Pick<Engine, "run">,
  ) {
    this.start = challenge.game;
  }

  goal(words: Words, game: GameData): string {
    const [{ proof }, aim] = [this.challenge, this.aimIn(game)];
    if (proof) return words.say(`goal.proved.${proof.value}`);
    if (!aim) return words.say("goal.place");
    const { goal, turns } = aim;
    return turns > 1 ? words.say(`goal.${goal}.later`, { turns }) : words.say(`goal.${goal}.now`);
  }

  async rightTurns(game: GameData, signal: AbortSignal): Promise<readonly string[] | null> {
    const aim = this.aimIn(game);
    if (aim) return this.engine.run("rightTurns", game, aim, signal);
    return this.challenge.proof?.keep ?? standing(game).legal.map(({ text }) => text);
  }

  async rule({ turn, table, right }: Try, signal: AbortSignal): Promise<Ruling> {
    const { game, standing } = table;
    const [{ proof }, left] = [this.challenge, this.aimIn(game)];
    const isRight = right.some(({ text }) => text === turn.text);
    if (proof && !isRight)
      return { kind: "wrong", reason: (words) => words.say(`miss.proved.${proof.value}`), reply: null };
    const shotMet = left?.goal === "shoot" && turn.shot !== null;
    if (!left || (isRight && (left.turns === 0 || shotMet || standing.outcome))) return { kind: "done" };
    const defend = (): Promise<string | null> => this.engine.run("bestDefence", game, left, signal);
    if (isRight) return { kind: "right", reply: defend() };
    const isPlainMiss = standing.outcome || (left.goal === "shoot" && left.turns === 0);
    const reply = isPlainMiss ? null : await defend();
    return { kind: "wrong", reason: whyWrong({ table, turn, right, left, reply }), reply };
  }

  /** What is left of the aim after the learner's turns in `game`. */
  private aimIn(game: GameData): Aim | null {
    const { aim } = this.challenge;
    const played = Math.ceil((game.turns.length - this.start.turns.length) / 2);
    return aim && { ...aim, turns: aim.turns - played };
  }
}
