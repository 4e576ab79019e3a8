import { standing } from "../../../core/rules.ts";
import { SIDES } from "../../../core/sides.ts";
import { threats } from "../../../core/threats.ts";
import type { GameData, Side } from "../../../core/types.ts";
import { type Appraisal, type Appraiser, HINT_NODES } from "../../../game/values/appraiser.ts";
import {
  LOSSES,
  lossOf,
  type Result,
  type Value,
  valueBefore,
  visibleShare,
} from "../../../game/values/value.ts";
import { type Lead, leaderOf, leadOf, type ProofEnd, proofEndOf } from "../board/lead.ts";
import type { Line } from "../board/line.ts";
import { type Advice, adviceFrom, adviceOf } from "../hints/advice.ts";
import { accuracyOf, BEST, faultOf, type Grade } from "./grading.ts";
import { type Refutation, refute } from "./refutation.ts";

/** The first look at every position shares this many nodes, within limits for each position. */
const SURVEY_NODES = { all: 700_000, least: 3000, most: 20_000 };
/** Then each side's worst turns get a hint's search, at the positions before and after. */
const MOST_FAULTS_A_SIDE = 3;
/** So do its most promising turns, until one proves sound. */
const TRIES_FOR_BEST = 3;
/** The other turns are only glanced at, to see how much a good one stood out. */
const GLANCE_NODES = 2000;
/** Each search along the line that punishes a mistake. */
const REFUTATION_NODES = 15_000;
/** Anyone sees a shot or a block, so it must stand out this many times as much. */
const OBVIOUS = 4;
/** How much of the progress bar each part fills. */
const SHARES = { survey: 0.3, faults: 0.45, refutations: 0.1, best: 0.15 };

/** A mistake, or a side's best turn. `index` turns came before it. */
export interface KeyTurn {
  readonly index: number;
  readonly side: Side;
  readonly grade: Grade;
  readonly played: Advice;
  /** What the hint gives here. For a best turn, it is the turn that was played. */
  readonly better: Advice;
  /** The play expected from `better` on. */
  readonly betterLine: readonly string[];
  /** Null for a best turn. */
  readonly refutation: Refutation | null;
  /** What a mistake is proved to lead to, if that is worse than what its player had. */
  readonly proved: Result | null;
}

class Cancelled extends Error {}

/**
 * Finds who stood better after each turn of a line's game, and the turns that decided it. Every search is
 * bounded by nodes, so with a new appraiser and no tables a game gets the same review on every device.
 */
export class Review {
  /** One for each position, the first included; missing until it has been looked at. */
  readonly leads: (Lead | undefined)[];
  /** In the order of play; null until the review has ended. */
  keyTurns: KeyTurn[] | null = null;
  /** In percent. Missing until the review has ended, and null for a side that never had a choice. */
  readonly accuracy: Partial<Record<Side, number | null>> = {};
  /** From 0 to 1. */
  progress = 0;
  private readonly findings: Appraisal[] = [];
  /** The positions that have had a hint's search. */
  private readonly studied = new Set<number>();
  private graded: number[] | undefined;

  constructor(
    private readonly line: Line,
    private readonly appraiser: Appraiser,
    private readonly signal: AbortSignal,
    private readonly progressed: () => void = () => {},
  ) {
    this.leads = Array.from({ length: line.main.length + 1 });
  }

  /** With `faultsOnly` it looks for no refutations or best turns, and ends sooner. */
  async run(faultsOnly = false): Promise<void> {
    try {
      await this.survey();
      await this.studyFaults();
      const found = SIDES.flatMap((side) => this.faultsOf(side));
      const faults = faultsOnly ? found : await this.refuted(found);
      const best: KeyTurn[] = [];
      for (const side of faultsOnly ? [] : SIDES) best.push(...(await this.bestOf(side)));
      for (const side of SIDES) this.accuracy[side] = this.accuracyOf(side);
      this.progress = 1;
      this.keyTurns = [...faults, ...best].sort((one, other) => one.index - other.index);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  get faults(): KeyTurn[] {
    return (this.keyTurns ?? []).filter(({ grade }) => grade !== BEST);
  }

  /** The worst turn of the player's own side, or else of the side that came off worse, or else of either. */
  decider(own: Side | null): KeyTurn | undefined {
    const last = this.leads.at(-1);
    const worst = this.faults.sort((a, b) => this.lossOf(b.index) - this.lossOf(a.index));
    const losers = worst.find(({ side }) => last && side !== leaderOf(last));
    return worst.find(({ side }) => side === own) ?? losers ?? worst[0];
  }

  keyTurnAt(index: number): KeyTurn | undefined {
    return this.keyTurns?.find((turn) => turn.index === index);
  }

  /** The proof that ends after `count` turns, where the estimate disagrees with it. */
  proofEndAt(count: number): ProofEnd | null {
    const lead = this.leads[count];
    return lead ? proofEndOf(this.appraiser.proofs, this.gameAt(count), lead, this.line.sideOf(count)) : null;
  }

  /** The positions where a proof from the book ends so. No search could say which turn lets such a result go. */
  get proofEnds(): number[] {
    const followsBook = (count: number): boolean => {
      const before = this.leads[count - 1];
      return before?.proved === true && before.winIn === null;
    };
    return [...this.leads.keys()].filter((count) => followsBook(count) && this.proofEndAt(count));
  }

  gameAt(count: number): GameData {
    return this.line.gameAt(count, this.line.main);
  }

  private async ask(game: GameData, nodes: number, among?: readonly string[]): Promise<Appraisal> {
    const finding = await this.appraiser.appraise(game, { nodes, among }, this.signal);
    if (!finding) throw new Cancelled();
    return finding;
  }

  private async look(count: number, nodes: number): Promise<void> {
    this.findings[count] = await this.ask(this.gameAt(count), nodes);
    // A proof reaches the positions on either side.
    for (const near of [count - 1, count, count + 1]) {
      const finding = this.findings[near];
      if (!finding) continue;
      const value = { ...finding, proof: this.appraiser.proofs.of(this.gameAt(near)) };
      this.findings[near] = value;
      this.leads[near] = leadOf(value, this.line.sideOf(near));
    }
  }

  private async study(count: number): Promise<void> {
    if (!this.studied.has(count)) await this.look(count, HINT_NODES);
    this.studied.add(count);
  }

  private advance(share: number): void {
    this.progress += share;
    this.progressed();
  }

  private async survey(): Promise<void> {
    const { all, least, most } = SURVEY_NODES;
    const { length } = this.leads;
    for (let count = 0; count < length; count++) {
      await this.look(count, Math.min(most, Math.max(least, Math.floor(all / length))));
      this.advance(SHARES.survey / length);
    }
  }

  private isStudied(index: number): boolean {
    return this.studied.has(index) && this.studied.has(index + 1);
  }

  private async studyFaults(): Promise<void> {
    const sides = Array.from({ length: MOST_FAULTS_A_SIDE }, () => SIDES).flat();
    for (const side of sides) {
      const index = this.worstTurns(side).find((index) => !this.isStudied(index));
      for (const count of index === undefined ? [] : [index, index + 1]) await this.study(count);
      this.advance(SHARES.faults / sides.length);
    }
  }

  /** What the position before a turn was worth to its player, and what the turn was. */
  private valuesOf(index: number): [best: Appraisal, played: Value] {
    return [this.findings[index] as Appraisal, valueBefore(this.findings[index + 1] as Appraisal)];
  }

  /** What a turn gave away. The engine's own choice gives away nothing, whatever came to light after it. */
  private lossOf(index: number): number {
    const [best, played] = this.valuesOf(index);
    return best.line[0] === this.line.main[index] ? 0 : lossOf(best, played);
  }

  /** Whether every position has its exact value, so that the faults are just the turns that changed the result. */
  private get isSolved(): boolean {
    return this.findings.every(({ proof }) => proof);
  }

  /** The side's turns that were a choice. No search could show a learner what is wrong with a first cow. */
  private gradedTurns(side: Side): number[] {
    const first = this.gameAt(0).start || this.isSolved ? 0 : 2;
    // A single legal turn is always the engine's choice, so it can only flatter.
    const hadChoice = (index: number): boolean => standing(this.gameAt(index)).legal.length > 1;
    this.graded ??= [...this.line.main.keys()].slice(first).filter(hadChoice);
    return this.graded.filter((index) => this.line.sideOf(index) === side);
  }

  private worstTurns(side: Side): number[] {
    return this.gradedTurns(side)
      .filter((index) => faultOf(this.lossOf(index)))
      .sort((one, other) => this.lossOf(other) - this.lossOf(one));
  }

  private accuracyOf(side: Side): number | null {
    return accuracyOf(
      this.gradedTurns(side).map((index) => {
        const [best, played] = this.valuesOf(index);
        return { loss: this.lossOf(index), before: visibleShare(best), after: visibleShare(played) };
      }),
    );
  }

  /** A side's worst turn, and any real mistakes that cost at least half as much. */
  private gravestTurns(side: Side): number[] {
    const worst = this.worstTurns(side).filter((index) => this.isStudied(index));
    const least = Math.max(LOSSES.mistake, ...worst.map((index) => this.lossOf(index) / 2));
    return worst
      .filter((index, nth) => nth === 0 || this.lossOf(index) >= least)
      .slice(0, MOST_FAULTS_A_SIDE);
  }

  private faultsOf(side: Side): KeyTurn[] {
    return (this.isSolved ? this.worstTurns(side) : this.gravestTurns(side)).flatMap((index) => {
      const [best, { proof }] = this.valuesOf(index);
      const grade = faultOf(this.lossOf(index));
      const played = adviceOf(this.gameAt(index), this.line.main[index], null);
      const better = adviceFrom(this.gameAt(index), best);
      if (!grade || !played || !better) return [];
      const isWorse = proof?.result === "loss" || (proof?.result === "draw" && best.proof?.result === "win");
      const proved = isWorse ? proof.result : null;
      return [{ index, side, grade, played, better, betterLine: best.line, refutation: null, proved }];
    });
  }

  /** A refutation follows the game, which the player knows, for as long as its turns give nothing away. */
  private async continuation(game: GameData): Promise<Appraisal> {
    const { length } = game.turns;
    const isInGame = game.turns.every((turn, index) => turn === this.line.main[index]);
    const [finding, played] = [this.findings[length], this.line.main[length]];
    if (!isInGame || !finding) return this.ask(game, REFUTATION_NODES);
    return played && !faultOf(this.lossOf(length)) ? { ...finding, line: [played] } : finding;
  }

  private async refuted(faults: readonly KeyTurn[]): Promise<KeyTurn[]> {
    const refuted: KeyTurn[] = [];
    for (const fault of faults) {
      const { index, played } = fault;
      const refutation = await refute(this.gameAt(index), played.turn.text, (game) =>
        this.continuation(game),
      );
      refuted.push({ ...fault, refutation });
      this.advance(SHARES.refutations / faults.length);
    }
    return refuted;
  }

  /** How far the engine's choice, if it was played, stood above every other turn. */
  private async meritOf(index: number): Promise<number> {
    const [game, played] = [this.gameAt(index), this.line.main[index]];
    const { legal } = standing(game);
    const others = legal.map(({ text }) => text).filter((text) => text !== played);
    const second = await this.ask(game, GLANCE_NODES, others);
    const turn = legal.find(({ text }) => text === played);
    const isObvious = turn && (turn.shot !== null || threats(game).includes(turn.to));
    return (visibleShare(this.valuesOf(index)[0]) - visibleShare(second)) / (isObvious ? OBVIOUS : 1);
  }

  /** Of the turns that the hint would have given too, the one that mattered most. */
  private async bestOf(side: Side): Promise<KeyTurn[]> {
    const isHint = (index: number): boolean => this.findings[index]?.line[0] === this.line.main[index];
    const ranked: { index: number; merit: number }[] = [];
    for (const index of this.gradedTurns(side).filter(isHint))
      ranked.push({ index, merit: await this.meritOf(index) });
    ranked.sort((one, other) => other.merit - one.merit);
    this.advance(SHARES.best / SIDES.length);
    for (const { index } of ranked.slice(0, TRIES_FOR_BEST)) {
      const finding = this.studied.has(index)
        ? (this.findings[index] as Appraisal)
        : await this.ask(this.gameAt(index), HINT_NODES);
      const played = finding.line[0] === this.line.main[index] && adviceFrom(this.gameAt(index), finding);
      if (played)
        return [
          {
            index,
            side,
            grade: BEST,
            played,
            better: played,
            betterLine: finding.line,
            refutation: null,
            proved: null,
          },
        ];
    }
    return [];
  }
}
