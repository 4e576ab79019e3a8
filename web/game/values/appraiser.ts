import { bookTurns } from "../../core/book.ts";
import { standing } from "../../core/rules.ts";
import type { Analysis, AnalysisRequest } from "../../core/thinking.ts";
import type { GameData } from "../../core/types.ts";
import { exactTurns, type Sources } from "./exact.ts";
import { gameBefore, keyOf, Proofs } from "./proofs.ts";
import { bestFirst, bestOf, fromVerdict, type Proof, type TurnValue, type Value } from "./value.ts";

/** A hint's search. Bounded by nodes, it is the same on every device. */
export const HINT_NODES = 150_000;
/** The positions whose exact values are kept. */
const MOST_EXACT = 500;

/** A position's value, or with `among` that of the best of those turns. */
export interface Appraisal extends Value {
  /** The best turn and the play expected after it. Empty when the game is over. */
  readonly line: readonly string[];
  /** What is proved of that turn. A position may be proved won while no winning turn is known. */
  readonly turnProof: Proof | null;
  /** With `everyTurn`, the turns that were compared, best first. */
  readonly turns: readonly TurnValue[];
}

/**
 * The one way to values, for hints, the explorer, analysis, the review and practice. It joins exact values, the
 * engine's search and whatever it has proved before. Its answers are null if they are cancelled or fail.
 */
export class Appraiser {
  readonly proofs = new Proofs();
  private readonly exactByGame = new Map<string, readonly TurnValue[]>();

  constructor(
    private readonly sources: Sources,
    private readonly findExact = exactTurns,
  ) {}

  /** Every legal turn with its proof, best first, if all are known without a search. */
  async exact(game: GameData, signal: AbortSignal): Promise<readonly TurnValue[] | null> {
    const key = keyOf(game);
    const known = this.exactByGame.get(key) ?? (await this.findExact(this.sources, game, signal));
    if (!known) return null;
    if (this.exactByGame.size >= MOST_EXACT) this.exactByGame.clear();
    this.exactByGame.set(key, known);
    const turns = [...known].sort(bestFirst);
    for (const { turn, proof } of turns) if (proof) this.proofs.addLine(game, [turn], proof);
    if (turns[0]?.proof) this.proofs.add(game, turns[0].proof);
    return turns.length > 0 ? turns : null;
  }

  /** Like `exact`, or else the opening book's estimates. */
  async lookUp(game: GameData, signal: AbortSignal): Promise<readonly TurnValue[] | null> {
    const exact = await this.exact(game, signal);
    const page = exact ? null : await bookTurns(game);
    return exact ?? page?.turns.map(({ turn, score }) => ({ turn, score, proof: null })) ?? null;
  }

  /** The best of exact `turns`. Where a win has no known length, only those that bring it nearer. */
  async soundest(game: GameData, turns: readonly TurnValue[]): Promise<readonly string[]> {
    const best = bestOf(turns);
    const isUnmeasured = turns.some(({ proof }) => proof?.result === "win" && proof.winIn === null);
    const perfect = isUnmeasured ? (await this.sources.tables.probe(game, "perfect"))?.perfect : null;
    const nearer = best.filter((turn) => perfect?.includes(turn));
    return nearer.length > 0 ? nearer : best;
  }

  /** The engine chooses, but never a turn that is proved worse than another. */
  async appraise(game: GameData, request: AnalysisRequest, signal: AbortSignal): Promise<Appraisal | null> {
    const isExact = (await this.exact(game, signal)) !== null;
    if (!isExact) await this.lookBack(game, signal);
    const turns = (request.among ?? standing(game).legal.map(({ text }) => text)).map((turn) => ({
      turn,
      score: 0,
      proof: this.proofs.ofTurn(game, turn),
    }));
    const open = turns.filter(({ proof }) => proof?.result !== "loss").map(({ turn }) => turn);
    const possible = open.length > 0 ? open : turns.map(({ turn }) => turn);
    const among = !isExact ? possible : request.everyTurn ? bestOf(turns) : await this.soundest(game, turns);
    const search = (among: readonly string[]): Promise<Analysis | null> =>
      this.sources.engine.run("analyse", game, { ...request, among }, signal).catch(() => null);

    const analysis = await search(among);
    if (!analysis) return null;
    this.learn(game, analysis);
    const { proof } = fromVerdict(analysis, analysis.proved);
    // A loss may come later by a turn that was left out.
    const isWhole = among.length === turns.length;
    if (proof && !request.among) this.proofs.add(game, isWhole ? proof : { ...proof, winIn: null });

    const winners = turns.filter(({ proof }) => proof?.result === "win");
    const missesWin =
      winners.length > 0 && this.proofs.ofTurn(game, analysis.line[0] ?? "")?.result !== "win";
    const best = missesWin ? await search(bestOf(winners)) : analysis;
    if (!best) return null;
    const proved = request.everyTurn ? turns.filter(({ proof }) => proof) : [];
    const scores = new Map(
      [...proved, ...analysis.turns, ...best.turns].map(({ turn, score }) => [turn, score]),
    );
    const compared = [...scores].map(([turn, score]) => ({
      turn,
      score,
      proof: this.proofs.ofTurn(game, turn),
    }));
    const ofBest = best.line[0] ? this.proofs.ofTurn(game, best.line[0]) : null;
    // Unless the loss was measured here, another turn may hold out longer.
    const isUnmeasured = ofBest?.result === "loss" && !isExact && (best.winIn === null || !isWhole);
    return {
      score: best.score,
      proof: request.among ? ofBest : this.proofs.of(game),
      turnProof: isUnmeasured ? { result: "loss", winIn: null } : ofBest,
      line: best.line,
      turns: compared.sort(bestFirst),
    };
  }

  /** Exact values prove the positions after them, and where all of them lose, one more turn. */
  private async lookBack(game: GameData, signal: AbortSignal): Promise<void> {
    const before = gameBefore(game);
    const earlier = before && !(await this.exact(before, signal)) && gameBefore(before);
    if (earlier) await this.exact(earlier, signal);
  }

  private learn(game: GameData, analysis: Analysis): void {
    const { proof } = fromVerdict(analysis, analysis.proved);
    // The line of a draw is only one of many, and the search does not prove its later turns.
    if (proof)
      this.proofs.addLine(game, analysis.line.slice(0, proof.result === "draw" ? 1 : undefined), proof);
    for (const scored of analysis.turns) {
      const { proof } = fromVerdict(scored);
      if (proof) this.proofs.addLine(game, [scored.turn], proof);
    }
  }
}

const shared = new WeakMap<Sources["engine"], Appraiser>();

/** The appraiser of one element, which keeps its proofs from a hint to the analysis board. */
export function appraiserOf(sources: Sources): Appraiser {
  const appraiser = shared.get(sources.engine) ?? new Appraiser(sources);
  shared.set(sources.engine, appraiser);
  return appraiser;
}
