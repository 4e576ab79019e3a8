import { readRecord } from "../../../core/records.ts";
import { type Edit, editTree, type GameTree, nodeAt, treeOf } from "../../../core/tree.ts";
import type { GameData } from "../../../core/types.ts";
import type { Words } from "../../../i18n/words.ts";
import { tellProofEnd } from "../board/lead.ts";
import { BEST } from "./grading.ts";
import type { Review } from "./review.ts";
import { tellAccuracy, tellKeyTurn } from "./telling.ts";

/** The end of a longer line rests on too little search. */
const MOST_VARIATION_TURNS = 5;

/** Adds to what people wrote, and never twice. */
function commentOn(tree: GameTree, line: readonly string[], text: string): Edit[] {
  const old = nodeAt(tree, line)?.comment ?? "";
  return old.includes(text) ? [] : [{ kind: "comment", line, text: `${old} ${text}`.trim() }];
}

/** The record of `game`, with its earlier `notes` and the review's marks, comments and variations. Null if it is too large. */
export function withReview(
  words: Words,
  review: Review,
  game: GameData,
  notes: string | null,
): string | null {
  if (notes !== null && !readRecord(notes).ok) return null;
  const merged = editTree(treeOf(notes ?? game), { kind: "game", game });
  if (!merged.ok) return null;
  const tree = merged.value;
  const edits = (review.keyTurns ?? []).flatMap((turn): Edit[] => {
    const [before, line] = [game.turns.slice(0, turn.index), game.turns.slice(0, turn.index + 1)];
    const answers = turn.refutation?.line ?? [];
    const wasPlayed = answers.every((answer, nth) => answer === game.turns[line.length + nth]);
    const variation = [...before, ...turn.betterLine.slice(0, MOST_VARIATION_TURNS)];
    return [
      ...commentOn(tree, line, tellKeyTurn(words, turn)),
      ...(nodeAt(tree, line)?.marks.length
        ? []
        : [{ kind: "marks", line, marks: [turn.grade.mark] } as const]),
      ...(turn.grade === BEST ? [] : [{ kind: "side-line", line: variation } as const]),
      ...(wasPlayed ? [] : [{ kind: "side-line", line: [...line, ...answers] } as const]),
    ];
  });
  const graded = editTree(tree, ...commentOn(tree, [], tellAccuracy(words, review)), ...edits);
  if (!graded.ok) return null;
  // Apart, because a key turn may have just been given a comment in the same place.
  const proofEnds = review.proofEnds.flatMap((count) => {
    const end = review.proofEndAt(count);
    return end ? commentOn(graded.value, game.turns.slice(0, count), tellProofEnd(words, end)) : [];
  });
  const annotated = editTree(graded.value, ...proofEnds);
  return annotated.ok ? annotated.value.text : null;
}
