import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, Failure, findOnPath, outputOf, putFirstOnPath } from "../shell.ts";
import { installFromConda, useConda } from "./install.ts";

const TARGET = "wasm32-unknown-unknown";
export const CONDA_VERSION = "1.96.0";
const CONDA_NAME = `rust-${CONDA_VERSION}`;
const RUSTUP_TIMEOUT_MS = 180_000;

export function hasTarget(target = TARGET): boolean {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", target]);
  return libraries !== null && existsSync(libraries);
}

const fromEarlierInstall = () => useConda(CONDA_NAME);

const fromConda = () =>
  installFromConda(CONDA_NAME, [`rust=${CONDA_VERSION}`, `rust-std-${TARGET}=${CONDA_VERSION}`]);

export const fromRustup = (target = TARGET) =>
  !!findOnPath("rustup") && attempt("rustup", ["target", "add", target], { timeout: RUSTUP_TIMEOUT_MS });

/** Leaves a Rust that compiles to WebAssembly first on the PATH. */
export function setUpRust(): void {
  if (!findOnPath("cargo")) putFirstOnPath(join(homedir(), ".cargo", "bin"));
  if (hasTarget()) return;
  if ([fromEarlierInstall, fromConda, fromRustup].some((source) => source() && hasTarget())) return;
  throw new Failure(
    findOnPath("rustc")
      ? `Rust has no ${TARGET} target, and it could not be added.\nRun "rustup target add ${TARGET}", or install your system's package of that target, then try again.`
      : "Rust is missing. Install it from https://rustup.rs, then try again.",
  );
}
