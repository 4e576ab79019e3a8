import { arrive, play, standing } from "../core/rules.ts";
import type { Engine } from "../core/worker/engine.ts";
import type { Table } from "../game/table.ts";
import { whenSettled } from "../ui/dom.ts";
import type { Host } from "./host.ts";

/** Browsers compile code when it is first called. Trying a turn aside spares the player's first tap that wait. */
function tryTurn({ game, standing: { legal } }: Table): void {
  const [turn] = legal;
  if (!turn) return;
  arrive(game, turn);
  const played = play(game, turn.text);
  if (played.ok) standing(played.value);
}

/** Uses the seconds in which a player looks at the board. */
export function warmUp(host: Pick<Host, "session" | "signal" | "load">, engine: Engine): void {
  const { session, signal } = host;
  const { seating, game } = session.state;
  if (seating.opponent === "computer") void engine.prepare(game, seating.level, signal);
  whenSettled(signal, () => {
    tryTurn(session.controller.table);
    // Without it the headings keep the device's own serif.
    void host.load(
      () => import("./styles/typeface.ts"),
      () => {},
      { quiet: true },
    );
  });
}
