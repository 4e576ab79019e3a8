import { differ, type Options } from "../content/options.ts";
import { TOP_LEVEL } from "../core/levels.ts";
import { newGame, play, splitTurns } from "../core/rules.ts";
import type { GameData } from "../core/types.ts";
import { tellRefusal } from "../game/narration/sentences.ts";
import { type Seating, USUAL_TERMS } from "../game/session-state.ts";
import { echo } from "../i18n/echo.ts";
import type { Host } from "./host.ts";

type GameHost = Pick<Host, "options" | "notices" | "session">;

export function seatingOf({ opponent, level, side, clock, join }: Options): Seating {
  // Someone who has come to join a live game opens none of their own.
  const other = opponent === "live" && join ? "human" : opponent;
  return { ...USUAL_TERMS, opponent: other, level: level ?? 1, side, clock };
}

/** The game that the options `rules` and `moves` describe. With an illegal turn in it, an empty board and a notice. */
function gameOfOptions({ options, notices }: GameHost): GameData {
  const empty = newGame(options.rules);
  let game = empty;
  notices.remove("moves");
  for (const turn of splitTurns(options.moves)) {
    const checked = play(game, turn);
    if (!checked.ok) {
      const values = { number: game.turns.length + 1, turn: echo(turn) };
      notices.add(
        "moves",
        (words) => `${words.say("problem.moves", values)} ${tellRefusal(words, checked.problem)}`,
      );
      return empty;
    }
    game = checked.value;
  }
  return game;
}

export function beginGameOfOptions(host: GameHost): void {
  host.session.begin(gameOfOptions(host), seatingOf(host.options), "moves");
}

/** Only `rules` and `moves` start another game. */
export function followGameOptions(host: GameHost, before: Options): void {
  const { options, session } = host;
  const names = (["opponent", "level", "side", "clock"] as const).filter((name) =>
    differ(before, options, name),
  );
  const changes = Object.fromEntries(names.map((name) => [name, seatingOf(options)[name]]));
  // The tortoise may have no tables for the new rules.
  const level = Math.min(session.seating.level, TOP_LEVEL);
  if (differ(before, options, "rules", "moves"))
    session.begin(gameOfOptions(host), { ...session.seating, level, ...changes }, "moves");
  else if (names.length > 0) session.reseat(changes);
}
