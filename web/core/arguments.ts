// Checks what is about to enter the core, and makes plain copies of it. Getters and proxies run here,
// where an exception harms nothing.

import type * as rust from "./generated/rules.js";
import type { GameData, Rules } from "./types.ts";

/** No turn, rules text or position is longer. */
const MAX_SHORT_TEXT = 1000;
/** No game is longer: the fifty-move rule ends every one within about 2,000 turns. */
const MAX_TURNS = 10_000;

export function requireText(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${describe(value)}`);
  return value;
}

export function requireObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new TypeError(`${name} must be an object, not ${describe(value)}`);
  }
  // A Map or a promise would pass for an object with nothing set.
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    throw new TypeError(`${name} must be a plain object`);
  }
}

/** Text too long to be valid becomes a short one that is just as unreadable. */
export function shortText<Text extends string = string>(value: unknown, name: string): Text {
  return (requireText(value, name).length > MAX_SHORT_TEXT ? "…" : value) as Text;
}

/** A value as an error message shows it, without running any code of the value's own. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

/** A copy that holds nothing but flags and short texts. The core checks which belongs where. */
export function copyRules(rules: Rules): rust.Rules {
  requireObject(rules, "rules");
  const switches = Object.entries<unknown>(rules).map(([key, value]) => [
    key,
    typeof value === "boolean" ? value : shortText(value, key),
  ]);
  return Object.fromEntries(switches);
}

export function copyGame(game: GameData): rust.GameData {
  requireObject(game, "a game");
  const { rules, start = null, concession = null, turns } = game;
  return {
    rules: copyRules(rules),
    start: start === null ? null : shortText(start, "start"),
    turns: copyTurns(turns),
    concession: concession === null ? null : shortText(concession, "concession"),
  };
}

export function copyTurns(turns: readonly string[]): string[] {
  if (!Array.isArray(turns)) throw new TypeError(`turns must be an array, not ${describe(turns)}`);
  const { length } = turns;
  if (length > MAX_TURNS) throw new Error(`a game has at most ${MAX_TURNS} turns`);
  return Array.from({ length }, (_, index) => shortText(turns[index], "a turn"));
}
