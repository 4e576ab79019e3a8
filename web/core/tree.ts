// A game with its comments, marks, clock times and side lines. Its stored form is its record's text.

import { copyGame, requireObject, requireText } from "./arguments.ts";
import type * as rust from "./generated/records.js";
import { recordsPart } from "./parts/records.ts";
import type { GameRecord } from "./records.ts";
import type { TreeNode } from "./tree-nodes.ts";
import type { Checked, Explained, Frozen, GameData, Unexplained } from "./types.ts";
import { requireTagName, writeRecord } from "./write-record.ts";

export { gameAt, type Line, lineTo, nodeAt, type TreeNode } from "./tree-nodes.ts";

export interface GameTree extends GameRecord {
  /** The start comes first, and each node before its children. */
  readonly nodes: readonly TreeNode[];
}

export type TreeProblem = Unexplained<rust.TreeProblem>;

export type Edit = Frozen<rust.Edit>;

/** The tree of a bare game, or of a record that is known to be readable: another throws. */
export function treeOf(source: GameData | string): GameTree {
  const tree = editTree(typeof source === "string" ? source : writeRecord(source));
  if (!tree.ok) throw new Error(tree.problem.message);
  return tree.value;
}

/** Makes all the edits in order, or none. */
export function editTree(
  source: GameRecord | string,
  ...edits: readonly Edit[]
): Checked<GameTree, Explained<TreeProblem>> {
  const text = requireText(typeof source === "string" ? source : source?.text, "a record");
  const checked = edits.map(checkEdit);
  const edited = recordsPart.call((core) => core.editRecord(text, checked));
  return edited.ok ? { ok: true, value: { ...edited.value.record, nodes: edited.value.nodes } } : edited;
}

function checkEdit(edit: Edit): rust.Edit {
  requireObject(edit, "an edit");
  if (edit.kind === "game") return { kind: edit.kind, game: copyGame(edit.game) };
  if (edit.kind === "tag") requireTagName(edit.name);
  // The other edits are made by our own code, and never come from a caller of the public module.
  return edit as rust.Edit;
}
