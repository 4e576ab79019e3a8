// A tournament is plain data, and every change makes a new one.

import { NameSet } from "../class-list/names.ts";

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

export const isForfeit = (result: Result | null): boolean => result?.endsWith("forfeit") ?? false;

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
  /** The edition that made it, which tells a replay from the game before. Left out by version 1. */
  readonly edition?: number;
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
  /** Goes up whenever boards are made or unmade. */
  readonly edition: number;
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
}

export function newTournament(title: string, seed: number): Tournament {
  return {
    title,
    system: "swiss",
    swissRounds: SWISS_ROUNDS.usual,
    seed,
    edition: 0,
    players: [],
    rounds: [],
  };
}

export function nameOf({ players }: Tournament, id: PlayerId): string {
  return players.find((player) => player.id === id)?.name ?? "";
}

export const namesIn = ({ players }: Tournament): NameSet => new NameSet(players.map(({ name }) => name));

/** Leaves out those who are in already, as another tab may have added them. */
export function addPlayers(tournament: Tournament, names: readonly string[]): Tournament {
  const players = [...tournament.players];
  const taken = namesIn(tournament);
  for (const name of names) {
    if (taken.has(name) || players.length >= PLAYERS.most) continue;
    taken.add(name);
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

function wasPaired({ rounds }: Tournament, id: PlayerId): boolean {
  return rounds.some((round) => seatedIn(round).includes(id));
}

/** One who has been paired can only withdraw, because their games count for their opponents. */
export function removePlayer(tournament: Tournament, id: PlayerId): Tournament {
  if (wasPaired(tournament, id)) return tournament;
  return { ...tournament, players: tournament.players.filter((player) => player.id !== id) };
}

/** Names one game for good, in a round counted from 1. */
export function keyOf(round: number, { dark, light, edition }: Board): string {
  return [round, dark, light, ...(edition ? [edition] : [])].join(":");
}

/** By key and not by position, so that a result never lands on a board that another tab has just changed. */
export function setResult(tournament: Tournament, key: string, result: Result | null): Tournament {
  const rounds = tournament.rounds.map((round, index) => ({
    ...round,
    boards: round.boards.map((board) => (keyOf(index + 1, board) === key ? { ...board, result } : board)),
  }));
  return { ...tournament, rounds };
}

export function takeBackRound(tournament: Tournament): Tournament {
  return { ...tournament, edition: tournament.edition + 1, rounds: tournament.rounds.slice(0, -1) };
}

export function resultsMissing({ rounds }: Tournament): number {
  return rounds.flatMap(({ boards }) => boards).filter(({ result }) => result === null).length;
}
