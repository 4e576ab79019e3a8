import { writeRules } from "../core/rules.ts";
import type { GameData, Side, Step } from "../core/types.ts";
import type { ClockState } from "./clock.ts";
import { gameAt } from "./controller.ts";
import type { TimeControl } from "./time-control.ts";

/** Who plays a game, and on what terms. `side` is the person's, and `level` the computer's. */
export interface Seating {
  /** "human" for two people at this board, or else the name of an `OpponentKind`. */
  readonly opponent: string;
  readonly level: number;
  readonly side: Side;
  readonly clock: TimeControl | null;
  readonly hints: boolean;
  readonly undo: boolean;
}

export const USUAL_TERMS = { clock: null, hints: true, undo: true } as const;

/** What has passed between this device and an opponent elsewhere. Each kind of opponent adds fields of its own. */
export interface Exchange {
  /** The other side has the game as it stands. */
  readonly sent: boolean;
  /** The side whose offer of a draw stands. */
  readonly offer: Side | null;
  /** The game is between two others, and has no place in the player's list. */
  readonly watching?: boolean;
  /** With a referee, a game that is not in play: nobody has taken the other seat, or the referee no longer has it. */
  readonly idle?: "invited" | "gone" | undefined;
}

/** How a game ended. */
export interface Ending {
  readonly winner: Side | null;
  /** It was not played to its end. */
  readonly conceded: boolean;
}

/** All that it takes to go on with a game. */
export interface SessionState {
  /** Drawn at its first turn. Its result is kept under this, however often it ends. */
  readonly id?: string | undefined;
  /** With any turns that were undone. */
  readonly game: GameData;
  /** How many turns are on the board, if the later ones or the concession were undone. */
  readonly shown: number | null;
  /** A step that waits for its shot. */
  readonly pending: Step | null;
  readonly seating: Seating;
  readonly exchange: Exchange | null;
  readonly clock: ClockState | null;
  /** The player chose the position that it began from, so its result earns nothing. */
  readonly staged: boolean;
  /** The option `moves` played its first turns. A pupil can write that too, so it earns no step of an assignment. */
  readonly fromMoves?: true | undefined;
  /** The player has had advice or taken a turn back, or the seats have changed, so its result moves no rating. */
  readonly unrated?: true | undefined;
  /** Its last end, even if that was undone. Another end takes its place, so that a game counts once. */
  readonly ending: Ending | null;
}

/** Whether a game is more than an empty board, or than that and its first `opening` turns. */
export function hasBegun({ start, turns }: GameData, opening = 0): boolean {
  return start !== null || turns.length > opening;
}

/** A game that is about to be put on the board for the first time. */
export function freshState(game: GameData, seating: Seating, exchange: Exchange | null = null): SessionState {
  return {
    game,
    shown: null,
    pending: null,
    seating,
    exchange,
    clock: null,
    staged: hasBegun(game),
    ending: null,
  };
}

/** The game as the board shows it. */
export function gameShown({ game, shown }: Pick<SessionState, "game" | "shown">): GameData {
  return shown === null ? game : gameAt(game, shown);
}

/** How many turns two games share from their start; -1 if even their rules or first positions differ. */
export function sharedTurns(one: GameData, other: GameData): number {
  if (one.start !== other.start || writeRules(one.rules) !== writeRules(other.rules)) return -1;
  const apart = one.turns.findIndex((turn, index) => turn !== other.turns[index]);
  return apart < 0 ? one.turns.length : apart;
}

/** Whether `later` is `game`, or what became of it. */
export function leadsTo(game: GameData, later: GameData): boolean {
  const sameEnd =
    !game.concession || (game.concession === later.concession && game.turns.length === later.turns.length);
  return sameEnd && sharedTurns(game, later) === game.turns.length;
}
