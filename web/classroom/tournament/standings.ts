import type { Side } from "../../core/types.ts";
import { type Player, type PlayerId, POINTS, type Tournament } from "./tournament.ts";

export interface Meeting {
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

export interface Standing extends Card {
  /** Shared by players whom nothing parts. */
  readonly place: number;
  readonly opponentsPoints: number;
}

export function cardsOf({ players, rounds, system }: Tournament): Card[] {
  const cards = new Map<PlayerId, Card>(
    players.map((player) => [player.id, { player, meetings: [], byes: 0, points: 0 }]),
  );
  for (const { boards, byes } of rounds) {
    for (const { dark, light, result } of boards) {
      for (const [id, opponent, side, index] of [
        [dark, light, "dark", 0],
        [light, dark, "light", 1],
      ] as const) {
        const card = cards.get(id) as Card;
        const points = result ? POINTS[result][index] : null;
        card.meetings.push({ opponent, side, points, forfeited: result?.endsWith("forfeit") ?? false });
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

/** Groups of equal value, highest first. */
function splitBy(cards: readonly Card[], value: (card: Card) => number): Card[][] {
  const values = cards.map(value);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((wanted) => cards.filter((_, index) => values[index] === wanted));
}

/** Parts tied players by wins less losses among themselves, again and again while that parts any. */
function splitByOwnGames(tied: readonly Card[]): Card[][] {
  const ids = new Set(tied.map(({ player }) => player.id));
  const groups = splitBy(tied, ({ meetings }) =>
    meetings.reduce((sum, { opponent, points }) => sum + (ids.has(opponent) ? (points ?? 0.5) - 0.5 : 0), 0),
  );
  return groups.length > 1 ? groups.flatMap(splitByOwnGames) : groups;
}

/** By points, then the sum of the opponents' points (Buchholz), then the tied players' own games. */
export function standingsOf(tournament: Tournament): Standing[] {
  const cards = cardsOf(tournament);
  const pointsOf = new Map(cards.map(({ player, points }) => [player.id, points]));
  const opponentsPoints = ({ meetings }: Card): number =>
    meetings.reduce(
      (sum, { opponent, points }) => sum + (points === null ? 0 : (pointsOf.get(opponent) ?? 0)),
      0,
    );
  const groups = splitBy(cards, ({ points }) => points)
    .flatMap((group) => splitBy(group, opponentsPoints))
    .flatMap(splitByOwnGames);
  const standings: Standing[] = [];
  for (const group of groups) {
    const place = standings.length + 1;
    standings.push(...group.map((card) => ({ ...card, place, opponentsPoints: opponentsPoints(card) })));
  }
  return standings;
}
