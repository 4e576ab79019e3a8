import type { Side } from "../../core/types.ts";
import { isForfeit, type Player, type PlayerId, POINTS, type Tournament } from "./tournament.ts";

export interface Meeting {
  /** Counted from 0. */
  readonly round: number;
  readonly opponent: PlayerId;
  readonly side: Side;
  /** Null until the result is in. */
  readonly points: number | null;
  readonly forfeited: boolean;
}

/** One player's tournament so far. */
export interface Card {
  readonly player: Player;
  readonly meetings: Meeting[];
  byes: number;
  points: number;
}

export function cardsOf({ players, rounds, system }: Tournament): Card[] {
  const cards = new Map<PlayerId, Card>(
    players.map((player) => [player.id, { player, meetings: [], byes: 0, points: 0 }]),
  );
  for (const [round, { boards, byes }] of rounds.entries()) {
    for (const { dark, light, result } of boards) {
      for (const [id, opponent, side, index] of [
        [dark, light, "dark", 0],
        [light, dark, "light", 1],
      ] as const) {
        const card = cards.get(id) as Card;
        const points = result ? POINTS[result][index] : null;
        card.meetings.push({ round, opponent, side, points, forfeited: isForfeit(result) });
        card.points += points ?? 0;
      }
    }
    for (const id of byes) {
      const card = cards.get(id) as Card;
      card.byes += 1;
      // Where all play all, a bye takes no game away.
      if (system === "swiss") card.points += 1;
    }
  }
  return [...cards.values()];
}
