import type { GameData } from "../../../core/types.ts";
import { gameOfMistake, type Mistake } from "../../../game/mistakes.ts";
import { type Appraisal, type Appraiser, HINT_NODES } from "../../../game/values/appraiser.ts";
import { LOSSES, lossOf } from "../../../game/values/value.ts";
import type { Phrase, Words } from "../../../i18n/words.ts";
import type { Judge, Ruling, Try } from "../judge.ts";

/** Asks for a better turn than the one that was played. Any that is as good as the review's is right. */
export class MistakeJudge implements Judge {
  readonly start: GameData;
  private better: Promise<Appraisal | null> | undefined;

  constructor(
    private readonly mistake: Mistake,
    private readonly appraiser: Appraiser,
  ) {
    this.start = gameOfMistake(mistake);
  }

  goal(words: Words): string {
    return words.say("practice.goal", { turn: this.mistake.played });
  }

  async rightTurns(_game: GameData, signal: AbortSignal): Promise<string[]> {
    // It is searched while the learner thinks.
    this.better ??= this.appraise(this.mistake.better, signal);
    return [this.mistake.better];
  }

  async rule({ turn }: Try, signal: AbortSignal): Promise<Ruling | null> {
    if (turn.text === this.mistake.better) return { kind: "done" };
    const better = (await this.better) ?? (await this.appraise(this.mistake.better, signal));
    const tried = await this.appraise(turn.text, signal);
    if (!better || !tried) return null;
    const isRepeated = turn.text === this.mistake.played;
    if (!isRepeated && lossOf(better, tried) < LOSSES.slip) return { kind: "done" };
    const reason: Phrase = (words) => words.say(isRepeated ? "practice.same" : "practice.worse");
    return { kind: "wrong", reason, reply: tried.line[1] ?? null };
  }

  /** Each turn gets a search of the same size to itself. */
  private appraise(turn: string, signal: AbortSignal): Promise<Appraisal | null> {
    return this.appraiser.appraise(this.start, { nodes: HINT_NODES, among: [turn] }, signal);
  }
}
