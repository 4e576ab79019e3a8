// What a pupil reads of their tournament.

import { writePoints } from "../../game/points.ts";
import type { Words } from "../../i18n/words.ts";
import { tellProblem } from "../../live/problems.ts";
import type { Bulletin } from "../../live/protocol.ts";
import type { PupilState } from "../../live/pupil.ts";
import { type Child, el } from "../../ui/dom.ts";

/** What is so, and what comes next. */
export function tellState(words: Words, state: PupilState): string {
  const next = words.say("live.hall.next");
  switch (state.name) {
    case "connecting":
      return words.say("live.connecting");
    case "offline":
    case "out":
      return tellProblem(words, state.problem);
    case "unplaced":
      return words.say("live.hall.unplaced");
    case "waiting":
      return words.say("live.hall.wait");
    case "withdrawn":
      return words.say("live.hall.withdrawn");
    case "bye":
      return `${words.say("live.hall.bye", { round: state.round })} ${next}`;
    case "screen":
      return words.say("live.hall.board", { round: state.round, board: state.board });
    case "wood":
      return [
        words.say("live.hall.board", { round: state.round, board: state.board }),
        ...(state.opponent ? [`${words.say("new.opponent")}: ${state.opponent}.`] : []),
        words.say("live.hall.side", { side: words.say(`side.${state.side}`) }),
        words.say("live.hall.wood"),
      ].join(" ");
    case "played":
      return `${words.say("live.hall.played", { round: state.round })} ${next}`;
    case "scored":
      return `${words.say("live.hall.scored", { round: state.round, points: writePoints(state.points) })} ${next}`;
    case "overruled":
      return `${words.say("live.hall.overruled", { points: writePoints(state.points) })} ${next}`;
    case "finished":
      return words.say("live.hall.finished", { place: state.place, all: state.of });
  }
}

/** The pupil's points, and the standings with their own row marked. */
export function showStandings(words: Words, { cards: [card], standings, standingsAfter }: Bulletin): Child[] {
  if (!card) return [];
  const rows = standings.map(({ place, name, halfPoints, playing }, row) => {
    const who = name ?? (row === card.row ? words.say("seat.you") : "–");
    return el(
      "tr",
      { "aria-current": row === card.row ? "true" : undefined },
      el("td", {}, String(place)),
      el("th", { scope: "row" }, playing ? who : `${who} (${words.say("standings.withdrawn")})`),
      el("td", {}, writePoints(halfPoints / 2)),
    );
  });
  const headings = (["standings.place", "standings.player", "standings.points"] as const).map((key) =>
    el("th", { scope: "col" }, words.say(key)),
  );
  return [
    el("p", {}, `${words.say("standings.points")}: `, el("b", {}, writePoints(card.halfPoints / 2))),
    standingsAfter > 0 &&
      el(
        "table",
        { class: "standings" },
        el("caption", {}, words.say("standings.after", { number: standingsAfter })),
        el("thead", {}, el("tr", {}, ...headings)),
        el("tbody", {}, ...rows),
      ),
  ];
}
