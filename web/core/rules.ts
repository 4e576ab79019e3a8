// The rules, as functions of plain data. They throw only when handed a game or rules that cannot be.

import { copyGame, copyRules, describe, requireObject, requireText, shortText } from "./arguments.ts";
import { copyRecent, extend, historyOf } from "./checkpoints.ts";
import { rulesPart } from "./parts/rules.ts";
import { readPosition } from "./setup.ts";
import type {
  Arrival,
  BoardLayout,
  BoardName,
  Checked,
  Explained,
  GameData,
  HouseRules,
  Junction,
  PlayedTurn,
  Refusal,
  RuleSet,
  Rules,
  Standing,
  Step,
} from "./types.ts";

/** Far more than the longest game takes. */
const MAX_LIST_TEXT = 1_000_000;

export const RULE_SETS: readonly RuleSet[] = ["one-shot", "tournament", "sesotho"];

/** Every switch of a rule set or of house rules. Throws an error that names a bad key or value. */
export function resolveRules(rules: RuleSet | HouseRules): Rules {
  if (typeof rules === "string") return requireRules(rules);
  requireObject(rules, "rules");
  const { base = "one-shot", ...changes } = rules;
  const resolved = { ...requireRules(shortText(base, "base")) };
  const keys = Object.keys(resolved);
  for (const [key, value] of Object.entries<unknown>(changes)) {
    if (!keys.includes(key)) {
      throw new TypeError(`unknown house rule ${describe(key)}: use base, ${keys.join(", ")}`);
    }
    if (value === undefined) continue;
    const allowed: unknown[] = key === "board" ? ["standard", "sesotho"] : [true, false];
    if (!allowed.includes(value)) {
      throw new TypeError(`${key} must be ${allowed.map(describe).join(" or ")}, not ${describe(value)}`);
    }
    Object.assign(resolved, { [key]: value });
  }
  return resolved;
}

function requireRules(text: string): Rules {
  const rules = readRules(text);
  if (!rules) throw new TypeError(`unknown rules ${describe(text)}: use ${RULE_SETS.join(", ")}`);
  return rules;
}

export function ruleSetOf(rules: Rules): RuleSet | null {
  const copy = copyRules(rules);
  return rulesPart.call((core) => core.ruleSetOf(copy));
}

/** The rule set whose weights the engine uses under these rules. */
export function weightsFor(rules: Rules): RuleSet {
  const copy = copyRules(rules);
  return rulesPart.call((core) => core.weightsFor(copy));
}

/** Reads a rule set and then any changed switches, such as "tournament,flying=no". */
export function readRules(text: string): Rules | null {
  const checked = shortText(text, "rules");
  return rulesPart.call((core) => core.readRules(checked));
}

export function writeRules(rules: Rules): string {
  const copy = copyRules(rules);
  return rulesPart.call((core) => core.writeRules(copy));
}

/** Throws if `start` is not a possible position; `readPosition` answers instead. */
export function newGame(rules: Rules, start?: string | null): GameData {
  if (start === undefined || start === null) return { rules, start: null, turns: [], concession: null };
  const game = readPosition(rules, start);
  if (!game.ok) throw new Error(`impossible start: ${game.problem.message}`);
  return game.value;
}

export function boardLayout(board: BoardName): BoardLayout {
  const name = shortText<BoardName>(board, "board");
  return rulesPart.call((core) => core.boardLayout(name));
}

export function standing(game: GameData): Standing {
  const copy = copyRecent(game);
  return rulesPart.call((core) => core.standing(copy));
}

export function history(game: GameData): PlayedTurn[] {
  return historyOf(game, () => {
    const copy = copyGame(game);
    return rulesPart.call((core) => core.history(copy));
  });
}

/** The game after one more turn, which may be typed loosely: "D2-D3", "d2 d3 x a1". */
export function play(game: GameData, typed: string): Checked<GameData, Explained<Refusal>> {
  const [copy, turn] = [copyRecent(game), shortText(typed, "a turn")];
  const played = rulesPart.call((core) => core.play(copy, turn));
  return played.ok ? { ok: true, value: extend(game, played.value.turn, played.value.checkpoint) } : played;
}

/** The turns in a typed list, unchecked. A shot written apart, as in "d2 xa1", belongs to the turn before it. */
export function splitTurns(list: string): string[] {
  const leading = requireText(list, "a list of turns").slice(0, MAX_LIST_TEXT);
  return rulesPart.call((core) => core.splitTurns(leading));
}

/** Checks a step without its shot. */
export function arrive(game: GameData, step: Step): Checked<Arrival, Explained<Refusal>> {
  const copy = copyRecent(game);
  const from = step.from === null ? undefined : shortText(step.from, "from");
  const to = shortText(step.to, "to");
  return rulesPart.call((core) => core.arrive(copy, from, to));
}

/** Why the side to move may not pick up the cow on `at`, or null if it may. */
export function whyNotChoose(game: GameData, at: Junction): Explained<Refusal> | null {
  const [copy, junction] = [copyRecent(game), shortText(at, "a junction")];
  return rulesPart.call((core) => core.whyNotChoose(copy, junction));
}
