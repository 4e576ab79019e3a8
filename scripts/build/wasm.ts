import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUpRust } from "../setup/rust.ts";
import { run } from "../shell.ts";
import { fingerprint } from "./output.ts";

const GENERATED = "web/core/generated";
export const WASM = join(GENERATED, "morabaraba.wasm");
const STAMP = join(GENERATED, "sources.txt");

function sourcesFingerprint(): string {
  const inCrates = readdirSync("crates", { recursive: true, encoding: "utf8" }).map((path) =>
    join("crates", path),
  );
  const files = ["Cargo.toml", "Cargo.lock", ...inCrates.sort()].filter((path) => statSync(path).isFile());
  return fingerprint(Buffer.concat(files.map((path) => readFileSync(path))));
}

const isFresh = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourcesFingerprint();

export function buildWasm(): void {
  if (isFresh()) return;
  setUpRust();
  run("cargo", ["run", "--package", "xtask"]);
  writeFileSync(STAMP, sourcesFingerprint());
}

export function reuseWasm(): void {
  if (!existsSync(WASM)) buildWasm();
  else if (!isFresh()) console.warn('The wasm may be older than the crates. "npm run build" renews it.');
}
