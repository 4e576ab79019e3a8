import { drawStill } from "../../board/picture/still.ts";
import { ruleCards } from "../../content/rule-cards.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { tellCows } from "../../game/narration/sentences.ts";
import { el } from "../../ui/dom.ts";
import type { Host } from "../host.ts";

export function openRules({ dialogs, words, activity }: Pick<Host, "dialogs" | "words" | "activity">): void {
  const { rules } = activity.controller.table.game;
  const cards = ruleCards(words, rules).map(({ title, text, diagram }) => {
    const canvas =
      diagram && el("canvas", { role: "img", "aria-label": tellCows(words, diagram.cows).join(" ") });
    return { diagram, canvas, element: el("div", {}, el("h3", {}, title), canvas, el("p", {}, text)) };
  });
  dialogs.open({
    title: words.say("rules.title", { name: nameOfRules(words, rules) }),
    body: [el("div", { class: "rule-cards" }, ...cards.map(({ element }) => element))],
    wide: true,
  });
  for (const { diagram, canvas } of cards)
    if (diagram && canvas) drawStill(canvas, diagram, canvas.clientWidth);
}
