// The site's parts of the core, each on a thread that has nothing else.

import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { readPart, readWeights } from "../../scripts/build/wasm.ts";
import { finish } from "../../scripts/engine/core.ts";
import type { PartName } from "../../web/core/instance.ts";
import { readRecord } from "../../web/core/records.ts";
import { RULE_SETS, standing } from "../../web/core/rules.ts";
import { analyse } from "../../web/core/thinking.ts";
import { writeRecord } from "../../web/core/write-record.ts";
import { gameOf, startTestCore } from "../support/core.ts";

const TURNS = "a1 d2 a4 f6 a7xd2";
const NODES = { nodes: 3000 };

beforeAll(startTestCore);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const compile = (part: PartName) => new WebAssembly.Module(readPart(part));

async function threadWith(part: PartName) {
  vi.resetModules();
  const thread = {
    ...(await import("../../web/core/instance.ts")),
    ...(await import("../../web/core/start.ts")),
    ...(await import("../../web/core/rules.ts")),
    ...(await import("../../web/core/records.ts")),
    ...(await import("../../web/core/thinking.ts")),
    ...(await import("../../web/core/worker/engine.ts")),
  };
  await thread.startCore(compile(part));
  return thread;
}

test("the rules part plays and writes a game, and refuses what it lacks", async () => {
  const [thread, game] = [await threadWith("rules"), gameOf("one-shot", TURNS)];
  expect(thread.standing(game)).toEqual(standing(game));
  expect(thread.writeRecord(game)).toBe(writeRecord(game));
  expect(() => thread.readRecord(TURNS)).toThrow("not ready");
  expect(() => thread.analyse(game, NODES, 1).next()).toThrow("not ready");
});

test("the records part reads a record and shows its positions", async () => {
  const [thread, game] = [await threadWith("records"), gameOf("one-shot", TURNS)];
  const record = readFileSync("tests/fixtures/records/version-1.txt");
  expect(thread.readRecord(record)).toEqual(readRecord(record));
  expect(thread.standing(game)).toEqual(standing(game));
});

test.each(RULE_SETS)(
  "the engine part with the weights of %s searches as the whole core does",
  async (rules) => {
    const [thread, game] = [await threadWith("engine"), gameOf(rules, TURNS)];
    thread.giveWeights(rules, readWeights(rules));
    // The weights must outlive a renewal of the instance.
    vi.spyOn(TextDecoder.prototype, "decode").mockImplementationOnce(() => {
      throw new WebAssembly.RuntimeError("unreachable");
    });
    thread.standing(game);
    expect(thread.coreGeneration()).toBe(1);
    expect(finish(thread.analyse(game, NODES, 50))).toEqual(finish(analyse(game, NODES, 50)));
  },
);

test("a task waits for an engine that did not arrive, and says so until it has", async () => {
  const [thread, game] = [await threadWith("rules"), gameOf({ oneShotPerCow: false }, TURNS)];
  const [missing, asked] = [[], new Set()];
  const source = {
    async loadEngine() {
      if (missing.length < 2) throw new Error("offline");
      await thread.startCore(compile("engine"), "engine");
      return compile("engine");
    },
    async loadWeights(family) {
      asked.add(family);
      return readWeights(family);
    },
    startWorker(): never {
      throw new Error("no workers here");
    },
  };
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const engine = new thread.Engine(source, (isMissing) => missing.push(isMissing));
  let analysis: unknown;
  void engine.run("analyse", game, NODES, new AbortController().signal).then((result) => (analysis = result));
  while (analysis === undefined) await vi.advanceTimersByTimeAsync(500);
  expect(analysis).toEqual(finish(analyse(game, NODES, 50)));
  expect([missing, [...asked]]).toEqual([[true, true, false], ["tournament"]]);
});
