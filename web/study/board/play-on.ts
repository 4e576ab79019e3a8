import type { App } from "../../app/app.ts";
import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import { SeatingFields } from "../../dialogs/seating-fields.ts";
import type { Seating } from "../../play/sitting.ts";
import { el } from "../../ui/dom.ts";

/** Whether the player has a game of their own that has begun and not ended. */
export function isMidGame({ play }: App): boolean {
  const { game, standing: reached } = play.controller.table;
  return !reached.outcome && (game.turns.length > 0 || game.start !== null);
}

/** The player takes the side to move, against the opponent they had, if that one is here. */
function seatingFor({ play }: App, game: GameData): Seating {
  const opponent = play.seating.opponent === "human" ? "human" : "computer";
  return { opponent, level: play.seating.level, side: standing(game).toMove };
}

function begin(app: App, game: GameData, seating: Seating): void {
  app.play.begin(game, seating);
  app.screen.board.focus();
}

/** Makes `game` the player's own at once, unless that would end another. */
export function tryAgain(app: App, game: GameData): void {
  const label = app.words.say("review.retry");
  const run = (): void => begin(app, game, seatingFor(app, game));
  if (isMidGame(app)) app.screen.dialogs.confirm(label, app.words.say("study.replaces"), label, run);
  else run();
}

/** Asks who plays, and makes `game` the player's own. */
export function openPlayOn(app: App, game: GameData): void {
  const { words, screen } = app;
  const players = new SeatingFields(words, seatingFor(app, game), ["computer", "human"]);
  const run = (): void => {
    screen.dialogs.close();
    begin(app, game, players.seating);
  };
  screen.dialogs.open({
    title: words.say("analysis.play-on"),
    body: [isMidGame(app) && el("p", {}, words.say("study.replaces")), ...players.elements],
    actions: [{ id: "start", label: words.say("new.start"), primary: true, run }],
  });
  players.show();
}
