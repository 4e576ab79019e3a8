// The words round the board.

import { SIDES } from "../../core/sides.ts";
import type { TreeNode } from "../../core/tree-nodes.ts";
import type { Diagram, View } from "../../core/view.ts";
import type { Words } from "../../i18n/words.ts";
import { el } from "../../ui/dom.ts";

/** Other programs call dark white, since it moves first. */
const NAME_TAGS = { dark: /^(dark|white)$/i, light: /^(light|black)$/i };

/** A tag's value. PGN writes what it does not know as question marks. */
function tagOf({ tags }: View, name: RegExp): string {
  const [, value = ""] = tags.find(([tag]) => name.test(tag)) ?? [];
  return value.replace(/^\?+|\.\?\?/g, "");
}

/** The event, the date and the rule set. */
export function headingOf(words: Words, view: View): string {
  const facts = [tagOf(view, /^event$/i), tagOf(view, /^date$/i)];
  const rules = view.ruleSet ? words.say(`rule-set.${view.ruleSet}`) : words.say("new.house-rules");
  return facts.some(Boolean) ? [...facts, !view.rulesUnknown && rules].filter(Boolean).join(" · ") : "";
}

function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Each side's name, with its cows in hand and its clock while it has them. */
export function playersOf(words: Words, view: View, node: TreeNode, { hands }: Diagram): HTMLElement[] {
  return SIDES.map((side, index) => {
    const clockMs = (node.side === side ? node : view.nodes[node.parent ?? 0])?.clockMs ?? null;
    const count = hands[index] ?? 0;
    const facts = [
      count > 0 && words.say("viewer.in-hand", { count }),
      clockMs !== null && clockText(clockMs),
    ];
    const name = el("b", {}, tagOf(view, NAME_TAGS[side]) || words.say(`side.${side}`));
    const dot = el("i", { class: side, role: "img", "aria-label": words.say(`side.${side}`) });
    return el("div", { class: "player" }, dot, name, el("span", {}, facts.filter(Boolean).join(" · ")));
  });
}
