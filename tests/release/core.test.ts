import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { DIST, FIRST, LATEST, turnsOf } from "./release.ts";

const { init, Game } = await import(pathToFileURL(resolve(DIST, "core/index.js")).href);

beforeAll(() => init());

function problemOf(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error.problem;
  }
}

test("the files and package exports that the docs name exist", () => {
  const files = [
    ...["index.html", "teachers.html", "morabaraba.js", "morabaraba.html", "morabaraba-scorm.zip"],
    ...["core/index.js", "core/index.d.ts", "core/morabaraba.wasm", "embed/index.js", "embed/index.d.ts"],
    ...["morabaraba-viewer.js", "viewer/index.js", "viewer/index.d.ts", "core/morabaraba-simd.wasm"],
    ...["service-worker.js", "manifest.webmanifest"],
  ];
  expect(files.filter((file) => !existsSync(resolve(DIST, file)))).toEqual([]);
  const exported = [
    ...[".", "./core", "./package.json", "./dist/core/index.js", "./dist/core/morabaraba.wasm"],
    ...["./dist/index.html", "./dist/morabaraba-scorm.zip", "./dist/morabaraba.html", "./dist/morabaraba.js"],
    ...["./viewer", "./dist/morabaraba-viewer.js", "./dist/core/morabaraba-simd.wasm"],
  ];
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(Object.keys(exports)).toEqual(expect.arrayContaining(exported));
});

test("the core exports its released types", () => {
  const declared = readFileSync(resolve(DIST, "core/index.d.ts"), "utf8").match(/\w+/g);
  const names = `AnalysisOptions Game ProblemError init WasmSource RecordProblem Analysis TurnRequest EndReason
    HouseRules Outcome Refusal RuleSet Rules Side`;
  expect(declared).toEqual(expect.arrayContaining(names.split(/\s+/)));
});

test("init takes bytes, a response or a compiled module, and that is all the core needs", async () => {
  const bytes = readFileSync(resolve(DIST, "core/morabaraba.wasm"));
  const sources = [bytes, new Response(bytes), await WebAssembly.compile(bytes)];
  sources.push(readFileSync(resolve(DIST, "core/morabaraba-simd.wasm")));
  for (const [copy, source] of sources.entries()) {
    const fresh = await import(`${pathToFileURL(resolve(DIST, "core/index.js"))}?${copy}`);
    await fresh.init(source);
    const game = new fresh.Game();
    game.play(game.bestMove({ level: 1 }));
    expect(fresh.Game.fromRecord(game.record()).moves()).toHaveLength(1);
  }
});

test("a copy of only the two released files starts by itself", async () => {
  const folder = mkdtempSync(join(tmpdir(), "morabaraba-core-"));
  copyFileSync(resolve(DIST, "core/index.js"), join(folder, "index.mjs"));
  copyFileSync(resolve(DIST, "core/morabaraba.wasm"), join(folder, "morabaraba.wasm"));
  const program = `const { init, Game } = await import("./index.mjs"); await init();
    console.log(new Game().bestMove({ level: 3 }));`;
  const printed = execFileSync("node", ["--input-type=module", "-e", program], { cwd: folder });
  rmSync(folder, { recursive: true });
  expect(String(printed)).toMatch(/^[a-g][1-7]\n$/);
});

test("a game is played, undone and ended", () => {
  const game = new Game("tournament");
  expect(game.legalMoves().slice(0, 3)).toEqual(["a1", "a4", "a7"]);
  for (const turn of ["a1", "d2", "a4", "d3", "a7xd2"]) game.play(turn);
  expect([game.toMove(), game.outcome()]).toEqual(["light", null]);
  expect(game.position()).toBe("dark:a7,a1,a4 light:d3 hands:9,10 turn:light");
  expect(problemOf(() => game.play("a1"))).toMatchObject({ reason: "occupied", at: "a1" });
  expect(() => game.play("a1")).toThrow('cannot play "a1": a cow already stands on a1');
  game.resign();
  expect(game.outcome()).toEqual({ winner: "dark", reason: "resignation" });
  expect(game.undo()).toBe(true);
  game.resign("dark");
  expect(game.outcome().winner).toBe("light");
  game.undo();
  game.agreeDraw();
  expect(game.outcome()).toEqual({ winner: null, reason: "agreement" });
  expect(new Game("tournament", game.position()).position()).toBe(game.position());
  expect(new Game().undo()).toBe(false);
});

test("house rules keep their keys", () => {
  const rules = {
    board: "sesotho",
    oneShotPerCow: true,
    placementSpends: false,
    optionalShot: true,
    shootFromRows: false,
    flying: false,
    moveBackBan: true,
    fullBoardDraws: false,
    shotRestartsTenMoves: true,
    tenMoveDraw: false,
  };
  expect(new Game({ base: "tournament", ...rules }).rules()).toMatchObject(rules);
  expect(() => new Game({ flyng: false })).toThrow("flyng");
});

test("the computer chooses and analyses", async () => {
  const game = Game.fromRecord("a1 d2 a4", "tournament");
  expect(game.bestMove({ level: 3, seed: 1 })).toBe(game.bestMove({ level: 3, seed: 1 }));
  expect(game.legalMoves()).toContain(game.bestMove({ ms: 20 }));
  const [number, text] = [expect.any(Number), expect.any(String)];
  const { turns, line, ...verdict } = await game.analyse({ nodes: 5000, everyTurn: true });
  expect(verdict).toMatchObject({ score: number, winIn: null, proved: false, depth: number, nodes: number });
  expect(line[0]).toBe("a7");
  expect(turns).toMatchObject(game.legalMoves().map(() => ({ turn: text, score: number })));
  expect((await game.analyse({ ms: 20 })).line[0]).toBe("a7");
  await expect(game.analyse({ signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
});

test("the releases' records are read and written alike", () => {
  for (const { record } of [FIRST, LATEST].flatMap(({ tabs }) => Object.values(tabs))) {
    const game = Game.fromRecord(new TextEncoder().encode(record));
    expect(game.moves()).toEqual(turnsOf(record));
    expect(game.record()).toBe(record);
  }
  expect(new Game().record({ Date: "2026.12.25" })).toContain('[Date "2026.12.25"]');
  expect(problemOf(() => Game.fromRecord("a1\na1"))).toMatchObject({ line: 2, turn: 2 });
});
