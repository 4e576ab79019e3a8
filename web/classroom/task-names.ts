import { nameOfAnimal } from "../game/narration/animals.ts";
import type { Words } from "../i18n/words.ts";
import type { Task } from "./tasks.ts";

/** What a checklist calls each task. It needs the lessons' messages too. */
export function taskNames(words: Words, tasks: readonly Task[]): string[] {
  const puzzles: readonly Task[] = tasks.filter(({ kind }) => kind === "puzzle");
  return tasks.map((task) => {
    if ("count" in task) return words.say("task.puzzles", { number: task.count });
    if ("level" in task)
      return words.say(`task.${task.kind}`, { name: nameOfAnimal(words, task.level), level: task.level });
    if (task.kind === "puzzle") return `${words.say("puzzle.plain")} ${puzzles.indexOf(task) + 1}`;
    return words.say("task.lesson", { name: words.say(`lesson.${task.id as "place"}`) });
  });
}
