// The WebAssembly engine behind as much UCI as `morabaraba match` and `morabaraba bench` speak.
// Run it as: node --import tsx scripts/engine/uci.ts

import { createInterface } from "node:readline";
import { newGame, readRules, resolveRules } from "../../web/core/rules.ts";
import { analyse, chooseTurn, TOP_LEVEL } from "../../web/core/thinking.ts";
import { finish, loadCore } from "./core.ts";

/** As in the page's worker. */
const SLICE_MS = 50;

await loadCore();
let game = newGame(resolveRules("one-shot"));
let level = TOP_LEVEL;
let seed = 0;

function setOption(name: string | undefined, value: string): void {
  const rules = name === "rules" ? readRules(value) : null;
  if (rules) game = newGame(rules);
  else if (name === "level") level = Number(value);
  else if (name === "seed") seed = Number(value);
  else throw new Error(`cannot set ${name} to ${value}`);
}

function go(kind: string | undefined, amount: number): string {
  if (kind === "nodes" && level === TOP_LEVEL) {
    const { nodes, line } = finish(analyse(game, { nodes: amount }, SLICE_MS));
    return `info nodes ${nodes}\nbestmove ${line[0] ?? "(none)"}`;
  }
  const ms = kind === "movetime" ? amount : undefined;
  return `bestmove ${finish(chooseTurn(game, { level, seed, ms }, SLICE_MS))}`;
}

function obey([command, ...words]: string[]): string | undefined {
  if (command === "uci") return "id name Morabaraba (WebAssembly)\nuciok";
  if (command === "isready") return "readyok";
  if (command === "go") return go(words[0], Number(words[1]));
  if (command === "ucinewgame") seed += 1;
  else if (command === "setoption") setOption(words[1], words.slice(3).join(" "));
  else if (command === "position" && words[0] === "startpos") game = { ...game, turns: words.slice(2) };
  else if (command === "quit") process.exit();
  else if (command) throw new Error(`unknown command ${command}`);
  return undefined;
}

for await (const line of createInterface({ input: process.stdin })) {
  const words = line.trim().toLowerCase().split(/\s+/);
  try {
    const answer = obey(words);
    if (answer) console.log(answer);
  } catch (error) {
    console.log(`info string error: ${error instanceof Error ? error.message : error}`);
    if (words[0] === "go") console.log("bestmove (none)");
  }
}
