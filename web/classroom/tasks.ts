// An assignment is a list of tasks, written as words: "place row puzzles-5 beat-2".

import { TOP_LEVEL } from "../core/levels.ts";
import { markOf } from "../game/progress.ts";
import { tidyName } from "../platform/names.ts";
import { hashOf } from "../platform/storage/hash.ts";

export type Task =
  | { readonly kind: "lesson" | "puzzle"; readonly id: string }
  /** Any puzzles that no other task names. */
  | { readonly kind: "puzzles"; readonly count: number }
  /** Against the computer, at this level or a higher one. */
  | { readonly kind: "play" | "beat"; readonly level: number };

/** Only the shape. Whether an id spells a puzzle is for the core to say, when it is opened. */
export const PUZZLE_SHAPE = /^[a-z]{2}\d-[a-z]\d{1,2}-[a-z\d]{13}$/;

/** Stands for `USUAL_TASKS`, which a course package gets when the teacher has set nothing. */
export const USUAL = "usual";
export const USUAL_TASKS = "place row block safe slide win puzzles-3 play-1";
export const MOST_PUZZLES = 20;
export const MOST_STEPS = 64;

export const stepsIn = (task: Task): number => (task.kind === "puzzles" ? task.count : 1);
export const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

function readTask(word: string, lessons: readonly string[]): Task | null {
  if (lessons.includes(word)) return { kind: "lesson", id: word };
  if (PUZZLE_SHAPE.test(word)) return { kind: "puzzle", id: word };
  const [, kind, digits] = /^(puzzles|play|beat)-([1-9]\d?)$/.exec(word) ?? [];
  const number = Number(digits);
  if (kind === "puzzles") return number <= MOST_PUZZLES ? { kind, count: number } : null;
  return (kind === "play" || kind === "beat") && number <= TOP_LEVEL ? { kind, level: number } : null;
}

/** The tasks, or the first word that is none or is one too many. */
export function readTasks(text: string, lessons: readonly string[]): Task[] | { readonly wrong: string } {
  const words = text.toLowerCase().match(/[^\s,;.]+/g) ?? [];
  const tasks: Task[] = [];
  for (const word of new Set(words.flatMap((one) => (one === USUAL ? USUAL_TASKS.split(" ") : one)))) {
    const task = readTask(word, lessons);
    const isSecondCount = task?.kind === "puzzles" && tasks.some(({ kind }) => kind === "puzzles");
    if (!task || isSecondCount || sum([...tasks, task].map(stepsIn)) > MOST_STEPS) return { wrong: word };
    tasks.push(task);
  }
  return tasks;
}

export function writeTask(task: Task): string {
  return "id" in task ? task.id : `${task.kind}-${"count" in task ? task.count : task.level}`;
}

export const writeTasks = (tasks: readonly Task[]): string => tasks.map(writeTask).join(" ");

export interface Assignment {
  readonly tasks: readonly Task[];
  /** Tells one assignment from another. Under another title, other rules or with hints, the tasks are other work. */
  readonly fingerprint: number;
  /** What stood for it in version 1 of the codes and in the work stored then. It left out the rules and the hints. */
  readonly firstFingerprint: number;
}

/** `rules` is written as `writeRules` writes it. */
export function assignmentOf(
  tasks: readonly Task[],
  { title, rules, hints }: { readonly title: string; readonly rules: string; readonly hints: boolean },
): Assignment {
  const work = `${writeTasks(tasks)}\n${tidyName(title)}`;
  // The terms come first, because a code holds only the hash's highest bits, which its last characters hardly stir.
  return { tasks, fingerprint: hashOf(`${hints}\n${rules}\n${work}\n2`), firstFingerprint: hashOf(work) };
}

/** How many steps of each task are done, given the marks of a pupil's work. */
export function stepsDone(tasks: readonly Task[], marks: readonly string[]): number[] {
  const named = tasks.map((task) => markOf(writeTask(task)));
  const others = marks.filter((mark) => !named.includes(mark)).length;
  return tasks.map((task, index) =>
    task.kind === "puzzles" ? Math.min(others, task.count) : Number(marks.includes(named[index] as string)),
  );
}

/** The share that is done, from 0 to 100. It is rounded down, so that only the whole earns 100. */
export function gradeOf(done: number, total: number): number {
  return Math.floor((100 * done) / total);
}
