import {
  changePlayer,
  hasName,
  nameOf,
  PLAYERS,
  type Player,
  removePlayer,
  SWISS_ROUNDS,
  SYSTEMS,
  type System,
  seatedIn,
  type Tournament,
} from "../../../classroom/tournament/tournament.ts";
import { LONGEST_HEADING } from "../../../content/read-options.ts";
import type { Words } from "../../../i18n/words.ts";
import { LONGEST_NAME, tidyName } from "../../../platform/names.ts";
import { button, type Child, el } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import { dropDown } from "../drop-down.ts";
import { keyed, redraw } from "../redraw.ts";
import type { Shelf } from "../shelf.ts";
import { titleField } from "../shelf-bar.ts";
import { EntryBox } from "./entry-box.ts";

function terms(words: Words, shelf: Shelf<Tournament>): Child[] {
  const { system, swissRounds, rounds } = shelf.current;
  const field = shelf.current.players.filter(({ playing }) => playing).length;
  const mustRepeat = system === "swiss" && field >= PLAYERS.least && swissRounds > field - 1 + (field % 2);
  const set = (change: Partial<Tournament>): void =>
    shelf.change((tournament) => ({ ...tournament, ...change }));
  const systems = (rounds.length > 0 ? [system] : SYSTEMS).map((value) => ({
    value,
    label: words.say(`desk.${value}`),
  }));
  const counts = Array.from({ length: SWISS_ROUNDS.most }, (_, index) => String(index + 1))
    .slice(Math.max(0, rounds.length - 1))
    .map((value) => ({ value, label: value }));
  return [
    titleField(words, shelf, LONGEST_HEADING),
    el(
      "div",
      { class: "pair" },
      keyed(
        "system",
        dropDown(words.say("desk.system"), systems, system, (value) => set({ system: value as System })),
      ),
      system === "swiss" &&
        keyed(
          "rounds",
          dropDown(words.say("desk.rounds"), counts, String(swissRounds), (value) =>
            set({ swissRounds: Number(value) }),
          ),
        ),
      el("small", {}, words.say(`desk.${system}.help`)),
    ),
    mustRepeat && el("p", { class: "warning" }, words.say("desk.must-repeat")),
  ];
}

function playerRow(
  words: Words,
  shelf: Shelf<Tournament>,
  { id, name, playing }: Player,
  removable: boolean,
): HTMLElement {
  const set = (change: Partial<Player>): void =>
    shelf.change((tournament) => changePlayer(tournament, id, change));
  const present = el("input", {
    type: "checkbox",
    checked: playing,
    "aria-label": words.say("desk.playing", { name }),
  });
  present.addEventListener("change", () => set({ playing: present.checked }));
  const field = el("input", {
    type: "text",
    value: name,
    maxlength: LONGEST_NAME,
    "aria-label": words.say("shelf.name"),
  });
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => {
    const wanted = tidyName(field.value) || nameOf(shelf.current, id);
    const isTaken = hasName(changePlayer(shelf.current, id, { name: "" }), wanted);
    field.setCustomValidity(isTaken ? words.say("desk.name-taken", { name: wanted }) : "");
    if (field.reportValidity()) set({ name: wanted });
  });
  // The next row moves under the pointer, and a double click would take that player too.
  const remove = button(icon("close"), () => {}, "plain bare");
  remove.addEventListener(
    "click",
    ({ detail }) => detail > 1 || shelf.change((tournament) => removePlayer(tournament, id)),
  );
  remove.setAttribute("aria-label", words.say("shelf.remove", { name }));
  const row = el(
    "li",
    { class: playing ? "" : "away" },
    el("label", { class: "choice" }, present),
    field,
    removable && remove,
  );
  return keyed(`player ${shelf.id} ${id}`, row);
}

/** The tournament's terms, and who is in it. */
export function playersStep(words: Words, shelf: Shelf<Tournament>): Child[] {
  const fields = el("div", { class: "stack" });
  const count = el("summary");
  const list = el("ul", { class: "players" });
  const open = shelf.current.rounds.length === 0;
  const roll = el("details", { open }, count, el("small", {}, words.say("desk.playing.help")), list);
  shelf.follow(() => {
    const { players, rounds } = shelf.current;
    const paired = new Set(rounds.flatMap(seatedIn));
    redraw(fields, ...terms(words, shelf));
    redraw(list, ...players.map((player) => playerRow(words, shelf, player, !paired.has(player.id))));
    const playing = players.filter((player) => player.playing).length;
    count.textContent = words.say("desk.count", { playing, all: players.length });
    roll.hidden = players.length === 0;
  });
  return [fields, new EntryBox(words, shelf).element, roll];
}
