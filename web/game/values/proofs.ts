import type { GameData } from "../../core/types.ts";
import { gameAt } from "../controller.ts";
import { type Proof, proofAfter, proofBefore } from "./value.ts";

/** Beyond this many, the oldest go. */
const MOST_PROOFS = 20_000;

/** The whole game, since a repetition can make the same position worth less. */
export function keyOf({ rules, start, turns }: GameData): string {
  return [JSON.stringify(rules), start, ...turns].join(" ");
}

export function gameBefore(game: GameData): GameData | null {
  return game.turns.length > 0 ? gameAt(game, game.turns.length - 1) : null;
}

/** The turn must be legal, and in standard notation. */
export function gameAfter(game: GameData, turn: string): GameData {
  return { ...game, turns: [...game.turns, turn] };
}

/** What has been proved of positions, and what follows from it for the positions next to them. */
export class Proofs {
  private readonly known = new Map<string, Proof>();

  of(game: GameData): Proof | null {
    const before = gameBefore(game);
    const earlier = before && this.known.get(keyOf(before));
    // In a lost position every turn loses, and none later than the best.
    return this.known.get(keyOf(game)) ?? (earlier?.result === "loss" ? proofAfter(earlier) : null);
  }

  ofTurn(game: GameData, turn: string): Proof | null {
    const after = this.of(gameAfter(game, turn));
    return after && proofBefore(after);
  }

  add(game: GameData, proof: Proof): void {
    const key = keyOf(game);
    const known = this.known.get(key);
    if (known && (known.winIn ?? Infinity) <= (proof.winIn ?? Infinity)) return;
    this.known.set(key, proof);
    if (this.known.size > MOST_PROOFS) this.known.delete(this.known.keys().next().value as string);
    // One winning turn makes a won position.
    const before = gameBefore(game);
    if (before && proof.result === "loss") this.add(before, proofBefore(proof));
  }

  /** Takes the proof of a line's first turn, where each later turn is the best answer to the one before. */
  addLine(game: GameData, line: readonly string[], proof: Proof): void {
    for (const turn of line) {
      game = gameAfter(game, turn);
      proof = proofAfter(proof);
      this.add(game, proof);
    }
  }
}
