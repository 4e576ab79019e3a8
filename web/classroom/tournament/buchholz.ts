// The sum of the opponents' points, with unplayed rounds counted as FIDE's tie-break regulations of March 2026
// count them (C.07, articles 15.2 and 16). A round that a player sat out is FIDE's "zero-point bye".

import type { Card } from "./cards.ts";
import type { PlayerId, Tournament } from "./tournament.ts";

const DRAW = 0.5;

/**
 * A player's points as their opponents count them (16.3). A round that they sat out is a draw if they never
 * came back after it, so that a withdrawal does not drag down those who met them.
 */
function adjustedPoints({ player, meetings, points }: Card, { rounds }: Tournament): number {
  let satOut = 0;
  for (const [index, { byes }] of rounds.entries()) {
    const meeting = meetings.find(({ round }) => round === index);
    if (!meeting) satOut = byes.includes(player.id) ? 0 : satOut + 1;
    else if (!meeting.forfeited || meeting.points === 1) satOut = 0;
  }
  return points + satOut * DRAW;
}

/** Gives the way to work out each card's sum. A game whose result is still to come adds nothing. */
export function buchholz(tournament: Tournament, cards: readonly Card[]): (card: Card) => number {
  const isSwiss = tournament.system === "swiss";
  const worth = new Map<PlayerId, number>(
    cards.map((card) => [card.player.id, isSwiss ? adjustedPoints(card, tournament) : card.points]),
  );
  const { length } = tournament.rounds;
  return ({ meetings, points: own }) => {
    // An unplayed round is a game against a dummy with the player's own points, up to a cap (16.4).
    const games = meetings.map(({ opponent, points, forfeited }) => {
      const theirs = points === null ? 0 : (worth.get(opponent) ?? 0);
      return forfeited && isSwiss ? Math.min(own, theirs) : theirs;
    });
    const unpaired = isSwiss ? (length - meetings.length) * Math.min(own, length * DRAW) : 0;
    return games.reduce((sum, points) => sum + points, unpaired);
  };
}
