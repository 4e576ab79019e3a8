// The server as one file, with dist/ inside it. Each function needs a finished dist/, and gives the path that it wrote.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { installFromApt, installFromConda, useConda } from "../setup/install.ts";
import { CONDA_VERSION, fromRustup, hasTarget, setUpRust } from "../setup/rust.ts";
import { Failure, findOnPath, run } from "../shell.ts";

const NAME = "morabaraba-server";
const LINUX = "x86_64-unknown-linux-gnu";
const WINDOWS = "x86_64-pc-windows-gnu";
const MACS = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

function compile(target: string, env: Record<string, string> = {}, ...options: string[]): string {
  const args = ["--package", NAME, "--features", "site", "--profile", "server", "--target", target];
  // In one folder, each system's settings would make the next compile all the macros again.
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", "servers", target);
  run("cargo", ["build", "--locked", "--target-dir", folder, ...args, ...options], {
    env: { ...process.env, ...env },
  });
  return join(folder, target, "server", target === WINDOWS ? `${NAME}.exe` : NAME);
}

function released(ending: string): string {
  mkdirSync("release", { recursive: true });
  return join("release", `${NAME}-${ending}`);
}

function release(built: string, ending: string): string {
  copyFileSync(built, released(ending));
  return released(ending);
}

function requireSystem(platform: NodeJS.Platform, name: string): void {
  if (process.platform !== platform) throw new Failure(`This server can be built only on ${name}.`);
  setUpRust();
}

/** It holds its own C library, so that it needs nothing of the distribution. */
export function linuxServer(): string {
  requireSystem("linux", "Linux");
  return release(compile(LINUX, { RUSTFLAGS: "-C target-feature=+crt-static" }), "linux-x86_64");
}

/** conda-forge has no standard library for Windows with MinGW, but it has the source of one. */
function compileWithStandardLibrary(): string {
  const { PATH } = process.env;
  const name = `rust-src-${CONDA_VERSION}`;
  try {
    if (!useConda(name) && !installFromConda(name, [`rust=${CONDA_VERSION}`, `rust-src=${CONDA_VERSION}`]))
      throw new Failure(`Rust has no ${WINDOWS} target. Run "rustup target add ${WINDOWS}", then try again.`);
    return compile(WINDOWS, { RUSTC_BOOTSTRAP: "1" }, "-Z", "build-std=std,panic_unwind");
  } finally {
    process.env.PATH = PATH;
  }
}

export function windowsServer(): string {
  setUpRust();
  if (!findOnPath("x86_64-w64-mingw32-gcc") && !installFromApt(["gcc-mingw-w64-x86-64"]))
    throw new Failure("The Windows server needs MinGW-w64 (gcc-mingw-w64-x86-64 on Debian).");
  const isReady = hasTarget(WINDOWS) || (!findOnPath("micromamba") && fromRustup(WINDOWS));
  return release(isReady ? compile(WINDOWS) : compileWithStandardLibrary(), "windows-x86_64.exe");
}

/** One file for both of Apple's processors. */
export function macServer(): string {
  requireSystem("darwin", "macOS");
  const halves = MACS.map((target) => {
    if (!hasTarget(target) && !fromRustup(target)) throw new Failure(`Rust has no ${target} target.`);
    return compile(target);
  });
  run("lipo", ["-create", "-output", released("macos"), ...halves]);
  return released("macos");
}
