// The engine counts in integers, so the native program and both WebAssembly builds must find exactly the same.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { readPart } from "../../scripts/build/wasm.ts";
import { finish } from "../../scripts/engine/core.ts";
import { copyGame } from "../../web/core/arguments.ts";
import { enginePart } from "../../web/core/parts/engine.ts";
import { RULE_SETS, standing } from "../../web/core/rules.ts";
import { chooseTurn } from "../../web/core/thinking.ts";
import { gameOf, startTestCore } from "../support/core.ts";

/** The highest level that is bounded by nodes. */
const LEVEL = 9;
const SEED = 7;
const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "morabaraba");

let program: ReturnType<typeof spawn>;
let withSimd: typeof enginePart;
let lines: AsyncIterator<string>;

beforeAll(async () => {
  await startTestCore();
  vi.resetModules();
  const { init } = await import("../../web/core/init.ts");
  await init(readPart("morabaraba-simd"));
  withSimd = (await import("../../web/core/parts/engine.ts")).enginePart;
  // With `--package`, its dependencies would have other features than in `cargo test`, and be compiled again.
  execFileSync("cargo", ["build", "--quiet", "--bin", "morabaraba"], { stdio: "inherit" });
  program = spawn(PROGRAM, ["uci"]);
  lines = createInterface({ input: program.stdout })[Symbol.asyncIterator]();
}, 600_000);
afterAll(() => void program?.kill());

/** The last report before the best turn. */
async function nativeReport(...commands: string[]): Promise<string> {
  program.stdin.write(`${commands.join("\n")}\n`);
  let report = "";
  for (let line = await lines.next(); !line.value.startsWith("bestmove"); line = await lines.next()) {
    report = line.value;
  }
  return report;
}

/** All that the search behind `chooseTurn` finds. */
function wasmReport(game, build = enginePart) {
  const search = build.call((core) => core.Search.choose(copyGame(game), [], LEVEL, SEED));
  const analysis = search.advance(Number.POSITIVE_INFINITY);
  search.free();
  return analysis;
}

test.each(RULE_SETS)("a search of %s gives the same score, depth, nodes and line", async (rules) => {
  let compared = 0;
  for (let game = gameOf(rules); !standing(game).outcome && game.turns.length < 60; ) {
    if (game.turns.length % 7 === 3) {
      const { score, winIn, depth, nodes, line } = wasmReport(game);
      expect(wasmReport(game, withSimd)).toEqual(wasmReport(game));
      const report = await nativeReport(
        `setoption name Rules value ${rules}`,
        `setoption name Level value ${LEVEL}`,
        `setoption name Seed value ${SEED}`,
        `position startpos moves ${game.turns.join(" ")}`,
        "go",
      );
      const fields = [`depth ${depth}`, winIn === null ? `cp ${score}` : `mate ${winIn}`, `nodes ${nodes}`];
      for (const field of fields) expect(report).toContain(` ${field} `);
      expect(report.split(" pv ")[1]).toBe(line.join(" "));
      compared += 1;
    }
    game = { ...game, turns: [...game.turns, finish(chooseTurn(game, { level: 5, seed: 1 }, 50))] };
  }
  expect(compared).toBeGreaterThanOrEqual(4);
});
