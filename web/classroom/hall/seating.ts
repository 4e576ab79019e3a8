// All that the desk tells the server: who sits where, and what the phones may show.

import { readTimeControl } from "../../game/time-control.ts";
import type { Bulletin, CardGame, Round, Terms } from "../../live/protocol.ts";
import { tidyName } from "../../platform/names.ts";
import { cardsOf } from "../tournament/cards.ts";
import { obstacleTo } from "../tournament/pairing.ts";
import { standingsOf } from "../tournament/standings.ts";
import { type Board, type PlayerId, POINTS, type Tournament } from "../tournament/tournament.ts";
import { type Games, latestBoards } from "./boards.ts";
import { type HallChoices, NOBODY } from "./notes.ts";

/** The server's limit. */
const LONGEST_NAME = 40;

type Members = ReadonlyMap<PlayerId, number>;

export function termsOf({ rules, clock }: HallChoices): Terms {
  const time = readTimeControl(clock);
  return {
    rules,
    start: null,
    clock: time ? { initialMs: Math.round(time.minutes * 60_000), incrementMs: time.increment * 1000 } : null,
    takeBacks: false,
  };
}

/** The round's unfinished games by their keys. A board that opens late takes their terms, so that all play alike. */
export function unfinishedGames(tournament: Tournament, games: Games): Games {
  const boards = latestBoards(tournament);
  return new Map([...games].filter(([key, { outcome }]) => !outcome && boards.get(key)?.result === null));
}

/** Whether a board that has no game is to get one. */
export function hasDevices({ players }: Tournament, { dark, light }: Board, members: Members): boolean {
  return [dark, light].every((id) => members.has(id) && players.some((one) => one.id === id && one.playing));
}

function shortName(name: string): string | null {
  return [...tidyName(name.replace(/\p{Cs}/gu, ""))].slice(0, LONGEST_NAME).join("") || null;
}

function bulletinOf(tournament: Tournament, members: Members, withNames: boolean): Bulletin {
  const { rounds } = tournament;
  const boards = rounds.at(-1)?.boards ?? [];
  // Standings that changed with every result would be sent to every phone as often.
  const complete = boards.every(({ result }) => result) ? rounds : rounds.slice(0, -1);
  const standings = standingsOf({ ...tournament, rounds: complete });
  const rowOf = (id: PlayerId): number => standings.findIndex(({ player }) => player.id === id);
  const gameOf = (id: PlayerId): CardGame | null => {
    const index = boards.findIndex(({ dark, light }) => dark === id || light === id);
    const board = boards[index];
    if (!board) return null;
    const isDark = board.dark === id;
    return {
      board: index + 1,
      side: isDark ? "dark" : "light",
      opponent: rowOf(isDark ? board.light : board.dark),
      halfPoints: board.result && 2 * POINTS[board.result][isDark ? 0 : 1],
    };
  };
  return {
    round: rounds.length,
    finished: obstacleTo(tournament) === "finished",
    standingsAfter: complete.length,
    standings: standings.map(({ place, player, points }) => ({
      place,
      name: withNames ? shortName(player.name) : null,
      halfPoints: 2 * points,
      playing: player.playing,
    })),
    cards: cardsOf(tournament).flatMap(({ player: { id }, points }) => {
      const member = members.get(id);
      return member ? [{ member, row: rowOf(id), halfPoints: 2 * points, game: gameOf(id) }] : [];
    }),
  };
}

/** Puts these boards ahead of whatever the server has from changes that were never stored, which cannot be as many. */
export function overtake(tournament: Tournament): Tournament {
  return { ...tournament, edition: tournament.edition + 1000 };
}

/** A game that is open stays open for as long as its board stands, whatever becomes of its devices. */
export function seatingOf(
  tournament: Tournament,
  choices: HallChoices,
  members: Members,
  games: Games,
): Round {
  const { rounds, edition } = tournament;
  const [running] = unfinishedGames(tournament, games).values();
  return {
    round: rounds.length,
    edition,
    terms: running?.terms ?? termsOf(choices),
    anonymous: !choices.names,
    boards: [...latestBoards(tournament)].flatMap(([key, board], index) => {
      const seats = { dark: members.get(board.dark) ?? NOBODY, light: members.get(board.light) ?? NOBODY };
      const isWanted = games.has(key) || (!board.result && hasDevices(tournament, board, members));
      return isWanted ? [{ key, board: index + 1, members: seats }] : [];
    }),
    byes: rounds.at(-1)?.byes.flatMap((id) => members.get(id) ?? []) ?? [],
    bulletin: bulletinOf(tournament, members, choices.names),
  };
}
