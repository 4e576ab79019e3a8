import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In KB of 1,000 bytes, gzipped except for the single file. The tests hold the build to these. */
export const BUDGETS = { firstLoad: 75, engine: 150, viewer: 60, singleFile: 750 };

/** A file counts once, and one that does not exist not at all. */
export function gzippedKB(dist: string, paths: readonly string[]): number {
  const files = [...new Set(paths)].map((path) => join(dist, path)).filter(existsSync);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

export const singleFileKB = (dist: string): number =>
  readFileSync(join(dist, "morabaraba.html")).length / 1000;

const assets = (pattern: RegExp): string[] =>
  readdirSync("dist/assets").flatMap((name) => (pattern.test(name) ? [`assets/${name}`] : []));

function heaviest(paths: string[]): string {
  const [path] = paths.sort((one, other) => gzippedKB("dist", [other]) - gzippedKB("dist", [one]));
  if (!path) throw new Error("The build lacks a file that has a budget");
  return path;
}

/** The engine, its worker and the heaviest rule set's weights. */
export function engineKB(): number {
  const files = [/^engine-.*\.wasm$/, /^worker-/, /^weights-/].map((pattern) => heaviest(assets(pattern)));
  return gzippedKB("dist", files);
}

/** The language whose first messages weigh most. */
export function heaviestLanguage(): string {
  return heaviest(assets(/^language-[a-z]+-/)).split("-")[1] as string;
}
