import type { App } from "../../app/app.ts";
import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import { levelField } from "../../dialogs/new-game.ts";
import { SIDES } from "../../play/player.ts";
import type { Seating } from "../../play/sitting.ts";
import { el } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";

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
  let seating = seatingFor(app, game);
  const choose = (changes: Partial<Seating>): void => {
    seating = { ...seating, ...changes };
    for (const field of computerFields) field.hidden = seating.opponent !== "computer";
  };
  const sides = SIDES.map((value) => ({ value, label: words.say(`side.${value}`) }));
  const computerFields = [
    levelField(words, seating.level, (level) => choose({ level })),
    fieldset(
      words.say("new.side"),
      radios(sides, seating.side, (side) => choose({ side })),
    ),
  ];
  const opponents = radios<Seating["opponent"]>(
    [
      { value: "computer", label: words.say("seat.computer") },
      { value: "human", label: words.say("new.opponent.human") },
    ],
    seating.opponent,
    (opponent) => choose({ opponent }),
  );
  const run = (): void => {
    screen.dialogs.close();
    begin(app, game, seating);
  };
  choose({});
  screen.dialogs.open({
    title: words.say("analysis.play-on"),
    body: [
      isMidGame(app) && el("p", {}, words.say("study.replaces")),
      fieldset(words.say("new.opponent"), opponents),
      ...computerFields,
    ],
    actions: [{ id: "start", label: words.say("new.start"), primary: true, run }],
  });
}
