import { PERFECT_LEVEL } from "../../core/levels.ts";
import { arrive, resolveRules, standing } from "../../core/rules.ts";
import { SIDES } from "../../core/sides.ts";
import type { BySide, GameData, Step } from "../../core/types.ts";
import { type Format, isRecord, isWithin } from "../../platform/storage/format.ts";
import { hashOf } from "../../platform/storage/hash.ts";
import type { ClockState } from "../clock.ts";
import type { OpponentKind } from "../session.ts";
import {
  type Ending,
  type Exchange,
  gameShown,
  type Seating,
  type SessionState,
  USUAL_TERMS,
} from "../session-state.ts";
import { readTimeControl, writeTimeControl } from "../time-control.ts";

export interface SavedGame extends SessionState {
  /** Its name in the store, which it keeps for good and on every device; empty while the game is too new to be worth listing. */
  readonly key: string;
  /** When it last changed, in milliseconds since 1970. */
  readonly time: number;
  /** A record with its names, comments and variations. `game` may have gone on since. */
  readonly notes: string | null;
  /** When the notes last changed; 0 if that is not known. */
  readonly noted: number;
  /** The turns that it had when it was last opened from the list. Other turns in their place make another game. */
  readonly kept: number;
  /** Where a game came from that was not begun at this board. */
  readonly origin?: "record" | "analysis" | undefined;
  /** What a review found. It holds for the turns that `of` is the hash of. */
  readonly accuracy?: (Accuracy & { readonly of: number }) | undefined;
}

/** In percent. Null for a side that never had a choice. */
export type Accuracy = BySide<number | null>;

export const hashOfTurns = ({ turns }: GameData): number => hashOf(turns.join());

/** Null until the game has been measured as it stands. */
export function accuracyOf({ game, accuracy }: SavedGame): Accuracy | null {
  return accuracy?.of === hashOfTurns(game) ? accuracy : null;
}

export const SAVE_PREFIX = "game:";
export const SAVE_VERSION = 3;

/** The end of the year 9999, the last day that a record can state. */
export const LATEST_TIME = 253_402_214_400_000;

export type Kinds = ReadonlyMap<string, Pick<OpponentKind, "exchange">>;

/** A state that has no entry in the list yet. */
export function unlisted(state: SessionState, notes: string | null = null): SavedGame {
  return { ...state, key: "", time: Date.now(), notes, noted: 0, kept: state.game.turns.length };
}

export function newKey(): string {
  return SAVE_PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The key for a line of play that has lost its entry to another. Whoever rescues it gives it the same. */
export function branchKey({ key, game }: SavedGame): string {
  return `${key}~${hashOf([...game.turns, game.concession].join()).toString(36)}`;
}

function parseSeating(stored: Seating, kinds: Kinds): Seating | null {
  const { opponent, level, side, clock: control, hints, undo } = { ...USUAL_TERMS, ...stored };
  const clock = control === null ? null : readTimeControl(writeTimeControl(control));
  const intact =
    (opponent === "human" || kinds.has(opponent)) &&
    isWithin(level, 1, PERFECT_LEVEL) &&
    SIDES.includes(side) &&
    typeof hints === "boolean" &&
    typeof undo === "boolean";
  return intact && clock !== undefined ? { clock, hints, undo, opponent, level, side } : null;
}

function isClock({ left, times, paused }: ClockState): boolean {
  const isTime = (ms: unknown): boolean => isWithin(ms, 0, LATEST_TIME);
  return (
    SIDES.every((side) => isTime(left[side])) &&
    times.every((ms) => ms === null || isTime(ms)) &&
    typeof paused === "boolean"
  );
}

function isEnding({ winner, conceded }: Ending): boolean {
  return (winner === null || SIDES.includes(winner)) && typeof conceded === "boolean";
}

/** Null, or an exception, if the data is not a game that could have been played. Older versions lack later fields. */
export function parseState(data: Readonly<Record<string, unknown>>, kinds: Kinds): SessionState | null {
  const { rules, start, turns, concession } = data.game as GameData;
  const game = { rules: resolveRules(rules), start: start || null, turns, concession: concession || null };
  standing(game);

  const seating = parseSeating(data.seating as Seating, kinds);
  const { shown = null, staged = game.start !== null } = data;
  const clock = (data.clock ?? null) as ClockState | null;
  if (!seating || typeof staged !== "boolean" || (clock !== null && !isClock(clock))) return null;
  const ending = (data.ending ?? null) as Ending | null;
  if (ending !== null && !isEnding(ending)) return null;
  if (shown !== null && !isWithin(shown, 0, turns.length)) return null;

  const arrival = data.pending === null ? null : arrive(gameShown({ game, shown }), data.pending as Step);
  if (arrival && !(arrival.ok && arrival.value.targets.length > 0)) return null;
  const fromMoves = data.fromMoves === true || undefined;
  // Earlier versions did not say whether the player had help.
  const unrated = data.unrated === true || Number(data.version) < 3 || undefined;
  const state = {
    id: typeof data.id === "string" ? data.id : undefined,
    game,
    shown,
    seating,
    clock,
    staged,
    fromMoves,
    unrated,
    ending,
    pending: arrival?.value.step ?? null,
  };

  const format = kinds.get(seating.opponent)?.exchange;
  if (!format) return { ...state, exchange: null };
  const stored = data.exchange as Exchange & Record<string, unknown>;
  const intact = typeof stored.sent === "boolean" && (stored.offer === null || SIDES.includes(stored.offer));
  const exchange = intact && format.read(stored, game);
  return exchange ? { ...state, exchange } : null;
}

function isAccuracy(value: unknown): value is SavedGame["accuracy"] {
  return isRecord(value) && SIDES.every((side) => value[side] === null || isWithin(value[side], 0, 100));
}

export function saveFormat(kinds: Kinds): Format<SavedGame> {
  return {
    version: SAVE_VERSION,
    parse(data) {
      const { key, time, notes = null, noted = 0, kept = 0 } = data;
      const state = parseState(data, kinds);
      const intact =
        typeof key === "string" &&
        isWithin(time, 0, LATEST_TIME) &&
        (notes === null || typeof notes === "string") &&
        isWithin(noted, 0, LATEST_TIME) &&
        isWithin(kept, 0, Number.MAX_SAFE_INTEGER);
      const origin = data.origin === "record" || data.origin === "analysis" ? data.origin : undefined;
      const accuracy = isAccuracy(data.accuracy) ? data.accuracy : undefined;
      return state && intact ? { ...state, key, time, notes, noted, kept, origin, accuracy } : null;
    },
  };
}

/** Names the game that the next visit resumes. */
export const BOOKMARK_FORMAT: Format<{ readonly key: string }> = {
  version: 1,
  parse: ({ key }) => (typeof key === "string" ? { key } : null),
};

/** The keys of the games that were deleted last, so that another tab does not save one again. */
export const DELETED_FORMAT: Format<{ readonly keys: readonly unknown[] }> = {
  version: 1,
  parse: ({ keys }) => (Array.isArray(keys) ? { keys } : null),
  merge: (ours, theirs) => ({ keys: [...new Set([...ours.keys, ...theirs.keys])] }),
};

function agreeOn(fields: readonly (keyof SessionState)[], one: SessionState, other: SessionState): boolean {
  const [first, second] = [one, other].map((state) =>
    JSON.stringify(
      fields.map((field) => state[field]),
      (_, value: unknown) => (isRecord(value) ? Object.entries(value).sort() : value),
    ),
  );
  return first === second;
}

/** The same turns between the same players, wherever in them the board stands. */
export function isSameGame(one: SessionState, other: SessionState): boolean {
  return agreeOn(["game", "seating", "exchange"], one, other);
}

export function isSameState(one: SessionState, other: SessionState): boolean {
  return isSameGame(one, other) && agreeOn(["shown", "pending", "clock", "unrated"], one, other);
}
