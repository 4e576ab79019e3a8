import { taskNames } from "../../../classroom/task-names.ts";
import { stepsIn, sum } from "../../../classroom/tasks.ts";
import { button, type Child, el, fill } from "../../../ui/dom.ts";
import type { Chosen } from "../frame/choices.ts";
import type { Page } from "../place.ts";
import { preview, whenSettled } from "../preview.ts";
import { printSheets } from "../printout.ts";
import type { Shelf } from "../shelf.ts";
import { shelfBar } from "../shelf-bar.ts";
import { step } from "../step.ts";
import { type Attributes, gameLink } from "../take-away/snippets.ts";
import { waysOut } from "../ways-out.ts";
import { lessonPlan } from "./lesson-plan.ts";
import { type SetWork, tasksOf } from "./set-work.ts";
import { setWorkShelf } from "./set-work-shelf.ts";
import { TaskFields } from "./task-fields.ts";

function attributesOf({ title, tasks, rules, lang, hints }: SetWork): Attributes {
  const all = {
    assignment: tasks,
    heading: title,
    rules: rules === "one-shot" ? "" : rules,
    lang,
    hints: hints ? "" : "off",
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== ""));
}

function planStep({ words }: Page, shelf: Shelf<SetWork>, chosen: Chosen): HTMLElement {
  const plan = (): HTMLElement =>
    lessonPlan(
      words,
      shelf.current.title,
      taskNames(words, tasksOf(shelf.current)),
      gameLink(chosen.attributes),
    );
  const leaf = el("div", { class: "leaf" });
  whenSettled(chosen, () => fill(leaf, plan()));
  const print = button(words.say("plan.print"), () => printSheets(plan()), "primary");
  const offer = el("div", { class: "offer" }, el("p", {}, words.say("plan.help")), print);
  return step(
    "paper",
    words.say("plan.title"),
    offer,
    el("div", { class: "leaves", "aria-hidden": "true" }, leaf),
  );
}

export function build(page: Page): Child[] {
  const { words, linkTo } = page;
  const shelf = setWorkShelf(page);
  const chosen: Chosen = {
    get attributes() {
      return attributesOf(shelf.current);
    },
    follow: (listener) => shelf.follow(listener),
  };
  const share = el("p");
  const cards = el("div", { class: "cards" }, ...waysOut(words, chosen, ["link", "file", "scorm"]));
  const back = el("p", {}, words.say("set.back"), " ", linkTo("class", words.say("teachers.place.class")));
  shelf.follow(() => {
    const steps = sum(tasksOf(shelf.current).map(stepsIn));
    share.textContent = steps > 0 ? words.say("set.steps", { number: steps }) : words.say("set.empty");
    cards.hidden = steps === 0;
    back.hidden = steps === 0;
  });
  return [
    shelfBar(words, shelf, words.say("set.shelf")),
    step("choose", words.say("set.choose"), ...new TaskFields(page, shelf).children),
    step("try", words.say("teachers.preview"), preview(words, chosen)),
    step("take", words.say("set.hand-out"), share, cards, back),
    planStep(page, shelf, chosen),
  ];
}
