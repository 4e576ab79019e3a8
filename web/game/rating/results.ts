// The results of a profile's games against the computer. They stay when a game is deleted from My games.

import { TOP_LEVEL } from "../../core/levels.ts";
import { RULE_SETS, ruleSetOf } from "../../core/rules.ts";
import type { RuleSet } from "../../core/types.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { type Format, isWithin } from "../../platform/storage/format.ts";
import { LATEST_TIME } from "../saves/saved-game.ts";
import type { SessionState } from "../session-state.ts";

const PREFIX = "result:";
/** A game that ends before both sides have played says nothing of either. */
const FEWEST_RATED_TURNS = 2;

export interface Result {
  /** When the game ended, in milliseconds since 1970. */
  readonly time: number;
  /** Null for house rules. */
  readonly set: RuleSet | null;
  readonly level: number;
  /** The player's. */
  readonly score: 0 | 0.5 | 1;
  readonly rated: boolean;
}

export const RESULT_FORMAT: Format<Result> = {
  version: 1,
  parse({ time, set, level, score, rated }) {
    const known = RULE_SETS.find((name) => name === set) ?? null;
    const intact =
      isWithin(time, 0, LATEST_TIME) &&
      set === known &&
      isWithin(level, 1, TOP_LEVEL) &&
      (score === 0 || score === 0.5 || score === 1) &&
      typeof rated === "boolean";
    return intact ? { time, set: known, level, score, rated } : null;
  },
};

/** Null unless the game has ended, and was against one of the ten levels. */
export function resultOf(state: SessionState, time: number): Result | null {
  const { game, seating, ending, staged, fromMoves, unrated } = state;
  const { opponent, level, side } = seating;
  if (!ending || opponent !== "computer" || level > TOP_LEVEL) return null;
  const set = ruleSetOf(game.rules);
  const score = ending.winner === null ? 0.5 : ending.winner === side ? 1 : 0;
  const isOwnWork = !staged && !fromMoves && !unrated;
  return {
    time,
    set,
    level,
    score,
    rated: set !== null && isOwnWork && game.turns.length >= FEWEST_RATED_TURNS,
  };
}

/** Stores the result of a game that has just ended, in place of any that it had before. */
export function keepResult(store: DeviceStore, state: SessionState, time: number): void {
  const result = resultOf(state, time);
  if (result && !state.staged) store.write(PREFIX + state.id, RESULT_FORMAT, result);
}

/** Those under one rule set, oldest first. With `before`, only up to the game with that id. */
export function readResults(store: DeviceStore, set: RuleSet | null, before?: string): Result[] {
  const listed = store.list(PREFIX, RESULT_FORMAT).filter(({ value }) => value.set === set);
  listed.sort((one, other) => one.value.time - other.value.time);
  // A backup's other end of the same game is restored as a copy, with "~" after its name.
  const lastEnds = new Map<string, Result>();
  for (const { name, value } of listed) {
    const id = name.slice(PREFIX.length).replace(/~+$/, "");
    lastEnds.delete(id);
    lastEnds.set(id, value);
  }
  const end = before === undefined ? -1 : [...lastEnds.keys()].indexOf(before);
  return [...lastEnds.values()].slice(0, end < 0 ? undefined : end);
}

export function clearResults(store: DeviceStore): void {
  const names = store.names(PREFIX);
  store.transact((values) => {
    for (const name of names) values.remove(name, RESULT_FORMAT);
  });
}
