// The computer player and analysis, as jobs that run a short slice at a time.

import { copyGame, copyTurns, describe, requireObject } from "./arguments.ts";
import type * as rust from "./generated/engine.js";
import { TOP_LEVEL } from "./levels.ts";
import { type EngineCalls, enginePart } from "./parts/engine.ts";
import type { GameData, Side } from "./types.ts";

/** Each `next()` does one slice of the work, and `return()` cancels it. */
export type Job<Result> = Generator<void, Result, void>;

const LONGEST_MS = 86_400_000;
/** More than any position has. */
const MOST_TURNS = 255;

interface Narrowed {
  /** Consider only the legal ones of these turns. If there is none, all are considered. */
  readonly among?: readonly string[] | undefined;
}

export interface TurnRequest extends Narrowed {
  /** From 1 to 10, which is full strength and the default. */
  readonly level?: number | undefined;
  /** A whole number. At levels 1 to 9 the same game and seed give the same turn. Random by default. */
  readonly seed?: number | undefined;
  /** The time for full strength, a second by default. A lower level stops here at the latest. */
  readonly ms?: number | undefined;
}

export interface AnalysisRequest extends Narrowed {
  /** A second by default, unless `nodes` is given. */
  readonly ms?: number | undefined;
  /** Positions to visit. Without `ms`, the analysis is repeatable. */
  readonly nodes?: number | undefined;
  /** Score each legal turn too. */
  readonly everyTurn?: boolean | undefined;
}

export type Analysis = Readonly<rust.AnalysisData>;
export type ScoredTurn = Readonly<rust.ScoredTurn>;
export type Verdict = Pick<Analysis, "score" | "winIn">;
export type DrawStance = Readonly<rust.DrawStanceData>;

/** Chooses a turn. The first `next()` throws if the request is bad or the game is over. */
export function* chooseTurn(game: GameData, request: TurnRequest, sliceMs: number): Job<string> {
  requireKeys(request, ["level", "seed", "ms", "among"]);
  const { level = TOP_LEVEL, seed = Math.floor(Math.random() * 2 ** 32), ms } = request;
  requireWhole(level, "level", 1, TOP_LEVEL);
  requireWhole(seed, "seed", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  requireTime(ms);
  const [copy, among] = [copyGame(game), copyAmong(request)];
  const { line } = yield* search((core) => core.Search.choose(copy, among, level, seed, ms), sliceMs);
  return line[0] as string;
}

/** Analyses at full strength. A finished game gets its result as the score. */
export function* analyse(game: GameData, request: AnalysisRequest, sliceMs: number): Job<Analysis> {
  requireKeys(request, ["ms", "nodes", "everyTurn", "among"]);
  const { ms, nodes, everyTurn = false } = request;
  requireTime(ms);
  if (nodes !== undefined) requireWhole(nodes, "nodes", 1, Number.MAX_SAFE_INTEGER);
  if (typeof everyTurn !== "boolean") throw refusal("everyTurn", "true or false", everyTurn);
  const [copy, among] = [copyGame(game), copyAmong(request)];
  return yield* search((core) => core.Search.analyse(copy, among, ms, nodes, everyTurn), sliceMs);
}

/** Whether the computer, playing `side`, offers a draw now and whether it would accept one. Repeatable. */
export function* drawStance(
  game: GameData,
  request: { readonly side: Side },
  sliceMs: number,
): Job<DrawStance> {
  requireKeys(request, ["side"]);
  const { side } = request;
  if (side !== "dark" && side !== "light") throw refusal("side", "dark or light", side);
  const copy = copyGame(game);
  return yield* search((core) => core.DrawSearch.start(copy, side), sliceMs);
}

/** Every legal turn with its exact value, best first, where a score of 0 is a draw. None if that is out of reach. */
export function solveEnding(game: GameData, _request: null, sliceMs: number): Job<ScoredTurn[]> {
  const copy = copyGame(game);
  return search((core) => core.EndingSearch.start(copy), sliceMs);
}

interface Running<Result> {
  advance(sliceMs: number, askedAt: number): Result | null;
  free(): void;
}

function* search<Result>(start: (core: EngineCalls) => Running<Result>, sliceMs: number): Job<Result> {
  if (typeof sliceMs !== "number" || !(sliceMs >= 0)) throw refusal("sliceMs", "0 or more", sliceMs);
  // A trap in some other call between two slices takes the search with it, so it starts again.
  for (;;) {
    // The first search compiles much of the engine before it starts, and that counts against its time.
    const [generation, askedAt] = [enginePart.generation, performance.now()];
    const running = enginePart.call(start);
    try {
      while (generation === enginePart.generation) {
        const result = enginePart.call(() => running.advance(sliceMs, askedAt));
        if (result) return result;
        yield;
      }
    } finally {
      if (generation === enginePart.generation) enginePart.call(() => running.free());
    }
  }
}

function copyAmong({ among = [] }: Narrowed): string[] {
  if (!Array.isArray(among) || among.length > MOST_TURNS)
    throw refusal("among", `a list of at most ${MOST_TURNS} turns`, among);
  return copyTurns(among);
}

function refusal(name: string, wanted: string, value: unknown): Error {
  return new Error(`${name} must be ${wanted}, not ${describe(value)}`);
}

function requireKeys(request: object, known: readonly string[]): void {
  requireObject(request, "the request");
  const unknown = Object.keys(request).find((key) => !known.includes(key));
  if (unknown !== undefined) throw refusal("each option", `one of ${known.join(", ")}`, unknown);
}

function requireWhole(value: number, name: string, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw refusal(name, `a whole number from ${least} to ${most}`, value);
  }
}

function requireTime(ms: number | undefined): void {
  if (ms !== undefined && !(typeof ms === "number" && ms >= 0 && ms <= LONGEST_MS)) {
    throw refusal("ms", `a number from 0 to ${LONGEST_MS}`, ms);
  }
}
