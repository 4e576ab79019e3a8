import type { GameData, PlayedTurn, Turn } from "../../core/types.ts";
import type { Table } from "../../game/table.ts";
import type { Phrase, Words } from "../../i18n/words.ts";

/** A turn that the learner has tried. */
export interface Try {
  readonly turn: PlayedTurn;
  /** The table after it. */
  readonly table: Table;
  /** What `rightTurns` gave. */
  readonly right: readonly Turn[];
}

export type Ruling =
  | { readonly kind: "done" }
  | { readonly kind: "right"; readonly reply: Promise<string | null> }
  /** Its reply is the refutation, which is played before the turn is taken back. */
  | { readonly kind: "wrong"; readonly reason: Phrase; readonly reply: string | null };

/** Sets the task of an exercise, rules on each try and answers it. */
export interface Judge {
  readonly start: GameData;
  /** What the learner is to do in `game`. */
  goal(words: Words, game: GameData): string;
  /** The turns that a hint may give. */
  rightTurns(game: GameData, signal: AbortSignal): Promise<readonly string[] | null>;
  /** Null if no ruling could be had. */
  rule(tried: Try, signal: AbortSignal): Promise<Ruling | null>;
}
