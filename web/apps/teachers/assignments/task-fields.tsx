import type { JSX } from "preact";
import { type ClassTable, tasksOf } from "../../../classroom/class-table.ts";
import { MOST_PUZZLES, type Task, writeTask, writeTasks } from "../../../classroom/tasks.ts";
import { CHAPTER_NAMES, CHAPTERS, LESSON_IDS } from "../../../content/lesson-ids.ts";
import { nearestRuleSet, ruleSetOfPuzzle } from "../../../content/puzzle-book.ts";
import { readRules, resolveRules } from "../../../core/rules.ts";
import type { RuleSet } from "../../../core/types.ts";
import { useWords } from "../frame/page.tsx";
import { TitleField } from "../lists/list-bar.tsx";
import { Checkbox, type Entry, Fieldset, Select } from "../widgets/controls.tsx";
import { animalEntries, LanguageSelect, RulesSelect } from "../widgets/game-fields.tsx";
import { PuzzlePicker } from "./puzzle-picker.tsx";
import type { AssignmentsProps } from "./use-assignments.ts";

const KINDS = ["lesson", "puzzle", "puzzles", "play", "beat"];
const COUNTS = Array.from({ length: MOST_PUZZLES }, (_, at) => ({
  value: String(at + 1),
  label: String(at + 1),
}));

const setOf = (rules: string): RuleSet => nearestRuleSet(readRules(rules) ?? resolveRules("one-shot"));

/** The order of the checklist: lessons as the game teaches them, then puzzles, then games. */
function rankOf(task: Task): number {
  const lessons: readonly string[] = LESSON_IDS;
  return KINDS.indexOf(task.kind) * 100 + lessons.indexOf(writeTask(task));
}

/** Takes out the tasks that `isGone` holds for, and adds those that `added` spells. */
function withTasks(table: ClassTable, isGone: (task: Task) => boolean, added = ""): ClassTable {
  const tasks = [...tasksOf(table).filter((task) => !isGone(task)), ...tasksOf({ tasks: added })];
  return { ...table, tasks: writeTasks(tasks.sort((one, other) => rankOf(one) - rankOf(other))) };
}

/** Puzzles of the rules left behind could no longer be unticked, so they go. */
const withRules = (table: ClassTable, rules: string): ClassTable =>
  withTasks(
    { ...table, rules },
    (task) => task.kind === "puzzle" && ruleSetOfPuzzle(task.id) !== setOf(rules),
  );

/** What is to be done. It is locked once a code has come in, which it would no longer match. */
export function TaskFields({ list }: AssignmentsProps): JSX.Element {
  const words = useWords();
  const { rules, lang, hints, handIns } = list.current;
  const tasks = tasksOf(list.current);
  const isLocked = handIns.length > 0;
  const edit = (change: (table: ClassTable) => ClassTable): void =>
    list.change((table) => (table.handIns.length > 0 ? table : change(table)));
  const tick = (id: string, on: boolean): void =>
    edit((table) => withTasks(table, (task) => writeTask(task) === id, on ? id : ""));
  const oneOf = (kind: "puzzles" | "play" | "beat", numbers: readonly Entry[]): JSX.Element => (
    <Select
      label={words.say(`set.${kind}`)}
      value={writeTasks(tasks.filter((task) => task.kind === kind).slice(0, 1))}
      entries={[
        { value: "", label: words.say("set.none") },
        ...numbers.map(({ value, label }) => ({ value: `${kind}-${value}`, label })),
      ]}
      onChange={(chosen) => edit((table) => withTasks(table, (task) => task.kind === kind, chosen))}
    />
  );
  return (
    <>
      {isLocked && <p class="warning">{words.say("set.locked")}</p>}
      <fieldset class="stack" disabled={isLocked}>
        <TitleField list={list} />
        {CHAPTER_NAMES.map((chapter) => (
          <Fieldset legend={`${words.say("learn.lessons")}: ${words.say(`chapter.${chapter}`)}`}>
            <div class="pair">
              {CHAPTERS[chapter].map((id) => (
                <Checkbox
                  label={words.say(`lesson.${id}`)}
                  checked={tasks.map(writeTask).includes(id)}
                  onChange={(on) => tick(id, on)}
                />
              ))}
            </div>
          </Fieldset>
        ))}
        {oneOf("puzzles", COUNTS)}
        <PuzzlePicker
          set={setOf(rules)}
          chosen={tasks.filter(({ kind }) => kind === "puzzle").map(writeTask)}
          onChange={tick}
        />
        <div class="pair">
          {oneOf("play", animalEntries(words))}
          {oneOf("beat", animalEntries(words))}
        </div>
        <RulesSelect value={rules} onChange={(rules) => edit((table) => withRules(table, rules))} />
        <Checkbox
          label={words.say("teachers.hints")}
          checked={hints}
          onChange={(hints) => edit((table) => ({ ...table, hints }))}
        />
      </fieldset>
      <LanguageSelect value={lang} onChange={(lang) => list.change((table) => ({ ...table, lang }))} />
    </>
  );
}
