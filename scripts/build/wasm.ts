import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PartName } from "../../web/core/parts/part.ts";
import type { RuleSet } from "../../web/core/types.ts";
import { setUpRust } from "../setup/rust.ts";
import { run } from "../shell.ts";
import { fingerprint } from "./output.ts";

const GENERATED = "web/core/generated";
/** The npm package's file, which holds every part but the viewer. */
export const WASM = join(GENERATED, "morabaraba.wasm");
export const readPart = (part: PartName | "engine-simd" | "viewer" | "morabaraba-simd") =>
  readFileSync(join(GENERATED, `${part}.wasm`));
export const readWeights = (family: RuleSet) => readFileSync(`crates/engine/weights/${family}.bin`);
const STAMP = join(GENERATED, "sources.txt");

/** Each crate that goes into the core, with its folders that do. */
const SOURCES = ["morabaraba/src", "engine/src", "engine/weights", "wasm/src", "xtask/src"];

function sourcesFingerprint(): string {
  const inCrates = SOURCES.flatMap((source) => {
    const folder = join("crates", source);
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
    return [join(folder, "../Cargo.toml"), ...paths.map((path) => join(folder, path))];
  });
  const files = ["Cargo.toml", "Cargo.lock", ...inCrates].filter((path) => statSync(path).isFile());
  return fingerprint(Buffer.concat(files.map((path) => readFileSync(path))));
}

const isFresh = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourcesFingerprint();

export function buildWasm(): void {
  if (isFresh()) return;
  setUpRust();
  run("cargo", ["run", "--package", "xtask", "--profile", "xtask"]);
  writeFileSync(STAMP, sourcesFingerprint());
}

export function reuseWasm(): void {
  if (!existsSync(WASM)) buildWasm();
  else if (!isFresh()) console.warn('The wasm may be older than the crates. "npm run build" renews it.');
}
