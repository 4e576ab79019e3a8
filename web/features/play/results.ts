import type { Outcome } from "../../core/types.ts";
import type { Host } from "./host.ts";

/** Notes a result against the computer, and gives the work of counting it. */
export function countResult(host: Host, { winner }: Outcome): () => void {
  const { seating, staged, game } = host.session.state;
  const { opponent, level, side } = seating;
  return () => {
    if (opponent !== "computer") return;
    if (!staged && !game.concession) host.progress.addGame(winner === side);
    const result = winner === null ? 0 : winner === side ? 1 : -1;
    const { run, runLevel } = host.settings;
    const goesOn = runLevel === level && Math.sign(run) === result;
    host.changeSettings({ run: goesOn ? run + result : result, runLevel: level });
  };
}
