import type { Scene } from "../../board/picture/scene.ts";
import { drawStill, PRINT_PALETTE } from "../../board/picture/still.ts";
import { ruleCards } from "../../content/rule-cards.ts";
import { layoutOf } from "../../core/layout.ts";
import type { Rules } from "../../core/types.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import type { Words } from "../../i18n/words.ts";
import { type Child, el } from "../../ui/dom.ts";

// CSS pixels on paper.
const BOARD_SIZE = 720;
const DIAGRAM_SIZE = 166;

function picture(scene: Scene, size: number): HTMLCanvasElement {
  const canvas = el("canvas");
  drawStill(canvas, scene, size, PRINT_PALETTE);
  return canvas;
}

/** Two sheets of A4 or Letter: the board, and the rules. */
export function sheets(words: Words, rules: Rules, heading: string): HTMLElement[] {
  const sheet = (kind: string, subtitle: string, ...children: Child[]) => {
    const title = el("header", {}, el("h3", {}, heading || words.say("game.name")), el("p", {}, subtitle));
    return el(
      "div",
      { class: "leaf" },
      el("article", { class: `sheet ${kind}`, lang: words.code }, title, ...children),
    );
  };
  const name = words.say("rules.title", { name: nameOfRules(words, rules) });
  const cards = ruleCards(words, rules).map(({ title, text, diagram }) =>
    el("div", {}, diagram && picture(diagram, DIAGRAM_SIZE), el("h4", {}, title), el("p", {}, text)),
  );
  return [
    sheet(
      "board",
      name,
      picture({ layout: layoutOf(rules.board), cows: [] }, BOARD_SIZE),
      el("p", {}, words.say("note.goal")),
      rules.oneShotPerCow && el("p", {}, words.say("teachers.paper.spent")),
    ),
    sheet("rules", name, el("div", { class: "rule-cards" }, ...cards)),
  ];
}
