import type { App } from "../app/app.ts";
import { newGame } from "../core/rules.ts";
import { TOP_LEVEL } from "../core/thinking.ts";
import type { Words } from "../messages/words.ts";
import { drawCowBadge } from "../picture/herd.ts";
import { SIDES } from "../play/player.ts";
import type { Seating } from "../play/sitting.ts";
import { el } from "../ui/dom.ts";
import { fieldset, radios } from "../ui/fields.ts";
import { rulesFields } from "./rules-fields.ts";

export function levelField(words: Words, first: number, changed: (level: number) => void): HTMLElement {
  const name = el("b", {}, words.say("new.level", { level: first }));
  const slider = el("input", { type: "range", min: 1, max: TOP_LEVEL, value: first });
  slider.addEventListener("input", () => {
    name.textContent = words.say("new.level", { level: slider.value });
    changed(slider.valueAsNumber);
  });
  return el("div", {}, el("label", {}, name, slider), el("small", {}, words.say("new.level.help")));
}

export function openNewGame(app: App): void {
  const { screen, words, play } = app;
  let { rules } = play.controller.table.game;
  let { seating } = play;
  const change = (changes: Partial<Seating>): void => {
    seating = { ...seating, ...changes };
    levels.hidden = seating.opponent !== "computer";
    sides.hidden = seating.opponent === "human";
  };

  const opponents = [
    { value: "computer", label: words.say("seat.computer") },
    { value: "human", label: words.say("new.opponent.human") },
    ...(app.options.kiosk ? [] : [{ value: "friend", label: words.say("new.opponent.friend") } as const]),
  ] as const;
  const badges = SIDES.map((value) => ({ value, label: words.say(`side.${value}`), picture: el("canvas") }));
  const levels = levelField(words, seating.level, (level) => change({ level }));
  const sides = fieldset(
    words.say("new.side"),
    radios(badges, seating.side, (side) => change({ side })),
    el("small", {}, words.say("new.side.help")),
  );
  const start = (): void => {
    screen.dialogs.close();
    play.begin(newGame(rules), seating);
  };

  screen.dialogs.open({
    title: words.say("tool.new-game"),
    body: [
      fieldset(
        words.say("new.opponent"),
        radios(opponents, seating.opponent, (opponent) => change({ opponent })),
      ),
      levels,
      sides,
      rulesFields(words, rules, (chosen) => {
        rules = chosen;
      }),
    ],
    actions: [{ id: "start", label: words.say("new.start"), primary: true, run: start }],
  });
  for (const { value, picture } of badges) drawCowBadge(picture, value, picture.clientWidth);
  change({});
}
