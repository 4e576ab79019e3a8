import { type Edit, editTree, lineTo, nodeAt } from "../../core/tree.ts";

/** Both comments, unless one holds the other. */
function joinComments(ours: string, theirs: string): string {
  if (ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : `${ours} ${theirs}`;
}

/**
 * Our record of a game, with the lines, comments, marks and tags that only theirs has. Null if the two do not
 * fit into one record.
 */
export function joinNotes(ours: string, theirs: string): string | null {
  if (ours === theirs) return ours;
  const [own, other] = [editTree(ours), editTree(theirs)];
  if (!own.ok || !other.ok || own.value.game.start !== other.value.game.start) return null;
  const edits: Edit[] = other.value.tags
    .filter(([name]) => own.value.tags.every(([known]) => known !== name))
    .map(([name, value]) => ({ kind: "tag", name, value }));
  const notes: Edit[] = [];
  for (const node of other.value.nodes) {
    const { comment, intro, marks } = node;
    const isLeaf = node.children.length === 0;
    if (!isLeaf && !comment && !intro && marks.length === 0) continue;
    const line = lineTo(other.value, node);
    const known = nodeAt(own.value, line);
    if (isLeaf && !known) edits.push({ kind: "side-line", line });
    if (comment) notes.push({ kind: "comment", line, text: joinComments(known?.comment ?? "", comment) });
    if (intro) notes.push({ kind: "intro", line, text: joinComments(known?.intro ?? "", intro) });
    if (marks.length > 0 && !known?.marks.length) notes.push({ kind: "marks", line, marks });
  }
  const joined = editTree(own.value, ...edits, ...notes);
  return joined.ok ? joined.value.text : null;
}
