// The arbiter's own changes to the latest round. A board that is touched loses its result, and is a new game.

import { type Board, keyOf, type PlayerId, type Round, type Tournament } from "./tournament.ts";

type NewBoard = (dark: PlayerId, light: PlayerId) => Board;

function changeRound(tournament: Tournament, edit: (round: Round, newBoard: NewBoard) => Round): Tournament {
  const { rounds, players } = tournament;
  const latest = rounds.at(-1);
  const edition = tournament.edition + 1;
  const round = latest && edit(latest, (dark, light) => ({ dark, light, result: null, edition }));
  if (!round || round === latest) return tournament;
  // A withdrawn player who loses their board gets no point for it.
  const mayRest = (id: PlayerId): boolean =>
    latest.byes.includes(id) || players.some((player) => player.id === id && player.playing);
  return {
    ...tournament,
    edition,
    rounds: [...rounds.slice(0, -1), { ...round, byes: round.byes.filter(mayRest) }],
  };
}

const sitsAt = ({ dark, light }: Board, id: PlayerId): boolean => dark === id || light === id;

/** The two change seats, and one who is left without a board has a bye. Two who have no board get a new one. */
export function swapPlayers(tournament: Tournament, one: PlayerId, other: PlayerId): Tournament {
  const isKnown = (id: PlayerId): boolean => tournament.players.some((player) => player.id === id);
  if (one === other || !isKnown(one) || !isKnown(other)) return tournament;
  return changeRound(tournament, (round, newBoard) => {
    const isTouched = (board: Board): boolean => sitsAt(board, one) || sitsAt(board, other);
    const swap = (id: PlayerId): PlayerId => (id === one ? other : id === other ? one : id);
    const boards = round.boards.some(isTouched)
      ? round.boards.map((board) =>
          isTouched(board) ? newBoard(swap(board.dark), swap(board.light)) : board,
        )
      : [...round.boards, newBoard(one, other)];
    const byes = [...round.byes, one, other].filter((id) => !boards.some((board) => sitsAt(board, id)));
    return { boards, byes };
  });
}

/** The player's opponent meets whoever had the bye, or else has one too. */
export function giveBye(tournament: Tournament, id: PlayerId): Tournament {
  if (!tournament.players.some((player) => player.id === id)) return tournament;
  return changeRound(tournament, (round, newBoard) => {
    const board = round.boards.find((each) => sitsAt(each, id));
    if (!board) return round.byes.includes(id) ? round : { ...round, byes: [...round.byes, id] };
    const replace = (next: Board): Board[] => round.boards.map((each) => (each === board ? next : each));
    const rested = round.byes.find((bye) => tournament.players.some((one) => one.id === bye && one.playing));
    if (rested !== undefined) {
      const boards = replace(
        board.dark === id ? newBoard(rested, board.light) : newBoard(board.dark, rested),
      );
      return { boards, byes: round.byes.map((bye) => (bye === rested ? id : bye)) };
    }
    // The last board fills the gap, so that no other changes its number.
    return {
      boards: replace(round.boards.at(-1) ?? board).slice(0, -1),
      byes: [...round.byes, board.dark, board.light],
    };
  });
}

/** Clears these boards, so that the same players begin again. */
export function replay(tournament: Tournament, keys: readonly string[]): Tournament {
  const isNamed = (board: Board): boolean => keys.includes(keyOf(tournament.rounds.length, board));
  return changeRound(tournament, (round, newBoard) =>
    round.boards.some(isNamed)
      ? {
          ...round,
          boards: round.boards.map((board) => (isNamed(board) ? newBoard(board.dark, board.light) : board)),
        }
      : round,
  );
}
