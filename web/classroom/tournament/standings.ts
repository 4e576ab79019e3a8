import { buchholz } from "./buchholz.ts";
import { type Card, cardsOf } from "./cards.ts";
import type { Tournament } from "./tournament.ts";

export interface Standing extends Card {
  /** Shared by players whom nothing parts. */
  readonly place: number;
  readonly opponentsPoints: number;
}

/** Groups of equal value, highest first. */
function splitBy(cards: readonly Card[], value: (card: Card) => number): Card[][] {
  const values = cards.map(value);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((wanted) => cards.filter((_, index) => values[index] === wanted));
}

/** Parts tied players by wins less losses among themselves, again and again while that parts any. */
function splitByOwnGames(tied: readonly Card[], countsForfeits: boolean): Card[][] {
  const ids = new Set(tied.map(({ player }) => player.id));
  const groups = splitBy(tied, ({ meetings }) =>
    meetings
      .filter(({ opponent, forfeited }) => ids.has(opponent) && (countsForfeits || !forfeited))
      .reduce((sum, { points }) => sum + (points ?? 0.5) - 0.5, 0),
  );
  return groups.length > 1 ? groups.flatMap((group) => splitByOwnGames(group, countsForfeits)) : groups;
}

/** By points, then the sum of the opponents' points (Buchholz), then the tied players' own games. */
export function standingsOf(tournament: Tournament): Standing[] {
  const cards = cardsOf(tournament);
  const opponentsPoints = buchholz(tournament, cards);
  const groups = splitBy(cards, ({ points }) => points)
    .flatMap((group) => splitBy(group, opponentsPoints))
    .flatMap((group) => splitByOwnGames(group, tournament.system === "all-play-all"));
  const standings: Standing[] = [];
  for (const group of groups) {
    const place = standings.length + 1;
    standings.push(...group.map((card) => ({ ...card, place, opponentsPoints: opponentsPoints(card) })));
  }
  return standings;
}
