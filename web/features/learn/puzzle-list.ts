import { GRADES, IDEAS, type Idea, nearestRuleSet } from "../../content/puzzle-book.ts";
import { RULE_SETS } from "../../core/rules.ts";
import type { RuleSet } from "../../core/types.ts";
import { button, el, fill } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { meter } from "../../ui/meter.ts";
import type { Host } from "./host.ts";
import css from "./learn.css";
import { gradeShelf, ideaShelf, openDailyPuzzle, openShelf, PuzzleExercise, type Shelf } from "./puzzle.ts";

function entry(host: Host, shelf: Shelf): HTMLElement | false {
  const { words, progress } = host;
  const all = shelf.puzzles.length;
  const done = shelf.puzzles.filter(({ id }) => progress.hasPuzzle(id)).length;
  const count = el("small", {}, words.say("learn.count", { done, all }));
  const parts = [el("b", {}, shelf.name(words)), " ", count, meter(done, all)];
  return all > 0 && button(parts, () => openShelf(host, shelf), "plain counted");
}

function section(host: Host, title: string, shelves: readonly Shelf[]): HTMLElement {
  const entries = el("div", { class: "entries" }, ...shelves.map((shelf) => entry(host, shelf)));
  return el("section", { class: "shelf" }, el("h3", {}, title), entries);
}

/** The puzzles of a rule set, by difficulty and by idea. */
export function openPuzzleList(host: Host): void {
  const { controller } = host.activity instanceof PuzzleExercise ? host.activity : host.session;
  const { dialogs, words, progress } = host;
  const shelves = el("div", { class: "shelves" });
  let set = nearestRuleSet(controller.table.game.rules);
  const show = (chosen: RuleSet): void => {
    set = chosen;
    const byGrade = GRADES.map((grade) => gradeShelf(set, grade));
    const byIdea = (Object.keys(IDEAS) as Idea[]).map((idea) => ideaShelf(set, idea));
    fill(
      shelves,
      section(host, words.say("puzzle.by-grade"), byGrade),
      section(host, words.say("puzzle.by-idea"), byIdea),
    );
  };
  const start = (): void => {
    const grades = GRADES.map((grade) => gradeShelf(set, grade));
    const unfinished = grades.find(({ puzzles }) => puzzles.some(({ id }) => !progress.hasPuzzle(id)));
    if (unfinished) openShelf(host, unfinished);
    else openDailyPuzzle(host, set);
  };
  const choices = RULE_SETS.map((value) => ({ value, label: words.say(`rule-set.${value}`) }));
  host.addStyles(css);
  show(set);
  dialogs.open({
    title: words.say("learn.puzzles"),
    body: [fieldset(words.say("tool.rules"), radios(choices, set, show)), shelves],
    actions: [
      {
        id: "daily",
        icon: "puzzle",
        label: words.say("puzzle.daily"),
        run: () => openDailyPuzzle(host, set),
      },
      { id: "start", icon: "play", label: words.say("new.start"), primary: true, run: start },
    ],
  });
}
