// Checks what is about to enter the core, and reduces it to strings. Getters and proxies run here,
// where an exception harms nothing.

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
export function shortText(value: unknown, name: string): string {
  return requireText(value, name).length > MAX_SHORT_TEXT ? "…" : (value as string);
}

/** A value as an error message shows it, without running any code of the value's own. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

/** The core reads switch names in any case, so the keys serve as they are. */
export function packRules(rules: Rules): string {
  requireObject(rules, "rules");
  const switches = Object.entries(rules).map(([key, value]: [string, unknown]) => {
    return `${key}=${typeof value === "string" ? value : describe(value)}`;
  });
  return field(switches.join(","), "rules");
}

/** A game as `read` in crates/wasm/src/game.rs expects it. */
export function packGame(game: GameData): string {
  requireObject(game, "a game");
  const { rules, start, concession, turns } = game;
  if (!Array.isArray(turns)) throw new TypeError(`turns must be an array, not ${describe(turns)}`);
  const count = turns.length;
  if (count > MAX_TURNS) throw new Error(`a game has at most ${MAX_TURNS} turns`);
  const fields = [packRules(rules), field(start ?? "", "start"), field(concession ?? "", "concession")];
  for (let i = 0; i < count; i++) fields.push(field(turns[i], "a turn"));
  return fields.join("|");
}

function field(value: unknown, name: string): string {
  return shortText(value, name).replaceAll("|", "¦");
}
