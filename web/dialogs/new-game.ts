import type { App } from "../app/app.ts";
import { newGame } from "../core/rules.ts";
import { OPPONENTS } from "../play/sitting.ts";
import { rulesFields } from "./rules-fields.ts";
import { SeatingFields } from "./seating-fields.ts";

export function openNewGame({ screen, words, play, options }: App): void {
  let { rules } = play.controller.table.game;
  const opponents = OPPONENTS.filter((opponent) => opponent !== "friend" || !options.kiosk);
  const players = new SeatingFields(words, play.seating, opponents, words.say("new.side.help"));
  const start = (): void => {
    screen.dialogs.close();
    play.begin(newGame(rules), players.seating);
  };

  screen.dialogs.open({
    title: words.say("tool.new-game"),
    body: [
      ...players.elements,
      rulesFields(words, rules, (chosen) => {
        rules = chosen;
      }),
    ],
    actions: [{ id: "start", label: words.say("new.start"), primary: true, run: start }],
  });
  players.show();
}
