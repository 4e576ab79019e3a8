// A tournament is plain data, and every change makes a new one.

import { nameKey } from "../../platform/names.ts";

export const PLAYERS = { least: 4, most: 128 };
export const SWISS_ROUNDS = { usual: 5, most: 15 };
export const SYSTEMS = ["swiss", "all-play-all"] as const;
export type System = (typeof SYSTEMS)[number];

/** Dark's points and light's. A forfeit is a game that was not played. */
export const POINTS = {
  dark: [1, 0],
  draw: [0.5, 0.5],
  light: [0, 1],
  "dark-by-forfeit": [1, 0],
  "light-by-forfeit": [0, 1],
  "both-forfeit": [0, 0],
} as const;
export type Result = keyof typeof POINTS;

export type PlayerId = number;

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** False for one who has withdrawn, or is away for now. */
  readonly playing: boolean;
}

export interface Board {
  readonly dark: PlayerId;
  readonly light: PlayerId;
  readonly result: Result | null;
}

export interface Round {
  readonly boards: readonly Board[];
  /** Those who were there and had no opponent. */
  readonly byes: readonly PlayerId[];
}

export interface Tournament {
  readonly title: string;
  readonly system: System;
  readonly swissRounds: number;
  /** Draws the lots, so that pairing the same round again gives the same boards. */
  readonly seed: number;
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
}

export function newTournament(title: string, seed: number): Tournament {
  return { title, system: "swiss", swissRounds: SWISS_ROUNDS.usual, seed, players: [], rounds: [] };
}

export function nameOf({ players }: Tournament, id: PlayerId): string {
  return players.find((player) => player.id === id)?.name ?? "";
}

export function hasName({ players }: Tournament, name: string): boolean {
  return players.some((player) => spelling(player.name) === spelling(name));
}

const spelling = (name: string): string => nameKey(name) || name;

/** Leaves out those who are in already, so a list can be pasted again. Namesakes in one list are numbered. */
export function addPlayers(tournament: Tournament, names: readonly string[]): Tournament {
  const players = [...tournament.players];
  const taken = new Set(players.map(({ name }) => spelling(name)));
  const seen = new Map<string, number>();
  for (const given of names) {
    const count = (seen.get(spelling(given)) ?? 0) + 1;
    seen.set(spelling(given), count);
    const name = count > 1 ? `${given} (${count})` : given;
    if (taken.has(spelling(name))) continue;
    taken.add(spelling(name));
    players.push({ id: (players.at(-1)?.id ?? 0) + 1, name, playing: true });
  }
  return { ...tournament, players };
}

export function changePlayer(tournament: Tournament, id: PlayerId, change: Partial<Player>): Tournament {
  const players = tournament.players.map((player) => (player.id === id ? { ...player, ...change } : player));
  return { ...tournament, players };
}

export function seatedIn({ boards, byes }: Round): PlayerId[] {
  return [...boards.flatMap(({ dark, light }) => [dark, light]), ...byes];
}

export function wasPaired({ rounds }: Tournament, id: PlayerId): boolean {
  return rounds.some((round) => seatedIn(round).includes(id));
}

/** One who has been paired can only withdraw, because their games count for their opponents. */
export function removePlayer(tournament: Tournament, id: PlayerId): Tournament {
  if (wasPaired(tournament, id)) return tournament;
  return { ...tournament, players: tournament.players.filter((player) => player.id !== id) };
}

export function setResult(
  tournament: Tournament,
  round: number,
  board: number,
  result: Result | null,
): Tournament {
  const withResult = (old: Round): Round => ({
    ...old,
    boards: old.boards.map((one, index) => (index === board ? { ...one, result } : one)),
  });
  return {
    ...tournament,
    rounds: tournament.rounds.map((old, index) => (index === round ? withResult(old) : old)),
  };
}

export function takeBackRound(tournament: Tournament): Tournament {
  return { ...tournament, rounds: tournament.rounds.slice(0, -1) };
}

export function resultsMissing({ rounds }: Tournament): number {
  return rounds.flatMap(({ boards }) => boards).filter(({ result }) => result === null).length;
}
