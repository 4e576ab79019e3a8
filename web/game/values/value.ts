// What a position is worth to the side to move, or a turn to the side that plays it.

import type { Verdict } from "../../core/thinking.ts";

/** The result of perfect play. */
export type Result = "win" | "draw" | "loss";

export interface Proof {
  readonly result: Result;
  /** The winner needs no more turns of its own than this. Null in a draw, or if only the result is known. */
  readonly winIn: number | null;
}

export interface Value {
  /** The estimate, in hundredths of a cow. It may disagree with the proof. */
  readonly score: number;
  readonly proof: Proof | null;
}

export interface TurnValue extends Value {
  readonly turn: string;
}

/** The lead, in hundredths of a cow, that is about three quarters of the way to a won game. */
const LARGE_LEAD = 200;
/** An estimate never counts as much as a forced win. */
const MOST_UNPROVEN = 0.92;
/** More turns than any win takes. */
const UNKNOWN_LENGTH = 10_000;

export const SIGNS: Readonly<Record<Result, number>> = { win: 1, draw: 0, loss: -1 };
const OPPOSITES: Readonly<Record<Result, Result>> = { win: "loss", draw: "draw", loss: "win" };

/** The engine's verdict as a value. `isExact` says that a score which is no forced result is a draw. */
export function fromVerdict({ score, winIn }: Verdict, isExact = false): Value {
  if (winIn === null) return { score, proof: isExact ? { result: "draw", winIn } : null };
  return { score, proof: { result: score > 0 ? "win" : "loss", winIn: Math.abs(winIn) } };
}

/** A turn's proof, as that of the position which it leads to. */
export function proofAfter({ result, winIn }: Proof): Proof {
  return { result: OPPOSITES[result], winIn: winIn !== null && result === "win" ? winIn - 1 : winIn };
}

/** A position's proof, as that of the turn which led to it. */
export function proofBefore({ result, winIn }: Proof): Proof {
  return { result: OPPOSITES[result], winIn: winIn !== null && result === "loss" ? winIn + 1 : winIn };
}

/** A position's value, as that of the turn which led to it. */
export function valueBefore({ score, proof }: Value): Value {
  return { score: -score, proof: proof && proofBefore(proof) };
}

/** Orders proofs: a quick win is the highest, and a quick loss the lowest. No proof ranks as a draw. */
export function rankOf(proof: Proof | null): number {
  return proof ? SIGNS[proof.result] * (2 * UNKNOWN_LENGTH - (proof.winIn ?? UNKNOWN_LENGTH)) : 0;
}

export function bestFirst(one: Value, other: Value): number {
  return rankOf(other.proof) - rankOf(one.proof) || other.score - one.score;
}

/** The turns that are proved to be as good as any. */
export function bestOf(turns: readonly TurnValue[]): string[] {
  const highest = Math.max(...turns.map(({ proof }) => rankOf(proof)));
  return turns.filter(({ proof }) => rankOf(proof) === highest).map(({ turn }) => turn);
}

/** From −1, a lost game, to 1. A cow matters most when the game is close. */
export function shareOfScore(score: number): number {
  return MOST_UNPROVEN * Math.tanh(score / LARGE_LEAD);
}

/** The share that can be seen on the board. A proof with no way to its win counts for nothing here. */
export function visibleShare({ score, proof }: Value): number {
  return proof && proof.winIn !== null ? SIGNS[proof.result] : shareOfScore(score);
}

/** The least share that a slip, a mistake and a blunder give away. */
export const LOSSES = { slip: 0.1, mistake: 0.2, blunder: 0.45 } as const;

/** What a turn gives away against the best. One that is proved to change the result is at least a mistake. */
export function lossOf(best: Value, played: Value): number {
  const seen = Math.max(0, visibleShare(best) - visibleShare(played));
  if (!best.proof || !played.proof) return seen;
  return SIGNS[played.proof.result] >= SIGNS[best.proof.result] ? 0 : Math.max(seen, LOSSES.mistake);
}
