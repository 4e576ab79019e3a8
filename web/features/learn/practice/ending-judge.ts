import { standing } from "../../../core/rules.ts";
import type { GameData } from "../../../core/types.ts";
import { tellEndReason } from "../../../game/narration/sentences.ts";
import { type Appraisal, type Appraiser, HINT_NODES } from "../../../game/values/appraiser.ts";
import { gameAfter } from "../../../game/values/proofs.ts";
import { proofBefore, SIGNS } from "../../../game/values/value.ts";
import type { Words } from "../../../i18n/words.ts";
import type { Judge, Ruling, Try } from "../judge.ts";
import type { Drill } from "./endings.ts";

/** Enough to choose among turns that are proved to be equally good. */
const CHOOSING_NODES = 10_000;

/** Plays a won or drawn ending out against best play, and turns down each turn that lets the result slip. */
export class EndingJudge implements Judge {
  /** Whether the last turn passed without a proof, as when a server has gone. */
  private isEstimate = false;

  constructor(
    readonly start: GameData,
    private readonly drill: Drill,
    private readonly appraiser: Appraiser,
  ) {}

  goal(words: Words): string {
    const goal = words.say(`goal.proved.${this.drill}`);
    return this.isEstimate ? `${goal} (${words.say("analysis.estimate")})` : goal;
  }

  async rightTurns(game: GameData, signal: AbortSignal): Promise<readonly string[] | null> {
    const exact = await this.appraiser.exact(game, signal);
    return exact
      ? this.appraiser.soundest(game, exact)
      : ((await this.appraise(game, signal))?.line.slice(0, 1) ?? null);
  }

  async rule({ table: { game, standing: reached } }: Try, signal: AbortSignal): Promise<Ruling | null> {
    const after = await this.appraise(game, signal);
    if (!after) return null;
    this.isEstimate = !after.proof;
    const reply = after.line[0] ?? null;
    const { outcome } = reply ? standing(gameAfter(game, reply)) : reached;
    const { result } = after.proof ? proofBefore(after.proof) : { result: this.drill };
    // No exact value counts on a position that stands for the third time.
    if (this.drill === "win" && outcome && !outcome.winner)
      return { kind: "wrong", reason: (words) => tellEndReason(words, outcome), reply };
    if (SIGNS[result] < SIGNS[this.drill])
      return {
        kind: "wrong",
        reason: (words) => words.say(result === "draw" ? "practice.slipped" : "miss.proved.draw"),
        reply,
      };
    return reply ? { kind: "right", reply: Promise.resolve(reply) } : { kind: "done" };
  }

  private async appraise(game: GameData, signal: AbortSignal): Promise<Appraisal | null> {
    const nodes = (await this.appraiser.exact(game, signal)) ? CHOOSING_NODES : HINT_NODES;
    return this.appraiser.appraise(game, { nodes }, signal);
  }
}
