import { type Task, writeTask } from "../../classroom/tasks.ts";
import type { Options } from "../../content/options.ts";
import { writeRules } from "../../core/rules.ts";
import type { Outcome } from "../../core/types.ts";
import { wasPlayedOut } from "../../game/played-out.ts";
import type { SessionState } from "../../game/session-state.ts";

type Game = Pick<SessionState, "game" | "seating" | "staged" | "fromMoves">;
type Terms = Pick<Options, "rules" | "hints">;

/** The tasks that a game is for. It must be against the computer, from an empty board, and on the assignment's terms. */
export function tasksForGame(
  tasks: readonly Task[],
  { game, seating, staged, fromMoves }: Game,
  terms: Terms,
): Task[] {
  const isOnTerms = writeRules(game.rules) === writeRules(terms.rules) && (terms.hints || !seating.hints);
  if (staged || fromMoves || seating.opponent !== "computer" || !isOnTerms) return [];
  return tasks.filter((task) => "level" in task && seating.level >= task.level);
}

/** The tasks that a game fulfils. One that was given up before the cows were placed fulfils none. */
export function creditForGame(
  tasks: readonly Task[],
  state: Game,
  terms: Terms,
  { winner }: Outcome,
): string[] {
  const won = winner === state.seating.side;
  return tasksForGame(tasks, state, terms)
    .filter(({ kind }) => won || (kind === "play" && wasPlayedOut(state.game)))
    .map(writeTask);
}

/** A puzzle counts if it is named, or while the number asked for is not reached. */
export function creditForPuzzle(tasks: readonly Task[], done: readonly number[], id: string): string[] {
  const counts = tasks.some((task, index) =>
    task.kind === "puzzles" ? (done[index] ?? 0) < task.count : writeTask(task) === id,
  );
  return counts ? [id] : [];
}
