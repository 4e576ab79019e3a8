// Generated from crates/server/src/protocol by `UPDATE=1 cargo test -p morabaraba-server`.

export const VERSION = 1;
export const PING = "?";
export const PONG = "!";

export type Code = string;

export type Secret = string;

export type Name = string;

export type Side = "dark" | "light";

export type Sides<T> = { dark: T, light: T, };

export type OfferKind = "draw" | "take-back" | "rematch";

export type Offer = { kind: OfferKind, by: Side, };

export type TimeControl = { initialMs: number, incrementMs: number, };

export type Terms = { rules: string,
/**
 * The first position, or null for the empty board.
 */
start: string | null, clock: TimeControl | null, takeBacks: boolean, };

export type Hello = { "type": "create", secret: Secret, terms: Terms, side: Side, name: Name | null, } | { "type": "join", code: Code, secret: Secret | null, name: Name | null, } | { "type": "follow", code: Code, } | { "type": "open-hall", secret: Secret, };

export type Request = { "type": "play", seen: number, command: Command, } | { "type": "seat-round" } & Round | { "type": "remove-member", member: number, } | { "type": "close-hall" } | { "type": "rename", name: Name, } | { "type": "leave-hall" };

export type Command = { "do": "turn", turn: string,
/**
 * How long the player thought, by their own watch.
 */
spent: number | null, } | { "do": "offer", kind: OfferKind, } | { "do": "accept", kind: OfferKind, } | { "do": "decline", kind: OfferKind, } | { "do": "resign" } | { "do": "claim" } | { "do": "name", name: Name, };

export type Round = { round: number, terms: Terms, boards: Array<Pairing>, byes: Array<number>,
/**
 * Goes up when the teacher changes the boards. Only a higher edition may leave out a running game.
 */
edition?: number,
/**
 * Whether the seats go without the names that their pupils typed.
 */
anonymous?: boolean, bulletin?: Bulletin, };

export type Pairing = {
/**
 * The desk's name for the game. A key that was in the last seating keeps its game.
 */
key: string, board: number,
/**
 * At a board that keeps its game, an id that is no member's, such as 0, leaves the seat empty.
 */
members: Sides<number>, };

export type Bulletin = {
/**
 * The latest round, or 0 before the first.
 */
round: number, finished: boolean,
/**
 * The last round that has all its results, which is as far as `standings` go.
 */
standingsAfter: number, standings: Array<Standing>, cards: Array<Card>, };

export type Standing = { place: number, name: Name | null, halfPoints: number, playing: boolean, };

export type Card = { member: number,
/**
 * The player's index in the standings.
 */
row: number, halfPoints: number,
/**
 * In the latest round, on a screen or not.
 */
game: CardGame | null, };

export type CardGame = { board: number, side: Side,
/**
 * An index in the standings.
 */
opponent: number,
/**
 * Null until the result is in.
 */
halfPoints: number | null, };

export type Message = { "type": "address", url: string, } | { "type": "state", you: Side | null, game: GameView, } | { "type": "turn", n: number, turn: string, left: number | null, } | { "type": "presence" } & Presence | { "type": "lobby" } & Lobby | { "type": "hall", code: Code, members: Array<Member>, keys: Array<string>, boards: Array<Board>, } | { "type": "done" } | { "type": "refused", reason: Refusal, detail?: string, } | { "type": "closed", reason: Refusal, detail?: string, };

export type Refusal = "unreadable" | "too-large" | "too-fast" | "bad-terms" | "no-such-code" | "too-many-wrong-codes" | "too-many-games" | "too-many-watchers" | "hall-full" | "hall-closed" | "name-needed" | "removed" | "replaced" | "storage" | "not-seated" | "not-your-turn" | "illegal" | "stale" | "not-now" | "too-long";

export type GameView = { code: Code,
/**
 * The number of the last event.
 */
n: number, cause: Cause | null,
/**
 * Counts from 1, and goes up with each rematch.
 */
number: number, terms: Terms,
/**
 * A hall's games have no rematches.
 */
hall: boolean,
/**
 * Whether both seats are taken.
 */
full: boolean, names: Sides<Name | null>, turns: Array<string>,
/**
 * An end that did not come from the board, such as `dark-resigned`.
 */
concession: string | null, offers: Array<Offer>,
/**
 * The offers that may not be made again before the next turn.
 */
made: Array<Offer>, clock: ClockView | null, };

export type Cause = { kind: OfferKind, accepted: boolean, by: Side, };

export type ClockView = { left: Sides<number>, running: Side | null,
/**
 * What the mover had left after each turn.
 */
times: Array<number>, };

export type Presence = { away: Sides<boolean>,
/**
 * For a side whose absence counts, how long until the other may claim the game.
 */
claimIn: Sides<number | null>, watchers: number, };

export type Lobby = { name: Name, seating: Seating | null,
/**
 * Left out until the desk has sent one. It has no card but the pupil's own.
 */
bulletin?: Bulletin, };

export type Seating = { round: number, board: number | null, code: Code | null,
/**
 * Whether the board's game has ended.
 */
ended?: boolean, };

export type Member = { id: number, name: Name, online: boolean, };

export type Board = { key: string, round: number, board: number, online: Sides<boolean>, game: GameView, };
