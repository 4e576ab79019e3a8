// What each board of the latest round is doing: the one place where its entered result and its game are compared.

import type { HallGame } from "../../live/hall.ts";
import {
  type Board,
  keyOf,
  POINTS,
  type Result,
  setResult,
  type Tournament,
} from "../tournament/tournament.ts";

export type Games = ReadonlyMap<string, HallGame>;

export type BoardState =
  /** No game on screens, and no result yet. */
  | "wood"
  /** Both players have a device, and the server has yet to open their game. */
  | "opening"
  /** The game is open, and one of the players has yet to come. */
  | "waiting"
  | "playing"
  /** The game has ended, and its result stands. */
  | "finished"
  /** The teacher entered the result, and nothing was played on screens. */
  | "entered"
  /** The teacher entered a result, and the game goes on. */
  | "overruled"
  /** The game ended otherwise than the entered result says. */
  | "disputed";

/** A win over someone who never made a turn is no game. */
export function resultOf({ outcome, isBegun }: HallGame): Result | null {
  if (!outcome) return null;
  if (!outcome.winner) return "draw";
  return isBegun ? outcome.winner : `${outcome.winner}-by-forfeit`;
}

export function boardState({ result }: Board, game: HallGame | undefined, hasDevices: boolean): BoardState {
  if (!game) return result ? "entered" : hasDevices ? "opening" : "wood";
  const played = resultOf(game);
  if (played) return POINTS[result ?? played].join() === POINTS[played].join() ? "finished" : "disputed";
  if (result) return game.isBegun ? "overruled" : "entered";
  return game.isBegun || (game.online.dark && game.online.light) ? "playing" : "waiting";
}

/** The latest round's boards by their keys, in order. */
export function latestBoards({ rounds }: Tournament): Map<string, Board> {
  return new Map(rounds.at(-1)?.boards.map((board) => [keyOf(rounds.length, board), board]));
}

/** Enters the games that have ended, except where there is a result. The same tournament if there are none. */
export function withOutcomes(
  tournament: Tournament,
  results: ReadonlyMap<string, Result | null>,
): Tournament {
  return [...latestBoards(tournament)].reduce((sofar, [key, board]) => {
    const result = board.result === null && results.get(key);
    return result ? setResult(sofar, key, result) : sofar;
  }, tournament);
}

/** The numbers of the boards whose games a change would override, by how. The teacher must confirm any. */
export interface Stakes {
  readonly stopped: number[];
  readonly overruled: number[];
  readonly disputed: number[];
  readonly cleared: number[];
}

const RUNNING: readonly BoardState[] = ["opening", "waiting", "playing"];

export function stakesOf(
  before: Tournament,
  after: Tournament,
  states: ReadonlyMap<string, BoardState>,
): Stakes {
  const stakes: Stakes = { stopped: [], overruled: [], disputed: [], cleared: [] };
  const kept = latestBoards(after);
  for (const [index, [key, { result }]] of [...latestBoards(before)].entries()) {
    const [state, board] = [states.get(key) ?? "wood", kept.get(key)];
    if (board?.result && RUNNING.includes(state)) stakes.overruled.push(index + 1);
    if (!board && (RUNNING.includes(state) || state === "overruled")) stakes.stopped.push(index + 1);
    if (state === "disputed" && after.rounds.length > before.rounds.length) stakes.disputed.push(index + 1);
    if (!board && result && after.rounds.length === before.rounds.length) stakes.cleared.push(index + 1);
  }
  return stakes;
}

export type Edit = (tournament: Tournament) => Tournament;

/** An edit that makes or unmakes boards holds only for those that the teacher saw, and not for another tab's. */
export function onBoardsOf(seen: Tournament, edit: Edit): Edit {
  const keysOf = (tournament: Tournament): string => [...latestBoards(tournament).keys()].join();
  return (stored) => {
    const after = edit(stored);
    return after.edition === stored.edition || keysOf(stored) === keysOf(seen) ? after : stored;
  };
}
