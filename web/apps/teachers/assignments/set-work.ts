// An assignment as its teacher keeps it, with what the class has handed in.

import {
  type Assignment,
  findSlip,
  type HandIn,
  isFromNewerVersion,
  readSlip,
} from "../../../classroom/hand-in-code.ts";
import { fingerprintOf, readTasks, stepsIn, sum, type Task, USUAL_TASKS } from "../../../classroom/tasks.ts";
import { LESSON_IDS } from "../../../content/lesson-ids.ts";
import { nameKey } from "../../../platform/names.ts";
import { type Format, isRecord } from "../../../platform/storage/format.ts";

export const MOST_PUPILS = 500;

export interface SetWork {
  readonly title: string;
  /** These three are the game's options `assignment`, `rules` and `lang`. */
  readonly tasks: string;
  readonly rules: string;
  readonly lang: string;
  readonly hints: boolean;
  readonly handIns: readonly HandIn[];
}

export function newSetWork(rules: string, lang: string): SetWork {
  return { title: "", tasks: USUAL_TASKS, rules, lang, hints: true, handIns: [] };
}

export function tasksOf({ tasks }: Pick<SetWork, "tasks">): Task[] {
  const read = readTasks(tasks, LESSON_IDS);
  return "wrong" in read ? [] : read;
}

export function assignmentOf(work: SetWork): Assignment {
  const tasks = tasksOf(work);
  return { tasks, fingerprint: fingerprintOf(tasks, work.title) };
}

export const SET_WORK_FORMAT: Format<SetWork> = {
  version: 1,
  parse({ title, tasks, rules, lang, hints, handIns }) {
    if (typeof title !== "string" || typeof tasks !== "string" || typeof rules !== "string") return null;
    const read = readTasks(tasks, LESSON_IDS);
    if ("wrong" in read || typeof lang !== "string" || typeof hints !== "boolean") return null;
    const fits = (done: unknown): boolean =>
      Array.isArray(done) &&
      done.length === read.length &&
      read.every((task, at) => Number.isInteger(done[at]) && done[at] >= 0 && done[at] <= stepsIn(task));
    const isHandIn = (value: unknown): value is HandIn =>
      isRecord(value) && typeof value.name === "string" && fits(value.done);
    const intact = Array.isArray(handIns) && handIns.length <= MOST_PUPILS && handIns.every(isHandIn);
    return intact ? { title, tasks, rules, lang, hints, handIns } : null;
  },
};

export type Refusal = "mistyped" | "other-assignment" | "newer" | "full";

/** Takes one line into the table. Of two codes under one name, the one with more done stands. */
export function takeLine(
  work: SetWork,
  line: string,
): { readonly work: SetWork; readonly name: string } | Refusal {
  const slip = findSlip(line);
  if (!slip) return "mistyped";
  if (isFromNewerVersion(slip)) return "newer";
  const handIn = readSlip(assignmentOf(work), slip);
  if (!handIn) return "other-assignment";
  const earlier = work.handIns.find(({ name }) => nameKey(name) === nameKey(handIn.name));
  if (earlier && sum(earlier.done) >= sum(handIn.done)) return { work, name: earlier.name };
  const others = work.handIns.filter((one) => one !== earlier);
  if (others.length >= MOST_PUPILS) return "full";
  const handIns = [...others, handIn].sort((one, other) =>
    one.name.localeCompare(other.name, "en", { numeric: true }),
  );
  return { work: { ...work, handIns }, name: handIn.name };
}
