// Pairings and standings as they are read: on the page, on a projector and on paper.

import { type Card, standingsOf } from "../../../classroom/tournament/standings.ts";
import {
  nameOf,
  POINTS,
  type Result,
  type Round,
  type Tournament,
} from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { table } from "../table.ts";

export function writePoints(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}

export function writeResult(result: Result | null): string {
  return result ? POINTS[result].map(writePoints).join("–") : "";
}

export function titleOf(words: Words, { title }: Tournament): string {
  return title || words.say("teachers.place.tournament");
}

export function tellByes(words: Words, tournament: Tournament, { byes }: Round): string {
  const names = byes.map((id) => nameOf(tournament, id)).join(", ");
  return names && words.say(`desk.${tournament.system}.bye`, { names });
}

export function pairingRows(tournament: Tournament, { boards }: Round): string[][] {
  return boards.map(({ dark, light, result }, index) => [
    String(index + 1),
    nameOf(tournament, dark),
    writeResult(result),
    nameOf(tournament, light),
  ]);
}

export function pairingsTable(words: Words, rows: readonly string[][]): HTMLElement {
  const keys = ["board.name", "side.dark", "desk.result", "side.light"] as const;
  return table(
    "pairings",
    keys.map((key) => words.say(key)),
    rows,
  );
}

export function standingRows(tournament: Tournament): string[][] {
  return standingsOf(tournament).map(({ place, player, points, opponentsPoints }) => [
    String(place),
    player.name,
    writePoints(points),
    writePoints(opponentsPoints),
  ]);
}

const standingHeadings = (words: Words): string[] =>
  (["desk.place", "shelf.name", "desk.points", "desk.tie-break"] as const).map((key) => words.say(key));

export function standingsTable(words: Words, rows: readonly string[][]): HTMLElement {
  return table("standings", standingHeadings(words), rows);
}

/** The standings, then for each round the opponent and the points won. */
export function crossTable(words: Words, tournament: Tournament): (string | number)[][] {
  const inRound = ({ player: { id } }: Card, { boards, byes }: Round): (string | number)[] => {
    const board = boards.find(({ dark, light }) => dark === id || light === id);
    if (!board) return ["", byes.includes(id) && tournament.system === "swiss" ? 1 : ""];
    const isDark = board.dark === id;
    return [
      nameOf(tournament, isDark ? board.light : board.dark),
      board.result ? POINTS[board.result][isDark ? 0 : 1] : "",
    ];
  };
  const { rounds } = tournament;
  const perRound = rounds.flatMap((_, index) =>
    [words.say("new.opponent"), words.say("desk.points")].map(
      (what) => `${words.say("desk.round", { number: index + 1 })}: ${what}`,
    ),
  );
  return [
    [...standingHeadings(words), ...perRound],
    ...standingsOf(tournament).map((standing) => [
      standing.place,
      standing.player.name,
      standing.points,
      standing.opponentsPoints,
      ...rounds.flatMap((round) => inRound(standing, round)),
    ]),
  ];
}
