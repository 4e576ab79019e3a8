import { TOP_LEVEL } from "../../core/levels.ts";
import { newGame, resolveRules } from "../../core/rules.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import type { Host } from "./host.ts";

/** This many losses in a row suggest an easier opponent. */
const RUN = 2;

function rematch(
  { session }: Host,
  level = session.seating.level,
  rules = session.controller.table.game.rules,
): void {
  session.begin(newGame(rules), { ...session.seating, level });
}

/** The next opponent after a win, and an easier one after a run of losses. */
function otherOpponent(host: Host): Command | null {
  const { session, settings, words } = host;
  const { opponent, level, side } = session.seating;
  const winner = session.controller.table.standing.outcome?.winner;
  if (opponent !== "computer" || !winner) return null;
  const won = winner === side;
  const other = won ? level + 1 : level - 1;
  const isStuck = settings.runLevel === level && settings.run <= -RUN;
  if (other < 1 || other > TOP_LEVEL || !(won || isStuck)) return null;
  const label = words.say(won ? "end.next" : "end.easier", { name: nameOfAnimal(words, other) });
  return { id: "other-level", label, primary: won, run: () => rematch(host, other) };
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
  return other?.primary ? [other, again] : [again, other, tournament];
}

export function endStatus({ session }: Host): Partial<Status> {
  const { standing, players } = session.controller.table;
  const winner = standing.outcome?.winner;
  return { won: !!winner && players[winner].kind === "person" };
}
