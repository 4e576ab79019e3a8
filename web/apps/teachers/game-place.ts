import { gradedIn } from "../../classroom/graded.ts";
import { taskNames } from "../../classroom/task-names.ts";
import { readTasks } from "../../classroom/tasks.ts";
import { printClassroom } from "../../content/activities/sheet.ts";
import { LESSON_IDS } from "../../content/lesson-ids.ts";
import { writeRules } from "../../core/rules.ts";
import { button, type Child, el, fill } from "../../ui/dom.ts";
import { Form } from "./form.ts";
import type { Page } from "./place.ts";
import { preview, whenSettled } from "./preview.ts";
import { sheets } from "./sheets.ts";
import { step } from "./step.ts";
import { waysOut } from "./ways-out.ts";

/** What a package made here will grade, in the words of the pupil's checklist. */
function grading({ words, choices, linkTo }: Page): HTMLElement {
  const graded = el("span");
  choices.follow(() => {
    const { attributes } = choices;
    const tasks = readTasks(
      gradedIn((option) => attributes[option]),
      LESSON_IDS,
    );
    const names = "wrong" in tasks ? [] : taskNames(words, tasks);
    graded.textContent = words.say("teachers.graded", { tasks: names.join(" · ") });
  });
  return el("small", {}, graded, " ", linkTo("assignment", words.say("teachers.graded.change")));
}

function paper({ words, choices, wordsFor }: Page): Child[] {
  // On screen these are thumbnails; the preview has the same rules to read.
  const leaves = el("div", { class: "leaves", "aria-hidden": "true" });
  let latest = "";
  let playersWords = words;
  const redraw = async (): Promise<void> => {
    const { rules, heading, lang } = choices.options;
    const wanted = [writeRules(rules), heading, lang].join();
    if (wanted === latest) return;
    latest = wanted;
    const loaded = lang ? await wordsFor(lang).catch(() => words) : words;
    if (wanted !== latest) return;
    playersWords = loaded;
    fill(leaves, ...sheets(playersWords, rules, heading));
  };
  whenSettled(choices, () => void redraw());
  const printer = button(words.say("class.print"), () => print(), "primary");
  const activities = button(words.say("class.title"), () => printClassroom(playersWords));
  const buttons = el("div", { class: "actions" }, printer, activities);
  return [el("div", { class: "offer" }, el("p", {}, words.say("teachers.paper.help")), buttons), leaves];
}

export function build(page: Page): Child[] {
  const { words, choices, languages } = page;
  const cards = waysOut(words, choices, ["file", "scorm", "link", "frame", "script"], grading(page));
  return [
    step("choose", words.say("teachers.choose"), ...new Form(words, choices, languages).fields()),
    step("try", words.say("teachers.preview"), preview(words, choices)),
    step("take", words.say("teachers.take"), el("div", { class: "cards" }, ...cards)),
    step("paper", words.say("teachers.paper"), ...paper(page)),
  ];
}
