// A built WebAssembly core behind as much UCI as `morabaraba match` and `morabaraba bench` speak.
// Run it as: node --import tsx scripts/engine/uci.ts [--book] [FOLDER]

import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { init } from "../../web/core/init.ts";
import { newGame } from "../../web/core/rules.ts";
import { bookChoice } from "../../web/game/book-choice.ts";
import { WASM } from "../build/wasm.ts";
import { loadBuild } from "./build.ts";

const TOP_LEVEL = 10;

const { values, positionals } = parseArgs({ options: { book: { type: "boolean" } }, allowPositionals: true });
const { Game } = await loadBuild(positionals[0]);
// The book is the page's, so it is read through this checkout's own core.
if (values.book) await init(WASM);
let game = new Game();
let level = TOP_LEVEL;
let seed = 0;

function setOption(name: string | undefined, value: string): void {
  if (name === "rules") game = Game.fromRecord(`[Rules "${value}"]`);
  else if (name === "level") level = Number(value);
  else if (name === "seed") seed = Number(value);
  else throw new Error(`cannot set ${name} to ${value}`);
}

function setPosition(turns: string[]): void {
  // Replaying a whole game would count against the turn's time.
  const played = game.moves();
  const goesOn = played.length > 0 && played.every((turn, index) => turn === turns[index]);
  if (!goesOn) game = new Game(game.rules());
  for (const turn of turns.slice(goesOn ? played.length : 0)) game.play(turn);
}

async function go(kind: string | undefined, amount: number): Promise<string> {
  if (kind === "nodes" && level === TOP_LEVEL) {
    const { nodes, line } = await game.analyse({ nodes: amount });
    return `info nodes ${nodes}\nbestmove ${line[0] ?? "(none)"}`;
  }
  const ms = kind === "movetime" ? amount : undefined;
  const inBook = values.book && level === TOP_LEVEL;
  const among = inBook ? await bookChoice({ ...newGame(game.rules()), turns: game.moves() }) : undefined;
  return `bestmove ${game.bestMove({ level, seed, ms, ...(among && { among }) })}`;
}

async function obey([command, ...words]: string[]): Promise<string | undefined> {
  if (command === "uci") return "id name Morabaraba (WebAssembly)\nuciok";
  if (command === "isready") return "readyok";
  if (command === "go") return go(words[0], Number(words[1]));
  if (command === "ucinewgame") seed += 1;
  else if (command === "setoption") setOption(words[1], words.slice(3).join(" "));
  else if (command === "position" && words[0] === "startpos") setPosition(words.slice(2));
  else if (command === "quit") process.exit();
  else if (command) throw new Error(`unknown command ${command}`);
  return undefined;
}

for await (const line of createInterface({ input: process.stdin })) {
  const words = line.trim().toLowerCase().split(/\s+/);
  try {
    const answer = await obey(words);
    if (answer) console.log(answer);
  } catch (error) {
    console.log(`info string error: ${error instanceof Error ? error.message : error}`);
    if (words[0] === "go") console.log("bestmove (none)");
  }
}
