// The rules and the engine as an ES module with no DOM, for browsers and Node.

export { type AnalysisOptions, Game, type ProblemError } from "./game.ts";
export { init, type WasmSource } from "./init.ts";
export type { RecordProblem } from "./records.ts";
export type { Analysis, TurnRequest } from "./thinking.ts";
export type { EndReason, HouseRules, Outcome, Refusal, RuleSet, Rules, Side } from "./types.ts";
