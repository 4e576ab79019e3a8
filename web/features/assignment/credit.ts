import { type Task, writeTask } from "../../classroom/tasks.ts";
import type { Outcome } from "../../core/types.ts";
import { wasPlayedOut } from "../../game/played-out.ts";
import type { SessionState } from "../../game/session-state.ts";

/** The tasks that a game fulfils. One that was set up, or given up before the cows were placed, fulfils none. */
export function creditForGame(
  tasks: readonly Task[],
  { game, seating, staged }: Pick<SessionState, "game" | "seating" | "staged">,
  { winner }: Outcome,
): string[] {
  if (staged || seating.opponent !== "computer") return [];
  const won = winner === seating.side;
  const played = won || wasPlayedOut(game);
  return tasks
    .filter((task) => "level" in task && seating.level >= task.level && (task.kind === "beat" ? won : played))
    .map(writeTask);
}

/** A puzzle counts if it is named, or while the number asked for is not reached. */
export function creditForPuzzle(tasks: readonly Task[], done: readonly number[], id: string): string[] {
  const counts = tasks.some((task, index) =>
    task.kind === "puzzles" ? (done[index] ?? 0) < task.count : writeTask(task) === id,
  );
  return counts ? [id] : [];
}
