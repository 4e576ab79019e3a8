import { drawStill, PRINT_PALETTE } from "../../board/picture/still.ts";
import { layoutOf } from "../../core/layout.ts";
import { SIDES } from "../../core/sides.ts";
import { tellCows } from "../../game/narration/sentences.ts";
import type { Words } from "../../i18n/words.ts";
import { el } from "../../ui/dom.ts";
import { offerToPrinter } from "../../ui/printer.ts";
import { ACTIVITIES, ANSWERS, type Diagram } from "./activities.ts";
import styles from "./sheet.css";

const DIAGRAM_PIXELS = 230;

function drawDiagram(words: Words, diagram: Diagram): HTMLCanvasElement {
  const cows = SIDES.flatMap((side) => diagram[side].map((at) => ({ at, side, spent: false, inRow: false })));
  const canvas = el("canvas", { role: "img", "aria-label": tellCows(words, cows).join(" ") });
  drawStill(canvas, { layout: layoutOf("standard"), cows }, DIAGRAM_PIXELS, PRINT_PALETTE);
  return canvas;
}

export function classroomSheet(words: Words): HTMLElement {
  const answers: HTMLElement[] = [];
  let asked = 0;
  const sections = ACTIVITIES.map(({ title, groups }) => {
    const parts = groups.map(({ diagram, questions }) => {
      const list = el("ol", { start: asked + 1 });
      for (const question of questions) {
        asked += 1;
        list.append(el("li", { class: question }, words.say(`class.${question}`)));
        if (question !== "partner") answers.push(el("li", {}, el("b", {}, `(${asked}) `), ANSWERS[question]));
      }
      return el("div", { class: "task" }, drawDiagram(words, diagram), list);
    });
    return el(
      "section",
      {},
      el("h3", {}, words.say(`class.${title}`)),
      el("div", { class: "tasks" }, ...parts),
    );
  });
  return el(
    "div",
    { class: "sheet", lang: words.code },
    el(
      "header",
      {},
      el("h3", {}, `${words.say("game.name")}: ${words.say("class.title")}`),
      el("p", {}, words.say("class.words")),
    ),
    ...sections,
    el("div", { class: "answers" }, el("p", {}, words.say("class.answers")), el("ul", {}, ...answers)),
  );
}

/** Prints the page of activities without showing it first. */
export function printClassroom(words: Words): void {
  addEventListener("afterprint", offerToPrinter(classroomSheet(words), styles), { once: true });
  print();
}
