import type { Side } from "../../../core/types.ts";
import { type Mistake, mistakeIn } from "../../../game/mistakes.ts";
import { LOSSES } from "../../../game/values/value.ts";
import type { Review } from "./review.ts";

/** The mistakes of `side`, or of both sides, that have a clearly better turn. A slip has none. */
export function mistakesToPractise(review: Review, side: Side | null): Mistake[] {
  return review.faults
    .filter(
      (fault) =>
        (side ?? fault.side) === fault.side && "loss" in fault.grade && fault.grade.loss >= LOSSES.mistake,
    )
    .map(({ index, played, better }) => mistakeIn(review.gameAt(index), played.turn.text, better.turn.text));
}
