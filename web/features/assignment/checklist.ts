import { writeCode, writeSubmission } from "../../classroom/hand-in-code.ts";
import { taskNames } from "../../classroom/task-names.ts";
import { type Assignment, stepsIn, sum, type Task } from "../../classroom/tasks.ts";
import { LONGEST_NAME, nameKey, tidyName } from "../../platform/names.ts";
import { menuCommand } from "../../shell/feature.ts";
import { button, el, fill } from "../../ui/dom.ts";
import handOverCss from "../../ui/hand-over.css";
import { CopyBox } from "../../ui/hand-over.ts";
import { icon } from "../../ui/icons.ts";
import { qrCode } from "../../ui/qr-code.ts";
import css from "./assignment.css";
import type { Host } from "./host.ts";
import type { Pupil } from "./pupil.ts";

interface Listed extends Assignment {
  readonly done: readonly number[];
  readonly total: number;
  readonly next: Task | undefined;
  readonly pupil: Pupil;
  open(task: Task): void;
  showChecklist(): void;
}

function whoseWork({ words }: Host, { pupil: { name } }: Listed): HTMLElement | null {
  return name === null
    ? null
    : el("p", { class: "whose" }, icon("people"), words.say("assignment.whose", { name }));
}

function showCode(host: Host, work: Listed, name: string): void {
  const { words, dialogs } = host;
  const handIn = { name, done: work.done };
  const submission = writeSubmission(work, handIn);
  const copy = new CopyBox(words, words.say("hand-in.title"), submission, 2);
  // The device is often passed on from here.
  work.pupil.doubt();
  dialogs.open({
    title: words.say("hand-in.title"),
    body: [
      whoseWork(host, work),
      el(
        "p",
        {},
        words.say("hand-in.help"),
        " ",
        words.say("learn.count", { done: sum(work.done), all: work.total }),
      ),
      el("p", { class: "submission" }, name, el("b", {}, writeCode(work, handIn))),
      qrCode(submission, words.say("link.qr")),
      copy.box,
      copy.result,
    ],
    actions: [
      {
        id: "copy",
        icon: "file",
        label: words.say("share.copy"),
        primary: true,
        run: () => void copy.copy(),
      },
    ],
  });
}

/** The name is asked for each time and never stored, because the next pupil may be at the same screen. */
function askName(host: Host, work: Listed): void {
  const { words, dialogs } = host;
  const input = el("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off", required: true });
  const form = el("form", {}, el("label", {}, words.say("hand-in.name"), input));
  const run = (): void => {
    if (nameKey(input.value) === "") input.value = "";
    if (input.reportValidity()) showCode(host, work, tidyName(input.value));
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  dialogs.open({
    title: words.say("hand-in.title"),
    body: [whoseWork(host, work), form, el("small", {}, words.say("hand-in.private"))],
    focus: input,
    actions: [{ id: "code", icon: "next", label: words.say("study.next"), primary: true, run }],
  });
}

export function openChecklist(host: Host, work: Listed, leavesFocus = false): void {
  const { words, dialogs, options } = host;
  host.addStyles(handOverCss);
  host.addStyles(css);
  const { tasks, done, total, next } = work;
  const list = el("div", { class: "entries checklist" });
  const rows = taskNames(words, tasks).map((name, index) => {
    const task = tasks[index] as Task;
    const isDone = done[index] === stepsIn(task);
    const parts = [
      el("i", { class: isDone ? "done" : "" }, isDone && icon("done")),
      el("span", {}, name, isDone && el("span", { class: "unseen" }, `, ${words.say("learn.done")}`)),
      task.kind === "puzzles" && el("b", {}, `${done[index]}/${task.count}`),
    ];
    return button(parts, () => work.open(task));
  });
  fill(list, ...rows);
  const count = next
    ? words.say("learn.count", { done: sum(done), all: total })
    : words.say("assignment.done");
  const profiles = menuCommand(host.features, "profiles");
  dialogs.open({
    leavesFocus,
    title: options.heading || words.say("assignment.title"),
    body: [
      whoseWork(host, work),
      el("label", { class: "share" }, count, el("progress", { max: total, value: sum(done) })),
      list,
    ],
    actions: [
      profiles ? { ...profiles, run: () => work.pupil.ask(() => work.showChecklist()) } : null,
      options.handin &&
        sum(done) > 0 && {
          id: "hand-in",
          icon: "send",
          label: words.say("hand-in.title"),
          primary: !next,
          run: () => askName(host, work),
        },
      next !== undefined && {
        id: "go-on",
        icon: "play",
        label: words.say(sum(done) > 0 ? "study.next" : "new.start"),
        primary: true,
        run: () => work.open(next),
      },
    ],
  });
}
