import { TOP_LEVEL } from "../../../core/levels.ts";
import { standing } from "../../../core/rules.ts";
import type { GameData } from "../../../core/types.ts";
import { type Seating, USUAL_TERMS } from "../../../game/session-state.ts";
import { SeatingFields } from "../../../shell/dialogs/seating-fields.ts";
import { el } from "../../../ui/dom.ts";
import type { Host } from "../host.ts";

/** Against the opponent of `played` if that one is here, on the side the player had, or else on the side to move. */
function seatingFor({ session }: Host, game: GameData, played: Seating | null = null): Seating {
  const { opponent, level, side } = played ?? session.seating;
  const keepsSide = played !== null && opponent !== "human";
  return {
    ...USUAL_TERMS,
    opponent: opponent === "human" ? "human" : "computer",
    // The tortoise of another game may have no tables for these rules.
    level: played ? level : Math.min(level, TOP_LEVEL),
    side: keepsSide ? side : standing(game).toMove,
  };
}

function begin(host: Host, game: GameData, seating: Seating): void {
  host.session.begin(game, seating);
  host.frame.focusBoard();
}

/** Makes `game` the player's own at once, unless that would end another. `played` is who played it. */
export function tryAgain(host: Host, game: GameData, played: Seating | null): void {
  const label = host.words.say("review.retry");
  const run = (): void => begin(host, game, seatingFor(host, game, played));
  if (host.session.isMidGame) host.dialogs.confirm(label, host.words.say("study.replaces"), label, run);
  else run();
}

/** Asks who plays, and makes `game` the player's own. */
export function openPlayOn(host: Host, game: GameData): void {
  const { words, dialogs } = host;
  const players = new SeatingFields(
    words,
    seatingFor(host, game),
    [...host.session.kinds.values()].filter(({ exchange }) => !exchange),
  );
  const run = (): void => {
    dialogs.close();
    begin(host, game, players.seating);
  };
  dialogs.open({
    title: words.say("analysis.play-on"),
    body: [host.session.isMidGame && el("p", {}, words.say("study.replaces")), ...players.elements],
    actions: [{ id: "start", label: words.say("new.start"), primary: true, run }],
  });
  players.show();
  void host.tables.hold(game.rules).then((held) => players.ladder.offerPerfect(held));
}
