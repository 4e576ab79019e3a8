import { drawCow } from "../../../board/picture/cow.ts";
import { PRINT_PALETTE } from "../../../board/picture/still.ts";
import { standingsOf } from "../../../classroom/tournament/standings.ts";
import type { Round, Tournament } from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { el } from "../../../ui/dom.ts";
import { printSheets, sheet } from "../printout.ts";
import {
  pairingRows,
  pairingsTable,
  standingRows,
  standingsTable,
  tellByes,
  titleOf,
  writePoints,
} from "./tables.ts";

const PRIZE_PLACES = 3;

export function printPairings(words: Words, tournament: Tournament, index: number): void {
  const round = tournament.rounds[index] as Round;
  const boards = pairingsTable(words, pairingRows(tournament, round));
  const byes = el("p", {}, tellByes(words, tournament, round));
  printSheets(
    sheet("list", titleOf(words, tournament), words.say("desk.round", { number: index + 1 }), boards, byes),
  );
}

export function printStandings(words: Words, tournament: Tournament): void {
  const subtitle = words.say("desk.standings.after", { number: tournament.rounds.length });
  const rule = el("p", {}, words.say("desk.tie-break.help"));
  printSheets(
    sheet(
      "list",
      titleOf(words, tournament),
      subtitle,
      standingsTable(words, standingRows(tournament)),
      rule,
    ),
  );
}

function twoCows(): HTMLCanvasElement {
  const canvas = el("canvas", { width: 720, height: 300 });
  const pen = canvas.getContext("2d");
  for (const [side, x] of [
    ["dark", 190],
    ["light", 530],
  ] as const)
    if (pen) drawCow(pen, { side, spent: false }, { x, y: 150 }, 280, PRINT_PALETTE);
  return canvas;
}

/** One for everyone who played a game, winners first. Only the first three places are named. */
export function printCertificates(words: Words, tournament: Tournament): void {
  const played = standingsOf(tournament).filter(({ meetings }) =>
    meetings.some(({ forfeited }) => !forfeited),
  );
  const certificates = played.map(({ player, place, points }) =>
    el(
      "article",
      { class: "sheet certificate" },
      el("p", { class: "game-name" }, words.say("game.name")),
      el("h3", {}, words.say("desk.certificate")),
      twoCows(),
      el("p", { class: "holder" }, player.name),
      el(
        "p",
        {},
        place <= PRIZE_PLACES
          ? words.say("desk.certificate.place", { place, all: played.length })
          : words.say("desk.certificate.part"),
      ),
      el("h4", {}, titleOf(words, tournament)),
      el("p", {}, `${words.say("desk.points")}: ${writePoints(points)}`),
      el(
        "footer",
        {},
        el("span", {}, words.say("desk.certificate.date")),
        el("span", {}, words.say("desk.certificate.signed")),
      ),
    ),
  );
  printSheets(...certificates);
}
