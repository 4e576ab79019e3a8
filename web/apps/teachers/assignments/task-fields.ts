import { MOST_PUZZLES, type Task, writeTask, writeTasks } from "../../../classroom/tasks.ts";
import { CHAPTER_NAMES, CHAPTERS, LESSON_IDS } from "../../../content/lesson-ids.ts";
import { nearestRuleSet, ruleSetOfPuzzle } from "../../../content/puzzle-book.ts";
import { LONGEST_HEADING } from "../../../content/read-options.ts";
import { TOP_LEVEL } from "../../../core/levels.ts";
import { readRules, resolveRules } from "../../../core/rules.ts";
import { nameOfAnimal } from "../../../game/narration/animals.ts";
import type { Words } from "../../../i18n/words.ts";
import { type Child, el } from "../../../ui/dom.ts";
import { checkbox, fieldset } from "../../../ui/fields.ts";
import { dropDown, languageEntries, ruleEntries } from "../drop-down.ts";
import type { Page } from "../place.ts";
import { keyed, redraw } from "../redraw.ts";
import type { Shelf } from "../shelf.ts";
import { titleField } from "../shelf-bar.ts";
import { PuzzlePicker } from "./puzzle-picker.ts";
import { type SetWork, tasksOf } from "./set-work.ts";

const KINDS = ["lesson", "puzzle", "puzzles", "play", "beat"];
const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** The order of the checklist: lessons as the game teaches them, then puzzles, then games. */
function rankOf(task: Task): number {
  const lessons: readonly string[] = LESSON_IDS;
  return KINDS.indexOf(task.kind) * 100 + lessons.indexOf(writeTask(task));
}

/** The fields that say what is to be done. They are locked once a code has come in, which they would no longer match. */
export class TaskFields {
  readonly children: Child[];
  private readonly words: Words;

  constructor(
    private readonly page: Page,
    private readonly shelf: Shelf<SetWork>,
  ) {
    const { words } = page;
    this.words = words;
    const [above, below, terms] = [
      el("div", { class: "stack" }),
      el("div", { class: "stack" }),
      el("div", { class: "stack" }),
    ];
    const picker = new PuzzlePicker(words, (id, on) => this.tick({ kind: "puzzle", id }, on));
    const locked = el("p", { class: "warning" }, words.say("set.locked"));
    const tasks = el("fieldset", { class: "stack" }, above, picker.element, below);
    this.children = [locked, tasks, terms];
    shelf.follow(() => {
      const { handIns, rules } = shelf.current;
      tasks.disabled = handIns.length > 0;
      locked.hidden = !tasks.disabled;
      redraw(above, titleField(words, shelf, LONGEST_HEADING), ...this.lessons(), this.puzzleCount());
      picker.show(
        setOf(rules),
        tasksOf(shelf.current)
          .filter(({ kind }) => kind === "puzzle")
          .map(writeTask),
      );
      redraw(below, el("div", { class: "pair" }, this.opponent("play"), this.opponent("beat")));
      redraw(terms, ...this.terms());
    });
  }

  private edit(change: (tasks: Task[]) => Task[]): void {
    this.shelf.change((work) => ({
      ...work,
      tasks: writeTasks(change(tasksOf(work)).sort((one, other) => rankOf(one) - rankOf(other))),
    }));
  }

  private tick(task: Task, on: boolean): void {
    this.edit((tasks) => {
      const others = tasks.filter((other) => writeTask(other) !== writeTask(task));
      const hasRoom =
        task.kind !== "puzzle" || others.filter(({ kind }) => kind === "puzzle").length < MOST_PUZZLES;
      if (on && !hasRoom) alert(this.words.say("set.pick.most", { most: MOST_PUZZLES }));
      return on && hasRoom ? [...others, task] : others;
    });
  }

  private lessons(): Child[] {
    const { words } = this;
    const chosen = tasksOf(this.shelf.current).map(writeTask);
    return CHAPTER_NAMES.map((chapter) => {
      const boxes = CHAPTERS[chapter].map((id) =>
        keyed(
          id,
          checkbox(words.say(`lesson.${id}`), chosen.includes(id), (on) =>
            this.tick({ kind: "lesson", id }, on),
          ),
        ),
      );
      return fieldset(
        `${words.say("learn.lessons")}: ${words.say(`chapter.${chapter}`)}`,
        el("div", { class: "pair" }, ...boxes),
      );
    });
  }

  /** A list that holds one task of a kind, or none. */
  private oneOf(
    kind: Task["kind"],
    label: string,
    offered: readonly (readonly [Task, string])[],
  ): HTMLElement {
    const entries = [
      { value: "", label: this.words.say("set.none") },
      ...offered.map(([task, name]) => ({ value: writeTask(task), label: name })),
    ];
    const current = tasksOf(this.shelf.current).find((task) => task.kind === kind);
    const choose = (value: string): void =>
      this.edit((tasks) => [...tasks.filter((task) => task.kind !== kind), ...tasksOf({ tasks: value })]);
    return keyed(kind, dropDown(label, entries, current ? writeTask(current) : "", choose));
  }

  private puzzleCount(): HTMLElement {
    const offered = upTo(MOST_PUZZLES).map((count) => [{ kind: "puzzles", count }, String(count)] as const);
    return this.oneOf("puzzles", this.words.say("set.puzzles"), offered);
  }

  private opponent(kind: "play" | "beat"): HTMLElement {
    const offered = upTo(TOP_LEVEL).map(
      (level) => [{ kind, level }, `${level}. ${nameOfAnimal(this.words, level)}`] as const,
    );
    return this.oneOf(kind, this.words.say(`set.${kind}`), offered);
  }

  private terms(): Child[] {
    const { words, shelf } = this;
    const { rules, lang, hints } = shelf.current;
    const set = (change: Partial<SetWork>): void => shelf.change((work) => ({ ...work, ...change }));
    // Puzzles of the rules left behind could no longer be unticked.
    const setRules = (value: string): void => {
      set({ rules: value });
      if (shelf.current.handIns.length === 0)
        this.edit((tasks) =>
          tasks.filter((task) => task.kind !== "puzzle" || ruleSetOfPuzzle(task.id) === setOf(value)),
        );
    };
    const languages = [
      { value: "", label: words.say("teachers.any-language") },
      ...languageEntries(this.page.languages),
    ];
    return [
      keyed("rules", dropDown(words.say("tool.rules"), ruleEntries(words, rules), rules, setRules)),
      keyed(
        "lang",
        dropDown(words.say("tool.language"), languages, lang, (value) => set({ lang: value })),
      ),
      keyed(
        "hints",
        checkbox(words.say("teachers.hints"), hints, (on) => set({ hints: on })),
      ),
    ];
  }
}

function setOf(rules: string): ReturnType<typeof nearestRuleSet> {
  return nearestRuleSet(readRules(rules) ?? resolveRules("one-shot"));
}
