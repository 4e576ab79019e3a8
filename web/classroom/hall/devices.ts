// Which device in a hall is which player.

import type { Member } from "../../live/protocol.ts";
import { keysOf, withoutNumber } from "../class-list/names.ts";
import type { Player, PlayerId } from "../tournament/tournament.ts";
import { type Claim, NOBODY } from "./notes.ts";

export type DeviceState =
  | { readonly name: "placed"; readonly player: Player }
  /** Its name is a player's, but only the teacher may give it that player. */
  | { readonly name: "asking"; readonly player: Player }
  /** Its name is nobody's, or a namesake's. */
  | { readonly name: "unknown" };

export interface Device {
  readonly member: Member;
  readonly state: DeviceState;
}

/** Gives the way to find the one player who has a name. "Thabo" fits "Thabo (2)" as well, and then finds neither. */
function finderIn(players: readonly Player[]): (name: string) => Player | undefined {
  const byKey = new Map<string, Player[]>();
  for (const player of players)
    for (const key of new Set([player.name, withoutNumber(player.name)].flatMap(keysOf)))
      byKey.set(key, [...(byKey.get(key) ?? []), player]);
  return (name) => {
    const [first, second] = new Set(keysOf(name).flatMap((key) => byKey.get(key) ?? []));
    return second ? undefined : first;
  };
}

/**
 * The device that had the player is set aside, so that it cannot take them back by its name. The player that this
 * device had stays claimed, as their game may be running.
 */
export function withClaim(claims: readonly Claim[], { id, name }: Member, player: PlayerId | null): Claim[] {
  const others = claims
    .map((claim) => (claim.member === id ? { member: NOBODY, player: claim.player } : claim))
    .map((claim) => (claim.player === player ? { ...claim, player: null } : claim))
    .filter((claim) => claim.member !== NOBODY || claim.player !== null);
  return [...others, { member: id, player, typed: name }];
}

/**
 * Gives each player the first device that has their name, and no later one. A pupil who corrects their name to
 * another player's is placed afresh, unless they are `busy` with a game.
 */
export function placeByName(
  players: readonly Player[],
  members: readonly Member[],
  known: readonly Claim[],
  busy: readonly PlayerId[],
): Claim[] {
  const find = finderIn(players);
  const stands = ({ member, player, typed }: Claim): boolean => {
    if (player !== null && !players.some(({ id }) => id === player)) return false;
    const name = members.find(({ id }) => id === member)?.name;
    if (name === undefined || name === (typed ?? name) || (player !== null && busy.includes(player)))
      return true;
    return (find(name)?.id ?? player) === player;
  };
  let claims = known.filter(stands);
  for (const member of members) {
    const player = claims.some((claim) => claim.member === member.id) ? undefined : find(member.name);
    if (player && !claims.some((claim) => claim.player === player.id))
      claims = withClaim(claims, member, player.id);
  }
  return claims;
}

export function devicesOf(
  players: readonly Player[],
  members: readonly Member[],
  claims: readonly Claim[],
): Device[] {
  const find = finderIn(players);
  const claimed = new Map(
    claims.map(({ member, player }) => [member, players.find(({ id }) => id === player)]),
  );
  return members.map((member) => {
    const placed = claimed.get(member.id);
    const player = placed ?? find(member.name);
    return { member, state: player ? { name: placed ? "placed" : "asking", player } : { name: "unknown" } };
  });
}

/** The member that each player is, for those whose device is still in the hall. */
export function membersByPlayer(members: readonly Member[], claims: readonly Claim[]): Map<PlayerId, number> {
  const present = new Set(members.map(({ id }) => id));
  return new Map(
    claims.flatMap(({ member, player }) =>
      player !== null && present.has(member) ? [[player, member]] : [],
    ),
  );
}
