import { taskNames } from "../../../classroom/task-names.ts";
import { gradeOf, stepsIn, sum } from "../../../classroom/tasks.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import type { Page } from "../place.ts";
import { keyed, redraw } from "../redraw.ts";
import type { Shelf } from "../shelf.ts";
import { downloadCsv, shelfBar } from "../shelf-bar.ts";
import { step } from "../step.ts";
import { table } from "../table.ts";
import { Inbox } from "./inbox.ts";
import { type SetWork, tasksOf } from "./set-work.ts";
import { setWorkShelf } from "./set-work-shelf.ts";

function spreadsheetOf(words: Words, work: SetWork): (string | number)[][] {
  const tasks = tasksOf(work);
  const total = sum(tasks.map(stepsIn));
  return [
    [words.say("shelf.name"), `${words.say("inbox.grade")} (%)`, ...taskNames(words, tasks)],
    ...work.handIns.map(({ name, done }) => [name, gradeOf(sum(done), total), ...done]),
  ];
}

function classTable(words: Words, shelf: Shelf<SetWork>): HTMLElement {
  const tasks = tasksOf(shelf.current);
  const steps = tasks.map(stepsIn);
  const mark = (done: number, all = 1): Child =>
    done === all ? el("b", { class: "tick" }, "✓") : done > 0 ? `${done}/${all}` : "–";
  const remover = (name: string): HTMLElement => {
    const label = words.say("shelf.remove", { name });
    const remove = (): void => {
      if (confirm(`${label}?`))
        shelf.change((work) => ({ ...work, handIns: work.handIns.filter((one) => one.name !== name) }));
    };
    return keyed(name, button([icon("close"), el("span", { class: "unseen" }, label)], remove, "plain bare"));
  };
  const rows = shelf.current.handIns.map(({ name, done }) => [
    name,
    el("b", {}, `${gradeOf(sum(done), sum(steps))}%`),
    ...done.map((count, at) => mark(count, steps[at])),
    remover(name),
  ]);
  const headings = taskNames(words, tasks).map((name) => el("span", { class: "upright" }, name));
  const last = el("span", { class: "unseen" }, words.say("shelf.delete"));
  return table("class", [words.say("shelf.name"), words.say("inbox.grade"), ...headings, last], rows, 0);
}

export function build(page: Page): Child[] {
  const { words } = page;
  const shelf = setWorkShelf(page);
  const shown = el("div", { class: "scrolls", tabindex: 0 });
  const csv = button([icon("download"), words.say("shelf.csv")], () =>
    downloadCsv(shelf, spreadsheetOf(words, shelf.current)),
  );
  const count = el("span");
  const actions = el("div", { class: "action" }, csv, count);
  const empty = el(
    "p",
    { class: "empty" },
    words.say("inbox.empty"),
    " ",
    page.linkTo("assignment", words.say("teachers.place.assignment")),
  );
  shelf.follow(() => {
    const { length } = shelf.current.handIns;
    count.textContent = words.say("inbox.count", { number: length });
    empty.hidden = length > 0;
    for (const part of [actions, shown]) part.hidden = length === 0;
    redraw(shown, classTable(words, shelf));
  });
  return [
    shelfBar(words, shelf, words.say("set.shelf")),
    step("collect", words.say("inbox.title"), ...new Inbox(words, shelf).children),
    step("table", words.say("inbox.table"), empty, actions, shown),
  ];
}
