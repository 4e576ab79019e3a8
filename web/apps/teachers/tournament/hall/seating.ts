// How a tournament's players and boards map to a live server's hall.

import {
  type Board,
  type Player,
  type PlayerId,
  setResult,
  type Tournament,
} from "../../../../classroom/tournament/tournament.ts";
import type { Outcome } from "../../../../core/types.ts";
import type { HallBoard, HallRound } from "../../../../live/hall.ts";
import type { Member } from "../../../../live/protocol.ts";
import { nameKey } from "../../../../platform/names.ts";
import { type Format, isRecord } from "../../../../platform/storage/format.ts";

/** Which player a device in the hall stands for. Null if the teacher has said that it is none. */
export interface Claim {
  readonly member: number;
  readonly player: PlayerId | null;
}

/** Kept beside a tournament and out of its file, because the secret runs the hall. */
export interface HallNotes {
  readonly secret: string;
  /** The code of the hall that the claims belong to. */
  readonly code: string;
  /** As the game's options write them. */
  readonly rules: string;
  readonly clock: string;
  readonly claims: readonly Claim[];
}

const isClaim = (value: unknown): value is Claim =>
  isRecord(value) &&
  typeof value.member === "number" &&
  (value.player === null || typeof value.player === "number");

export const HALL_FORMAT: Format<HallNotes> = {
  version: 1,
  parse: ({ secret, code, rules, clock, claims }) =>
    typeof secret === "string" &&
    typeof code === "string" &&
    typeof rules === "string" &&
    typeof clock === "string" &&
    Array.isArray(claims) &&
    claims.every(isClaim)
      ? { secret, code, rules, clock, claims }
      : null,
};

export function withClaim(claims: readonly Claim[], claim: Claim): Claim[] {
  const others = claims.filter(({ member }) => member !== claim.member);
  // The device that had the player is set aside, so that it cannot take them back by its name.
  return [...others.map((one) => (one.player === claim.player ? { ...one, player: null } : one)), claim];
}

const wordsOf = (name: string): string =>
  name
    .split(/[\s,]+/)
    .map(nameKey)
    .sort()
    .join("");

/** Places newcomers by their names, in any order of words. Nobody takes the place of a player who is online. */
export function claimsFor(
  players: readonly Player[],
  members: readonly Member[],
  known: readonly Claim[],
): Claim[] {
  let claims = known.filter(
    ({ member, player }) =>
      members.some(({ id }) => id === member) && (player === null || players.some(({ id }) => id === player)),
  );
  for (const { id, name, online } of members) {
    if (!online || claims.some(({ member }) => member === id)) continue;
    const named = players.filter(
      (one) => nameKey(one.name) === nameKey(name) || wordsOf(one.name) === wordsOf(name),
    );
    const hasNamesake = players.some((one) => nameKey(one.name) === `${nameKey(name)}2`);
    const player = named.length === 1 && !hasNamesake ? named[0]?.id : undefined;
    const holder = claims.find((claim) => claim.player === player)?.member;
    if (player !== undefined && !members.some((one) => one.id === holder && one.online))
      claims = withClaim(claims, { member: id, player });
  }
  return claims;
}

const keyOf = (round: number, { dark, light }: Board): string => `${round}:${dark}:${light}`;

/** The latest round's boards whose two players are both in the hall. One that has its result starts no game. */
export function seatingOf(
  { rounds }: Tournament,
  claims: readonly Claim[],
  running: readonly string[],
): Omit<HallRound, "rules" | "clock"> {
  const memberOf = (id: PlayerId): number | undefined => claims.find(({ player }) => player === id)?.member;
  const { boards = [], byes = [] } = rounds.at(-1) ?? {};
  return {
    round: rounds.length,
    boards: boards.flatMap((board, index) => {
      const [key, dark, light] = [keyOf(rounds.length, board), memberOf(board.dark), memberOf(board.light)];
      const isWanted = board.result === null || running.includes(key);
      return isWanted && dark !== undefined && light !== undefined
        ? [{ key, board: index + 1, dark, light }]
        : [];
    }),
    byes: byes.flatMap((id) => memberOf(id) ?? []),
  };
}

/** Enters the games that have ended, except where there is a result already. The same tournament if there are none. */
export function withOutcomes(
  tournament: Tournament,
  games: readonly Pick<HallBoard, "key" | "outcome">[],
): Tournament {
  const { length } = tournament.rounds;
  const outcomeOf = (board: Board): Outcome | null =>
    games.find(({ key }) => key === keyOf(length, board))?.outcome ?? null;
  return (tournament.rounds.at(-1)?.boards ?? []).reduce((sofar, board, index) => {
    const outcome = board.result === null && outcomeOf(board);
    return outcome ? setResult(sofar, length - 1, index, outcome.winner ?? "draw") : sofar;
  }, tournament);
}
