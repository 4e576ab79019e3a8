import type { Tally } from "../../game/progress.ts";
import type { Ending } from "../../game/session-state.ts";
import type { Settings } from "../../platform/storage/settings.ts";
import type { Host } from "./host.ts";

/** Counts results against the computer. A game that ends again after Undo counts once, by its last end. */
export function countResults(host: Host): void {
  const { session } = host;
  /** The run of wins or losses as it was before the game on the board. */
  let runBefore: Pick<Settings, "run" | "runLevel"> | null = null;

  session.listen((event) => {
    if (event.kind === "opened") runBefore = null;
    if (event.kind !== "result") return;
    const { seating, staged, ending } = session.state;
    const { opponent, level, side } = seating;
    if (opponent !== "computer") return;
    const tallyOf = (end: Ending | null): Tally => {
      const counts = end !== null && !end.conceded && !staged;
      return { finished: Number(counts), won: Number(counts && end.winner === side) };
    };
    const { winner } = event.outcome;
    const result = winner === null ? 0 : winner === side ? 1 : -1;
    runBefore ??= event.earlier ? { run: 0, runLevel: level } : host.settings;
    const { run, runLevel } = runBefore;
    const goesOn = runLevel === level && Math.sign(run) === result;
    // The last turn is drawn first, or it would not be seen to move.
    queueMicrotask(() => {
      host.progress.countGame(tallyOf(ending), tallyOf(event.earlier));
      host.changeSettings({ run: goesOn ? run + result : result, runLevel: level });
    });
  });
}
