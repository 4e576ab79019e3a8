// The parts of the core, each on a thread that has nothing else.

import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { readPart, readWeights } from "../../scripts/build/wasm.ts";
import { finish } from "../../scripts/engine/core.ts";
import { TOP_LEVEL } from "../../web/core/levels.ts";
import { enginePart } from "../../web/core/parts/engine.ts";
import { readRecord } from "../../web/core/records.ts";
import { RULE_SETS, standing } from "../../web/core/rules.ts";
import { analyse } from "../../web/core/thinking.ts";
import { writeRecord } from "../../web/core/write-record.ts";
import { gameOf, startTestCore } from "../support/core.ts";

const TURNS = "a1 d2 a4 f6 a7xd2";
const NODES = { nodes: 3000 };

beforeAll(startTestCore);
afterEach(() => vi.restoreAllMocks());

const compile = (part) => new WebAssembly.Module(readPart(part));

async function threadWith(part: "rules" | "records" | "engine") {
  vi.resetModules();
  const thread = {
    ...(await import("../../web/core/parts/rules.ts")),
    ...(await import("../../web/core/parts/records.ts")),
    ...(await import("../../web/core/parts/engine.ts")),
    ...(await import("../../web/core/rules.ts")),
    ...(await import("../../web/core/records.ts")),
    ...(await import("../../web/core/thinking.ts")),
    ...(await import("../../web/core/worker/engine.ts")),
  };
  await thread[`${part}Part`].start(compile(part));
  return thread;
}

test("the rules part plays and writes a game, and refuses what it lacks", async () => {
  const [thread, game] = [await threadWith("rules"), gameOf("one-shot", TURNS)];
  expect(thread.standing(game)).toEqual(standing(game));
  expect(thread.writeRecord(game)).toBe(writeRecord(game));
  expect(() => thread.readRecord(TURNS)).toThrow("not ready");
  expect(() => thread.analyse(game, NODES, 1).next()).toThrow("not ready");
});

test("the records part reads a record", async () => {
  const thread = await threadWith("records");
  const record = readFileSync("tests/fixtures/records/version-1.txt");
  expect(thread.readRecord(record)).toEqual(readRecord(record));
});

test.each(RULE_SETS)("the engine part with the weights of %s searches as the package does", async (rules) => {
  const [thread, game] = [await threadWith("engine"), gameOf(rules, TURNS)];
  thread.giveWeights(rules, readWeights(rules));
  // The weights must outlive a renewal of the instance.
  const trap = vi.fn().mockImplementationOnce(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  thread.enginePart.call(trap);
  expect(thread.enginePart.generation).toBe(1);
  expect(finish(thread.analyse(game, NODES, 50))).toEqual(finish(analyse(game, NODES, 50)));
});

test("where no worker runs, the page's engine gets the weights of the nearest rule set", async () => {
  const [thread, game] = [await threadWith("rules"), gameOf({ oneShotPerCow: false }, TURNS)];
  const source = {
    startPart: () => thread.startEngine(compile("engine")),
    loadEngine: async () => compile("engine"),
    loadWeights: vi.fn(async (family) => readWeights(family)),
    startWorker(): never {
      throw new Error("no workers here");
    },
  };
  const engine = new thread.Engine(source, (get) => get());
  const analysis = await engine.run("analyse", game, NODES, new AbortController().signal);
  expect(analysis).toEqual(finish(analyse(game, NODES, 50)));
  expect(source.loadWeights.mock.calls).toEqual([["tournament"]]);
});

test("a panic is reported, and the part works again afterwards", async () => {
  const [thread, game] = [await threadWith("engine"), gameOf("one-shot", TURNS)];
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(() => finish(thread.analyse(game, NODES, 50))).toThrow(WebAssembly.RuntimeError);
  expect(logged.mock.calls[0][0]).toMatch(/weights\.rs.*\n.*weights are given before a search/);
  thread.giveWeights("one-shot", readWeights("one-shot"));
  expect(finish(thread.analyse(game, NODES, 50))).toEqual(finish(analyse(game, NODES, 50)));
});

const PARTS = ["rules", "records", "engine", "viewer"];

test.each(PARTS)("the %s part is linked with the hook that reports panics", (part) => {
  const imports = WebAssembly.Module.imports(compile(part)).map(({ name }) => name);
  expect(imports).toContainEqual(expect.stringMatching(/^__wbg_error_/));
});

test.each(PARTS)("the types of the %s part say null, which is what a missing value crosses as", (part) => {
  const types = readFileSync(`web/core/generated/${part}.d.ts`, "utf8");
  expect(types.match(/^(export type| +\w+:) .*\bundefined\b.*/gm)).toBeNull();
});

test("the page's top level is the engine's", () => {
  const choose = (level: number) =>
    enginePart.call((core) => core.Search.choose(gameOf("one-shot"), [], level, 1));
  choose(TOP_LEVEL).free();
  expect(() => choose(TOP_LEVEL + 1)).toThrow("level");
});
