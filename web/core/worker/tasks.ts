import { bestDefence, rightTurns } from "../puzzles.ts";
import { analyse, chooseTurn, drawStance, solveEnding } from "../thinking.ts";
import type { GameData } from "../types.ts";

export { giveWeights } from "../parts/engine.ts";

const JOBS = { chooseTurn, drawStance, analyse, solveEnding, rightTurns, bestDefence };

export type TaskName = keyof typeof JOBS;
export type TaskRequest<Name extends TaskName> = Parameters<(typeof JOBS)[Name]>[1];
export type TaskResult<Name extends TaskName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<void, infer Result, void> ? Result : never;

/** A piece of thinking, as plain data that can be sent to a worker. */
export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly game: GameData;
  readonly request: TaskRequest<Name>;
}

type Jobs = {
  [Name in TaskName]: (
    game: GameData,
    request: TaskRequest<Name>,
    sliceMs: number,
  ) => Generator<void, TaskResult<Name> | null, void>;
};

/** From a finger's landing until its tap has been painted. */
const TOUCH_MS = 200;
/** The top level's time runs on meanwhile, so drumming on the screen must not use it all up. */
const MOST_PAUSES = 2;

let busyUntil = 0;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Pauses the tasks of this thread, because a phone with few cores needs them all to answer a touch. */
export function giveWayToTouch(): void {
  busyUntil = performance.now() + TOUCH_MS;
}

/** Runs a task on this thread, giving way after every slice. Resolves to null if it is abandoned. */
export async function runTask<Name extends TaskName>(
  task: Task<Name>,
  sliceMs: number,
  carryOn: () => boolean,
): Promise<TaskResult<Name> | null> {
  const jobs: Jobs = JOBS;
  const job = jobs[task.name](task.game, task.request, sliceMs);
  for (let pauses = 0; ; ) {
    await sleep(0);
    if (performance.now() < busyUntil && pauses++ < MOST_PAUSES) await sleep(busyUntil - performance.now());
    if (!carryOn()) return job.return(null).value ?? null;
    const sliceEnd = performance.now() + sliceMs;
    do {
      const slice = job.next();
      if (slice.done) return slice.value;
    } while (performance.now() < sliceEnd);
  }
}
