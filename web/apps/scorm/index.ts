// Wraps the game for a SCORM 1.2 course. It runs before the game's own script.

import { gradedIn } from "../../classroom/graded.ts";
import { gradeOf } from "../../classroom/tasks.ts";
import type { MorabarabaGameElement } from "../../elements/game/public.ts";
import { el } from "../../ui/dom.ts";
import { Attempt } from "./attempt.ts";
import type { UnreadableTexts } from "./built.ts";
import { findLms } from "./lms.ts";

declare const BUILT: UnreadableTexts;

/** Returns whether the snapshot may be written over. A course has room for one, so only a newer one stays. */
function restore(game: MorabarabaGameElement, snapshot: string): boolean {
  try {
    game.restore(snapshot);
    return true;
  } catch (error) {
    const notice = el("p", { role: "alert" }, BUILT[document.documentElement.lang] ?? null);
    game.before(notice);
    for (const type of ["click", "keydown"]) addEventListener(type, () => notice.remove(), { once: true });
    return !(error instanceof Error && error.cause === "newer");
  }
}

function resume(game: MorabarabaGameElement, attempt: Attempt, assignment: string): void {
  const mayOverwrite = !attempt.suspended || restore(game, attempt.suspended);
  const save = (): void => void (mayOverwrite && attempt.save(game.snapshot()));
  game.addEventListener("morabaraba-change", save);
  game.addEventListener("morabaraba-assignment", ({ detail }) => {
    if (detail.done > 0) save();
    attempt.grade(gradeOf(detail.done, detail.total));
  });
  const page = document.documentElement;
  let { lang } = page;
  new MutationObserver(() => {
    if (page.lang !== lang) attempt.saveLanguage(page.lang);
    lang = page.lang;
  }).observe(page, { attributeFilter: ["lang"] });
  // Only now, so that it opens on what is left to do.
  game.setAttribute("assignment", assignment);
}

const game = document.querySelector("morabaraba-game");
// Outside a course it is the ordinary game.
const attempt = Attempt.begin(findLms());
if (game && attempt) {
  // Learners share computers, so the course keeps the work and the browser does not.
  game.setAttribute("storage", "off");
  // A kiosk's reset would wipe that work.
  game.removeAttribute("kiosk");
  const assignment = gradedIn((option) => game.getAttribute(option));
  game.removeAttribute("assignment");
  game.setAttribute("handin", "off");
  if (attempt.language) game.setAttribute("lang", attempt.language);
  game.addEventListener("morabaraba-ready", () => resume(game, attempt, assignment), { once: true });
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && attempt.commit());
  window.addEventListener("pagehide", (event) => (event.persisted ? attempt.commit() : attempt.finish()));
}
