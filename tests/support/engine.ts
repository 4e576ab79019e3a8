// The engine's tasks on the test's own thread, each run to its end at once.

import { bestDefence, rightTurns } from "../../web/core/puzzles.ts";
import { analyse, solveEnding } from "../../web/core/thinking.ts";
import { Tables } from "../../web/game/values/tables.ts";

const JOBS = { analyse, solveEnding, rightTurns, bestDefence };

export const engine = {
  async run(name, game, request, signal) {
    if (signal?.aborted) return null;
    const job = JOBS[name](game, request, Infinity);
    for (;;) {
      const slice = job.next();
      if (slice.done) return slice.value;
    }
  },
};

/** An engine whose searches are small, for tests that need many. */
export const hastyEngine = {
  run: (name, game, request, signal) =>
    engine.run(
      name,
      game,
      name === "analyse" ? { ...request, nodes: Math.min(request.nodes, 2000) } : request,
      signal,
    ),
};

/** The tables of a page that has no server. */
export const tables = new Tables(() => null);
