import type { Tally } from "../../game/progress.ts";
import { keepResult } from "../../game/rating/results.ts";
import type { Ending } from "../../game/session-state.ts";
import type { Host } from "./host.ts";

/** Counts results against the computer. A game that ends again after Undo counts once, by its last end. */
export function countResults({ session, store, progress }: Host): void {
  session.listen((event) => {
    if (event.kind !== "result") return;
    const { state } = session;
    const { seating, staged, ending } = state;
    if (seating.opponent !== "computer") return;
    const tallyOf = (end: Ending | null): Tally => {
      const counts = end !== null && !end.conceded && !staged;
      return { finished: Number(counts), won: Number(counts && end.winner === seating.side) };
    };
    keepResult(store, state, Date.now());
    // The last turn is drawn first, or it would not be seen to move.
    queueMicrotask(() => progress.countGame(tallyOf(ending), tallyOf(event.earlier)));
  });
}
