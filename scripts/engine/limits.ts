// Measures the WebAssembly engine against its limits: size, memory, time overrun and slice length.
// Run it as: node --import tsx scripts/engine/limits.ts

import { gzipSync } from "node:zlib";
import { enginePart } from "../../web/core/parts/engine.ts";
import { newGame, RULE_SETS, resolveRules, standing } from "../../web/core/rules.ts";
import { analyse, chooseTurn, type Job } from "../../web/core/thinking.ts";
import { readPart } from "../build/wasm.ts";
import { finish, loadCore } from "./core.ts";

const TURN_MS = 100;
const PAGE_SLICE_MS = 8;
const ROUNDS = 2;
const ENDING = "dark:a1,d2,g4 light:b4,c5,e3,f6 hands:0,0 turn:dark";

await loadCore();
const bytes = readPart("engine-simd");
const turnTimes: number[] = [];
const sliceTimes: number[] = [];

function timed<Result>(job: Job<Result>): Result {
  const start = performance.now();
  for (;;) {
    const before = performance.now();
    const slice = job.next();
    sliceTimes.push(performance.now() - before);
    if (slice.done) {
      turnTimes.push(performance.now() - start);
      return slice.value;
    }
  }
}

function spread(times: number[]): string {
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * (times.length - 1))]?.toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms, of ${times.length}`;
}

console.log(`File: ${bytes.length} bytes, ${gzipSync(bytes, { level: 9 }).length} gzipped`);
for (let round = 1; round <= ROUNDS; round++) {
  for (const name of RULE_SETS) {
    let game = newGame(resolveRules(name));
    while (!standing(game).outcome) {
      const turn = timed(chooseTurn(game, { ms: TURN_MS, seed: round }, PAGE_SLICE_MS));
      game = { ...game, turns: [...game.turns, turn] };
    }
    // The hungriest requests: a full second, a large repeatable analysis, and the exact endings.
    finish(chooseTurn(newGame(game.rules), {}, PAGE_SLICE_MS));
    finish(analyse(newGame(game.rules), { nodes: 500_000 }, PAGE_SLICE_MS));
    finish(analyse(newGame(game.rules, ENDING), { nodes: 1000 }, PAGE_SLICE_MS));
    console.log(`Memory after ${name} game ${round}: ${(enginePart.memoryBytes() / 2 ** 20).toFixed(1)} MB`);
  }
}
console.log(`Turns of ${TURN_MS} ms: ${spread(turnTimes)}`);
console.log(`Slices of ${PAGE_SLICE_MS} ms: ${spread(sliceTimes)}`);
