// Pairings and standings as they are read: on the page, on a projector and on paper.

import type { JSX } from "preact";
import { byName } from "../../../classroom/class-list/names.ts";
import { standingsOf } from "../../../classroom/tournament/standings.ts";
import {
  nameOf,
  type Player,
  POINTS,
  type Result,
  type Round,
  type Tournament,
} from "../../../classroom/tournament/tournament.ts";
import { writePoints } from "../../../game/points.ts";
import type { Words } from "../../../i18n/words.ts";
import { useWords } from "../frame/page.tsx";
import type { Entry } from "../widgets/controls.tsx";
import { Table } from "../widgets/layout.tsx";

interface RowsProps {
  readonly rows: readonly string[][];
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

/** For a drop-down: nobody, and then the players by name. */
export function playerEntries(players: readonly Player[]): Entry[] {
  const entries = [...players].sort(byName).map(({ id, name }) => ({ value: String(id), label: name }));
  return [{ value: "", label: "…" }, ...entries];
}

export function pairingRows(tournament: Tournament, { boards }: Round): string[][] {
  return boards.map(({ dark, light, result }, index) => [
    String(index + 1),
    nameOf(tournament, dark),
    writeResult(result),
    nameOf(tournament, light),
  ]);
}

export function PairingsTable({ rows }: RowsProps): JSX.Element {
  const words = useWords();
  const keys = ["board.name", "side.dark", "desk.result", "side.light"] as const;
  return <Table kind="pairings" headings={keys.map((key) => words.say(key))} rows={rows} />;
}

function markedName(words: Words, { name, playing }: Player): string {
  return playing ? name : `${name} (${words.say("standings.withdrawn")})`;
}

export function standingRows(words: Words, tournament: Tournament): string[][] {
  return standingsOf(tournament).map(({ place, player, points, opponentsPoints }) => [
    String(place),
    markedName(words, player),
    writePoints(points),
    writePoints(opponentsPoints),
  ]);
}

const standingHeadings = (words: Words): string[] =>
  (["standings.place", "list.name", "standings.points", "desk.tie-break"] as const).map((key) =>
    words.say(key),
  );

export function StandingsTable({ rows }: RowsProps): JSX.Element {
  return <Table kind="standings" headings={standingHeadings(useWords())} rows={rows} />;
}

/** The standings, then for each round the opponent and the points won. */
export function crossTable(words: Words, tournament: Tournament): (string | number)[][] {
  const inRound = ({ id }: Player, { boards, byes }: Round): (string | number)[] => {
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
    [words.say("new.opponent"), words.say("standings.points")].map(
      (what) => `${words.say("desk.round", { number: index + 1 })}: ${what}`,
    ),
  );
  return [
    [...standingHeadings(words), ...perRound],
    ...standingsOf(tournament).map(({ place, player, points, opponentsPoints }) => [
      place,
      markedName(words, player),
      points,
      opponentsPoints,
      ...rounds.flatMap((round) => inRound(player, round)),
    ]),
  ];
}
