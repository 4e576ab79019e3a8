import { GRADES, IDEAS, type Idea, nearestRuleSet } from "../../content/puzzle-book.ts";
import { RULE_SETS } from "../../core/rules.ts";
import type { RuleSet } from "../../core/types.ts";
import { openMistakes } from "../../game/mistakes.ts";
import { button, el, fill } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { meter } from "../../ui/meter.ts";
import { Exercise } from "./exercise.ts";
import type { Host } from "./host.ts";
import css from "./learn.css";
import { DRILLS } from "./practice/endings.ts";
import { drillEnding, dueMistakes, practiseMistakes } from "./practice/practice.ts";
import {
  type Collection,
  gradeCollection,
  ideaCollection,
  openCollection,
  openDailyPuzzle,
} from "./puzzle.ts";

function entry(host: Host, collection: Collection): HTMLElement | false {
  const { words, progress } = host;
  const all = collection.puzzles.length;
  const done = collection.puzzles.filter(({ id }) => progress.hasPuzzle(id)).length;
  const count = el("small", {}, words.say("learn.count", { done, all }));
  const parts = [el("b", {}, collection.name(words)), " ", count, meter(done, all)];
  return all > 0 && button(parts, () => openCollection(host, collection), "plain counted");
}

function section(host: Host, title: string, collections: readonly Collection[]): HTMLElement {
  const entries = el(
    "div",
    { class: "entries" },
    ...collections.map((collection) => entry(host, collection)),
  );
  return el("section", { class: "entry-group" }, el("h3", {}, title), entries);
}

/** They are of any rules, and show once a review has found one. */
function mistakesEntry(host: Host): HTMLElement | false {
  const [open, due] = [openMistakes(host.store).length, dueMistakes(host).length];
  const count = el("small", {}, host.words.say("practice.count", { due, later: open - due }));
  const parts = [el("b", {}, host.words.say("practice.mistakes")), " ", count];
  return (
    open > 0 &&
    el(
      "div",
      { class: "entries" },
      button(parts, () => practiseMistakes(host), "plain counted mistakes"),
    )
  );
}

function drillSection(host: Host, set: RuleSet): HTMLElement {
  const { words } = host;
  const entries = DRILLS.map((drill) =>
    button(
      el("b", {}, words.say(`practice.${drill}`)),
      () => void drillEnding(host, set, drill),
      "plain drill",
    ),
  );
  const heading = el("h3", {}, words.say("practice.endings"));
  return el("section", { class: "entry-group" }, heading, el("div", { class: "entries" }, ...entries));
}

/** The player's own mistakes, and a rule set's puzzles and endings. */
export function openPuzzleList(host: Host): void {
  const { controller } = host.activity instanceof Exercise ? host.activity : host.session;
  const { dialogs, words, progress } = host;
  const groups = el("div", { class: "entry-groups" });
  let set = nearestRuleSet(controller.table.game.rules);
  const show = (chosen: RuleSet): void => {
    set = chosen;
    const byGrade = GRADES.map((grade) => gradeCollection(set, grade));
    const byIdea = (Object.keys(IDEAS) as Idea[]).map((idea) => ideaCollection(set, idea));
    fill(
      groups,
      section(host, words.say("puzzle.by-grade"), byGrade),
      drillSection(host, set),
      section(host, words.say("puzzle.by-idea"), byIdea),
    );
  };
  const start = (): void => {
    const grades = GRADES.map((grade) => gradeCollection(set, grade));
    const unfinished = grades.find(({ puzzles }) => puzzles.some(({ id }) => !progress.hasPuzzle(id)));
    if (dueMistakes(host).length > 0) practiseMistakes(host);
    else if (unfinished) openCollection(host, unfinished);
    else openDailyPuzzle(host, set);
  };
  const choices = RULE_SETS.map((value) => ({ value, label: words.say(`rule-set.${value}`) }));
  host.addStyles(css);
  show(set);
  dialogs.open({
    title: words.say("learn.puzzles"),
    body: [mistakesEntry(host), fieldset(words.say("tool.rules"), radios(choices, set, show)), groups],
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
