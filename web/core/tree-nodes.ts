// Finding one's way among the nodes of a game tree.

import type * as rust from "./generated/records.js";
import type { Frozen, GameData } from "./types.ts";

export type TreeNode = Frozen<rust.TreeNode>;

/** Turns from the start, in standard notation. Unlike an index, it names the same node after an edit. */
export type Line = readonly string[];

export interface Branches {
  /** The main line. */
  readonly game: GameData;
  readonly nodes: readonly TreeNode[];
}

export function nodeAt({ nodes }: Pick<Branches, "nodes">, line: Line): TreeNode | null {
  let node = nodes[0];
  for (const turn of line) {
    node = node?.children.map((child) => nodes[child]).find((child) => child?.turn === turn);
  }
  return node ?? null;
}

export function lineTo({ nodes }: Pick<Branches, "nodes">, node: TreeNode): Line {
  const turns: string[] = [];
  for (let at: TreeNode | undefined = node; at?.turn; at = nodes[at.parent ?? 0]) turns.push(at.turn);
  return turns.reverse();
}

/** The game up to `node`. Only the end of the main line has the concession. */
export function gameAt(tree: Branches, node: TreeNode): GameData {
  const isEnd = node.isMain && node.ply === tree.game.turns.length;
  return isEnd ? tree.game : { ...tree.game, turns: lineTo(tree, node), concession: null };
}
