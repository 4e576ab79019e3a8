import { newGame, resolveRules } from "../../core/rules.ts";
import { enemyOf } from "../../core/sides.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import { levelAfter } from "../../game/rating/career.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import type { Host } from "./host.ts";

function rematch(
  { session }: Host,
  level = session.seating.level,
  rules = session.controller.table.game.rules,
): void {
  session.begin(newGame(rules), { ...session.seating, level });
}

/** The suggested opponent, if that is another. Nobody is sent higher after a loss. */
function otherOpponent(host: Host): Command | null {
  const { session, words } = host;
  const { level, side } = session.seating;
  const winner = session.controller.table.standing.outcome?.winner;
  const other = levelAfter(host, session.state);
  const isHigher = other > level;
  if (other === level || (isHigher && winner === enemyOf(side))) return null;
  const label = words.say(isHigher ? "end.next" : "end.easier", { name: nameOfAnimal(words, other) });
  return { id: "other-level", label, primary: isHigher, run: () => rematch(host, other) };
}

function suggestsTournament({ session }: Host): boolean {
  const { game, standing } = session.controller.table;
  return standing.outcome?.winner === null && game.rules.oneShotPerCow && !session.exchange;
}

/** The ways on from a finished game. They sit under its result, so that the last position stays in view. */
export function endActions(host: Host): Commands {
  const { words } = host;
  const other = otherOpponent(host);
  const again = {
    id: "rematch",
    label: words.say("end.rematch"),
    primary: !other?.primary,
    run: () => rematch(host),
  };
  const tournament = suggestsTournament(host) && {
    id: "tournament",
    label: words.say("end.tournament"),
    run: () => rematch(host, undefined, resolveRules("tournament")),
  };
  return other?.primary ? [other, again, tournament] : [again, other, tournament];
}

export function endStatus({ session }: Host): Partial<Status> {
  const { standing, players } = session.controller.table;
  const winner = standing.outcome?.winner;
  return { won: !!winner && players[winner].kind === "person" };
}
