// The plain data that crosses the WebAssembly boundary. Its shapes are generated from `crates/wasm`.

import type * as rust from "./generated/rules.js";

export type { Action, Concession, EndReason, RuleSet, Side } from "./generated/rules.js";

/** Read-only all the way down. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A problem with a sentence in English, for programmers and logs. The page translates the data instead. */
export type Explained<Problem> = Problem & { readonly message: string };
export type Unexplained<Problem> = Frozen<Omit<Problem, "message">>;

/** Bad input is an answer, not an exception. */
export type Checked<T, Problem = Refusal> = Readonly<rust.Checked<T, Problem>>;

export type BySide<T> = Readonly<Record<rust.Side, T>>;

/** A coordinate from "a1" to "g7". */
export type Junction = string;
export type Row = readonly Junction[];
export type BoardName = rust.Board;
export type BoardLayout = Frozen<rust.BoardLayout>;

/** Every house-rule switch. */
export type Rules = Frozen<rust.Rules>;

/** Switches to change in the rule set `base`, which is "one-shot" unless given. */
export interface HouseRules extends Partial<Rules> {
  readonly base?: rust.RuleSet;
}

/** A whole game. */
export type GameData = Frozen<rust.GameData>;
export type Outcome = Frozen<rust.Outcome>;
export type Cow = Frozen<rust.Cow>;
export type Herd = Frozen<rust.Herd>;

/** A placement (no `from`), slide or flight. */
export type Step = Frozen<rust.Step>;
export type Turn = Frozen<rust.TurnData>;
/** A turn that was played, with what it did. */
export type PlayedTurn = Frozen<rust.PlayedTurn>;
/** Everything the page shows about the position that a game has reached. */
export type Standing = Frozen<rust.Standing>;
/** The board after a step and before its shot. */
export type Arrival = Frozen<rust.Arrival>;

/** Why a turn or a part of one is illegal. `at` is the junction at fault, where there is one. */
export type Refusal = Unexplained<rust.Refusal>;
