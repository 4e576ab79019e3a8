// Wraps the game for a SCORM 1.2 course. It runs before the game's own script.
import type { MorabarabaGameElement } from "../element/public.ts";
import { el } from "../ui/dom.ts";
import { Attempt } from "./attempt.ts";
import type { UnreadableTexts } from "./built.ts";
import { findLms } from "./lms.ts";

declare const BUILT: UnreadableTexts;

function restore(game: MorabarabaGameElement, snapshot: string): void {
  try {
    game.restore(snapshot);
  } catch {
    const notice = el("p", { role: "alert" }, BUILT[document.documentElement.lang] ?? null);
    game.before(notice);
    for (const type of ["click", "keydown"]) addEventListener(type, () => notice.remove(), { once: true });
  }
}

function resume(game: MorabarabaGameElement, attempt: Attempt): void {
  const save = () => attempt.save(game.snapshot(), game.score());
  const complete = () => {
    save();
    attempt.complete(game.score());
  };
  if (attempt.suspended) restore(game, attempt.suspended);
  game.addEventListener("morabaraba-change", save);
  game.addEventListener("morabaraba-end", complete);
  // A package that opens on a lesson or a puzzle sets that as the task.
  game.addEventListener("morabaraba-lesson", ({ detail }) => {
    if (detail.id === game.getAttribute("lesson")?.toLowerCase()) complete();
  });
  game.addEventListener("morabaraba-puzzle", ({ detail }) => {
    if (detail.solved && game.hasAttribute("puzzle")) complete();
  });
}

const game = document.querySelector("morabaraba-game");
// Outside a course it is the ordinary game.
const attempt = Attempt.begin(findLms());
if (game && attempt) {
  // Learners share computers, so the course keeps the work and the browser does not.
  game.setAttribute("storage", "off");
  game.addEventListener("morabaraba-ready", () => resume(game, attempt), { once: true });
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && attempt.commit());
  window.addEventListener("pagehide", (event) => (event.persisted ? attempt.commit() : attempt.finish()));
}
