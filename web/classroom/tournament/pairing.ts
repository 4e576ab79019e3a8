import { hashOf } from "../../platform/storage/hash.ts";
import { catchUpPairs, circleRound, gamesOwed } from "./all-play-all.ts";
import { type Card, cardsOf } from "./cards.ts";
import type { Pair } from "./matching.ts";
import { darkFirst } from "./sides.ts";
import { swissPairs } from "./swiss.ts";
import { type Board, PLAYERS, resultsMissing, seatedIn, type Tournament } from "./tournament.ts";

const fieldOf = (tournament: Tournament): Card[] =>
  cardsOf(tournament).filter(({ player }) => player.playing);

/** How many rounds there will be, as far as can be told now. */
export function roundsPlanned(tournament: Tournament): number {
  const { system, swissRounds, rounds } = tournament;
  if (system === "swiss") return Math.max(swissRounds, rounds.length);
  const owed = gamesOwed(fieldOf(tournament)).map((row) => row.filter(Boolean).length);
  const games = owed.reduce((sum, count) => sum + count, 0) / 2;
  return rounds.length + Math.max(...owed, Math.ceil(games / Math.max(1, Math.floor(owed.length / 2))));
}

/** Why no round can be paired now, if none can. */
export function obstacleTo(tournament: Tournament): "too-few" | "results-missing" | "finished" | null {
  const { players, rounds } = tournament;
  if (resultsMissing(tournament) > 0) return "results-missing";
  if (rounds.length > 0 && rounds.length >= roundsPlanned(tournament)) return "finished";
  return players.filter(({ playing }) => playing).length < (rounds.length > 0 ? 2 : PLAYERS.least)
    ? "too-few"
    : null;
}

export function pairRound(tournament: Tournament): Tournament {
  if (obstacleTo(tournament)) return tournament;
  const { system, seed, rounds, swissRounds } = tournament;
  const field = fieldOf(tournament);
  const ids = field.map(({ player }) => player.id);
  // The hash's low bits follow its input too closely to draw lots with.
  const lot = (pair: Pair): number => hashOf(`${pair} ${rounds.length} ${seed}`) >>> 12;
  // With the same players in every round, each has had a game or a bye in all of them, and nobody else has.
  const isSameField = cardsOf(tournament).every(
    ({ player, meetings, byes }) => meetings.length + byes === (player.playing ? rounds.length : 0),
  );
  const circle = system === "all-play-all" && isSameField ? circleRound(field, rounds.length) : null;
  const pairs =
    circle ??
    (system === "swiss" ? swissPairs(field, swissRounds - rounds.length, lot) : catchUpPairs(field));
  const edition = tournament.edition + 1;
  const pointsAt = (pair: Pair): number => pair.reduce((sum, at) => sum + (field[at]?.points ?? 0), 0);
  if (system === "swiss") pairs.sort((one, other) => pointsAt(other) - pointsAt(one));
  const boards = pairs.flatMap((pair): Board[] => {
    const [one, other] = pair.map((at) => field[at]);
    if (!one || !other) return [];
    const [dark, light] = circle ? [one, other] : darkFirst(one, other, lot(pair) >> 8);
    return [{ dark: dark.player.id, light: light.player.id, result: null, edition }];
  });
  const seated = seatedIn({ boards, byes: [] });
  const byes = ids.filter((id) => !seated.includes(id));
  return { ...tournament, edition, rounds: [...rounds, { boards, byes }] };
}
