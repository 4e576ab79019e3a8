import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Limits that catch an accident, in KB of 1,000 bytes, gzipped except for the single file. A test checks each. */
export const ALARMS = { firstLoad: 150, engine: 160, viewer: 100, singleFile: 1100 };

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
  if (!path) throw new Error("The build lacks a file that has an alarm");
  return path;
}

/** The engine, its worker and the heaviest rule set's weights. */
export function engineKB(): number {
  const files = [/^engine-.*\.wasm$/, /^worker-/, /^weights-/].map((pattern) => heaviest(assets(pattern)));
  return gzippedKB("dist", files);
}

/** The language whose messages weigh most. */
export function heaviestLanguage(): string {
  return heaviest(assets(/^language-[a-z]+-/)).split("-")[1] as string;
}
