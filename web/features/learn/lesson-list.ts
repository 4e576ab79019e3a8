import { CHAPTER_NAMES, CHAPTERS, LESSON_IDS, type LessonId } from "../../content/lesson-ids.ts";
import { button, el } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import type { Host } from "./host.ts";
import css from "./learn.css";
import { openLesson } from "./lesson.ts";
import { pictureOfLesson } from "./lesson-pictures.ts";
import { openPuzzleList } from "./puzzle-list.ts";
import { bar } from "./tally.ts";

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

function askToClear(host: Host): void {
  const { dialogs, words, progress } = host;
  const label = words.say("learn.clear");
  dialogs.confirm(label, words.say("learn.clear.ask"), label, () => {
    progress.clear();
    openLessonList(host);
  });
}

function scoreCard(host: Host): HTMLElement {
  const { words, progress } = host;
  const score = progress.score();
  return el(
    "section",
    { class: "shelf" },
    el("h3", {}, words.say("learn.score", { score })),
    bar(score, 100),
    el("small", {}, words.say("learn.score.help")),
    !progress.isEmpty && button(words.say("learn.clear"), () => askToClear(host)),
  );
}

/** The lessons by chapter, the way to the puzzles, and the learner's score. */
export function openLessonList(host: Host): void {
  const { dialogs, words, progress } = host;
  host.addStyles(css);
  const next = LESSON_IDS.find((id) => !progress.hasLesson(id));
  const chapters = CHAPTER_NAMES.map((name) =>
    el(
      "section",
      { class: "shelf" },
      el("h3", {}, words.say(`chapter.${name}`)),
      el("div", { class: "entries lessons" }, ...CHAPTERS[name].map((id) => entry(host, id))),
    ),
  );
  dialogs.open({
    title: words.say("learn.title"),
    body: [...chapters, scoreCard(host)],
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
