// No JavaScript value may trap the core, or leave it the worse for the call.

import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { Game } from "../../web/core/index.ts";
import { readLink, writeLink } from "../../web/core/links.ts";
import { enginePart } from "../../web/core/parts/engine.ts";
import { recordsPart } from "../../web/core/parts/records.ts";
import { rulesPart } from "../../web/core/parts/rules.ts";
import { readRecord, writeRecord } from "../../web/core/records.ts";
import * as rules from "../../web/core/rules.ts";
import { checkSetup, readPosition } from "../../web/core/setup.ts";
import { gameOf, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);
afterEach(() => vi.restoreAllMocks());

const PARTS = [rulesPart, recordsPart, enginePart];
const coreGeneration = () => PARTS.reduce((sum, part) => sum + part.generation, 0);
const memoryBytes = () => PARTS.map((part) => part.memoryBytes());

function refuse(): never {
  // The kind of error that would pass for a stack overflow if it rose through the core.
  throw new RangeError("from the caller's own code");
}

function badValues(): unknown[] {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const traps = { get: refuse, has: refuse, ownKeys: refuse, getPrototypeOf: refuse };
  const cyclic: Record<string, unknown> = {};
  cyclic.base = cyclic;
  const keys = ["base", "board", "rules", "turns", "level", "ms", "from", "length", "toString", "valueOf"];
  const getters = Object.fromEntries(keys.map((key) => [key, { get: refuse, enumerable: true }]));
  return [
    ...[undefined, null, true, 0, -1, 1.5, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, 10n, Symbol("a1")],
    ...["", "\0", "\ud800", "a1|a4", "é".repeat(20_000_000), "{".repeat(900_000), Object("a1")],
    ...[{}, [], ["a1"], new Array(2 ** 32 - 1), refuse, new Map(), new Uint8Array(5), new Float64Array(1)],
    ...[cyclic, Object.create(null), Object.defineProperties({}, getters), JSON.parse('{"__proto__":1}')],
    ...[revoked.proxy, new Proxy({}, traps), new Proxy([], traps), new Proxy(new Uint8Array(5), {})],
  ];
}

function calls(): ((value: never) => unknown)[] {
  const game = gameOf("tournament", "a1 d2");
  const link = { game, id: 1, sender: "dark", drawOffered: false } as const;
  const setup = { cows: [], inHand: { dark: 12, light: 12 }, toMove: "dark" } as const;
  const eachField = <T extends object>(valid: T, call: (changed: T) => unknown) => [
    call,
    ...Object.keys(valid).map((key) => (value: never) => call({ ...valid, [key]: value })),
  ];
  return [
    ...[rules.resolveRules, rules.readRules, rules.ruleSetOf, rules.boardLayout, rules.history],
    ...[readRecord, readLink, Game.fromRecord],
    ...eachField(game, rules.standing),
    ...eachField(game.rules, rules.writeRules),
    ...eachField({ ...game.rules, base: "sesotho" as const }, (changed) => new Game(changed)),
    ...eachField({ from: null, to: "a4" }, (step) => rules.arrive(game, step)),
    ...eachField(link, writeLink),
    ...eachField(setup, (changed) => checkSetup(game.rules, changed)),
    ...eachField({ Date: "" }, (tags) => writeRecord(game, tags)),
    ...eachField({ rules: game.rules }, (options) => readRecord("a1", options)),
    ...eachField({ level: 1, seed: 1, ms: 1 }, (request) => new Game("sesotho", LAST_TURN).bestMove(request)),
    ...eachField({ nodes: 1, ms: 1, everyTurn: false, signal: undefined }, (options) =>
      new Game("sesotho", LAST_TURN).analyse(options),
    ),
    (value) => rules.standing({ ...game, turns: [value] }),
    (value) => rules.whyNotChoose(game, value),
    (value) => readPosition(game.rules, value),
    (value) => new Game("one-shot", value),
    (value) => new Game().play(value),
    (value) => new Game().resign(value),
  ];
}

/** A position that takes no time to search, whatever the request. */
const LAST_TURN = "dark:a1,a4,d7,g1 light:b2,d3,f4 ten:19";

test("every bad value in every argument is answered or refused with an Error", async () => {
  // Each rule set's network takes its memory once.
  for (const rules of ["one-shot", "sesotho"]) new Game(rules).bestMove({ ms: 1 });
  const [generation, bytes] = [coreGeneration(), memoryBytes()];
  const logged = vi.spyOn(console, "error");
  const values = badValues();
  for (const call of calls()) {
    for (const value of values) {
      try {
        await call(value as never);
      } catch (error) {
        expect(error).toBeInstanceOf(Error);
      }
    }
  }
  expect(coreGeneration()).toBe(generation);
  expect(logged).not.toHaveBeenCalled();
  for (const [index, now] of memoryBytes().entries()) expect(now - bytes[index]).toBeLessThan(16_000_000);
  expect(new Game().legalMoves()).toHaveLength(24);
});

test("errors do not wear the core out", () => {
  const generation = coreGeneration();
  const illegal = { ...gameOf("one-shot"), turns: ["a1", "a1"] };
  let refusals = 0;
  for (let i = 0; i < 20_000; i++) {
    try {
      rules.standing(illegal);
    } catch {
      refusals += 1;
    }
  }
  expect([refusals, coreGeneration()]).toEqual([20_000, generation]);
  expect(() => rules.standing(illegal)).toThrow("turn 2 (a1): a cow already stands on a1");
});

test.each([
  [{ flyng: true }, 'unknown house rule "flyng"'],
  [{ flying: "no" }, 'flying must be true or false, not "no"'],
  [{ board: "round" }, 'board must be "standard" or "sesotho", not "round"'],
  [{ base: "chess" }, 'unknown rules "chess"'],
  ["chess", 'unknown rules "chess"'],
  [null, "rules must be an object, not null"],
  [new Map([["flying", true]]), "rules must be a plain object"],
])("the rules %o are refused by name", (given, message) => {
  expect(() => new Game(given as never)).toThrow(message);
});

test("after a trap the instance is renewed and the call is made again", () => {
  const [game, generation] = [new Game(), coreGeneration()];
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  // The core decodes each string that it returns, so this rises through its frames.
  const decode = vi.spyOn(TextDecoder.prototype, "decode").mockImplementationOnce(trap);
  game.play("a1");
  expect([game.moves(), coreGeneration()]).toEqual([["a1"], generation + 1]);

  decode.mockImplementationOnce(trap).mockImplementation((...input) => (input.length > 0 ? trap() : ""));
  expect(() => game.play("a4")).toThrow("unreachable");
  decode.mockRestore();
  expect(game.legalMoves()).toHaveLength(23);
});
