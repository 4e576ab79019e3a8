// The WebAssembly core for unit tests.

import { readFileSync } from "node:fs";
import { init } from "../../web/core/init.ts";
import { newGame, play, resolveRules } from "../../web/core/rules.ts";
import type { Checked, GameData, HouseRules, RuleSet } from "../../web/core/types.ts";

export const WASM_URL = new URL("../../web/core/generated/morabaraba.wasm", import.meta.url);

export function startTestCore(): Promise<void> {
  return init(readFileSync(WASM_URL));
}

export function accepted<T>(answer: Checked<T, unknown>): T {
  if (!answer.ok) throw new Error(`refused: ${JSON.stringify(answer.problem)}`);
  return answer.value;
}

export function refused<Problem>(answer: Checked<unknown, Problem>): Problem {
  if (answer.ok) throw new Error(`accepted: ${JSON.stringify(answer.value)}`);
  return answer.problem;
}

export function words(text: string): string[] {
  return text.split(" ").filter(Boolean);
}

/** The game after `turns`, which are separated by spaces. */
export function gameOf(rules: RuleSet | HouseRules, turns = "", start?: string): GameData {
  return words(turns).reduce((game, turn) => accepted(play(game, turn)), newGame(resolveRules(rules), start));
}

/** The lines of a file in tests/vectors. */
export function vectors<Fields>(name: string): (Fields & { rules: RuleSet; moves: string })[] {
  const text = readFileSync(new URL(`../vectors/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
