// Wraps the game for a SCORM 1.2 course. It runs before the game's own script.

import { gradedIn } from "../../classroom/graded.ts";
import { gradeOf } from "../../classroom/tasks.ts";
import type { MorabarabaGameElement } from "../../elements/game/public.ts";
import { Attempt } from "./attempt.ts";
import { showBanner } from "./banner.ts";
import { finishOnLeaving } from "./leaving.ts";
import { findLms, type Lms } from "./lms.ts";
import { Sitting } from "./sitting.ts";

const page = document.documentElement;

function resume(game: MorabarabaGameElement, attempt: Attempt, assignment: string): void {
  let maySave = true;
  const save = (): void => void (maySave && attempt.save(game.snapshot()));
  try {
    if (attempt.suspended) game.restore(attempt.suspended);
  } catch (error) {
    // A course has room for one snapshot, so only the learner may give up the one that is there.
    maySave = false;
    const replace = (): void => {
      maySave = true;
      save();
    };
    if (error instanceof Error && error.cause === "newer") showBanner([page.lang], "scorm.newer");
    else showBanner([page.lang], "scorm.damaged", { "scorm.replace": replace });
  }
  game.addEventListener("morabaraba-change", save);
  game.addEventListener("morabaraba-assignment", ({ detail }) => {
    if (detail.done > 0) save();
    attempt.grade(gradeOf(detail.done, detail.total));
  });
  let { lang } = page;
  new MutationObserver(() => {
    if (page.lang !== lang) attempt.saveLanguage(page.lang);
    lang = page.lang;
  }).observe(page, { attributeFilter: ["lang"] });
  // Only now, so that it opens on what is left to do.
  game.setAttribute("assignment", assignment);
}

function joinCourse(game: MorabarabaGameElement, lms: Lms): void {
  let isReady = false;
  let warning: HTMLElement | null = null;
  const wishes = () => [isReady ? page.lang : game.getAttribute("lang")];
  const sitting = Sitting.open(lms, (isFailing) => {
    if (!isFailing) warning?.remove();
    warning = isFailing ? (warning ?? showBanner(wishes(), "scorm.unsent")) : null;
  });
  if (!sitting) {
    // Work that is done now would be lost, so none is offered.
    showBanner(wishes(), "scorm.closed");
    game.remove();
    return;
  }
  const attempt = new Attempt(sitting);
  // Learners share computers, so the course keeps the work and the browser does not.
  game.setAttribute("storage", "off");
  // A kiosk's reset would wipe that work.
  game.removeAttribute("kiosk");
  const assignment = gradedIn((option) => game.getAttribute(option));
  game.removeAttribute("assignment");
  game.setAttribute("handin", "off");
  if (attempt.language) game.setAttribute("lang", attempt.language);
  const start = (): void => {
    isReady = true;
    resume(game, attempt, assignment);
  };
  game.addEventListener("morabaraba-ready", start, { once: true });
  finishOnLeaving(sitting, lms);
}

const game = document.querySelector("morabaraba-game");
const lms = findLms();
// Outside a course it is the ordinary game.
if (game && lms) joinCourse(game, lms);
