import { enemyOf } from "../../../core/sides.ts";
import type { GameData, Side } from "../../../core/types.ts";
import { gameBefore, type Proofs } from "../../../game/values/proofs.ts";
import { SIGNS, shareOfScore, type Value } from "../../../game/values/value.ts";
import type { Words } from "../../../i18n/words.ts";

/** A smaller share is an even game. */
const EVEN = 0.15;
/** With a smaller share, an estimate does not point to a win. It is about two cows. */
const WINNING = 0.7;

/** A value from dark's side of the board. */
export interface Lead {
  /** Hundredths of a cow. If it is proved, only the sign counts, and 0 is a draw. */
  readonly score: number;
  /** Turns until the side that `score` favours wins by force, if that is known. */
  readonly winIn: number | null;
  readonly proved: boolean;
}

export function leadOf({ score, proof }: Value, toMove: Side): Lead {
  const own = proof ? SIGNS[proof.result] : score;
  return { score: toMove === "dark" ? own : 0 - own, winIn: proof?.winIn ?? null, proved: proof !== null };
}

/** From -1, when light has won, to 1. */
export function shareOf({ score, proved }: Lead): number {
  return proved ? Math.sign(score) : shareOfScore(score);
}

export function leaderOf(lead: Lead): Side | null {
  const share = shareOf(lead);
  return Math.abs(share) < EVEN ? null : share > 0 ? "dark" : "light";
}

/** "+1.2" cows for dark, "−#3" when light wins in three, or a proved result. */
export function writeLead({ score, winIn, proved }: Lead): string {
  if (proved && winIn === null) return score === 0 ? "½–½" : score > 0 ? "1–0" : "0–1";
  const size = winIn === null ? (Math.abs(score) / 100).toFixed(1) : `#${winIn || ""}`;
  return size === "0.0" ? size : `${score > 0 ? "+" : "−"}${size}`;
}

export function tellLead(words: Words, lead: Lead): string {
  const leader = leaderOf(lead);
  if (lead.proved && lead.winIn === null) return words.say(`study.proved.${leader ?? "draw"}`);
  if (!leader) return words.say("study.level");
  if (lead.winIn === null) return words.say(`study.better.${leader}`);
  return lead.winIn > 0
    ? words.say(`study.wins.${leader}`, { count: lead.winIn })
    : words.say(`end.wins.${leader}`);
}

/** What was proved before a turn, and is not after it. */
export interface ProofEnd {
  readonly turn: string;
  readonly winner: Side | null;
}

/** The proof that ended with the last turn of `game`, if the estimate in `lead` points to another result. */
export function proofEndOf(proofs: Proofs, game: GameData, lead: Lead, toMove: Side): ProofEnd | null {
  const [before, turn] = [gameBefore(game), game.turns.at(-1)];
  const proof = before && proofs.of(before);
  if (!proof || !turn || lead.proved) return null;
  const winner = leaderOf(leadOf({ score: 0, proof }, enemyOf(toMove)));
  const expected = Math.abs(shareOf(lead)) >= WINNING ? leaderOf(lead) : null;
  return expected === winner ? null : { turn, winner };
}

export function tellProofEnd(words: Words, { turn, winner }: ProofEnd): string {
  return words.say(`study.proof-ends.${winner ?? "draw"}`, { turn });
}
