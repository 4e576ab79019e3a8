import { CHAPTER_NAMES, CHAPTERS, LESSON_IDS, type LessonId } from "../../content/lesson-ids.ts";
import { menuCommand } from "../../shell/feature.ts";
import { CommandRow } from "../../ui/commands.ts";
import { button, el } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import type { Host } from "./host.ts";
import css from "./learn.css";
import { openLesson } from "./lesson.ts";
import { pictureOfLesson } from "./lesson-pictures.ts";
import { openPuzzleList } from "./puzzle-list.ts";

function entry(host: Host, id: LessonId): HTMLElement {
  const { words, progress } = host;
  const done = progress.hasLesson(id);
  const mark = done ? icon("done") : String(LESSON_IDS.indexOf(id) + 1);
  const parts = [
    pictureOfLesson(id),
    el("span", { class: done ? "badge done" : "badge", "aria-hidden": "true" }, mark),
    words.say(`lesson.${id}`),
    done && el("span", { class: "unseen" }, `, ${words.say("learn.done")}`),
  ];
  return button(parts, () => openLesson(host, id));
}

/** The lessons by chapter, and the ways to the puzzles and to the learner's progress. */
export function openLessonList(host: Host): void {
  const { dialogs, words, progress } = host;
  host.addStyles(css);
  const next = LESSON_IDS.find((id) => !progress.hasLesson(id));
  const chapters = CHAPTER_NAMES.map((name) =>
    el(
      "section",
      { class: "entry-group" },
      el("h3", {}, words.say(`chapter.${name}`)),
      el("div", { class: "entries lessons" }, ...CHAPTERS[name].map((id) => entry(host, id))),
    ),
  );
  dialogs.open({
    title: words.say("learn.title"),
    body: [
      ...chapters,
      new CommandRow("entries").show([menuCommand(host.features, "progress") ?? null]).element,
    ],
    actions: [
      {
        id: "puzzles",
        icon: "puzzle",
        label: words.say("learn.puzzles"),
        primary: !next,
        run: () => openPuzzleList(host),
      },
      next !== undefined && {
        id: "start",
        icon: "play",
        label: words.say(next === LESSON_IDS[0] ? "new.start" : "study.next"),
        primary: true,
        run: () => openLesson(host, next),
      },
    ],
  });
}
