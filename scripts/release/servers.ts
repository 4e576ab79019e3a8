// The server as one file, with dist/ inside it. Each function needs a finished dist/, and gives the path that it wrote.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { installFromApt, installFromConda, useConda } from "../setup/install.ts";
import { CONDA_VERSION, fromRustup, hasTarget, setUpRust } from "../setup/rust.ts";
import { Failure, findOnPath, outputOf, run } from "../shell.ts";

const NAME = "morabaraba-server";
const FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "servers");
const NOTICES = "dist/NOTICES.txt";
const MACS = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/** A system whose C library is built into the server, so that the file needs nothing installed. */
interface System {
  readonly target: string;
  readonly ending: string;
  readonly compiler: string;
  /** Debian's packages of the compiler, and of the C library. */
  readonly tools: string;
  readonly library: string;
  /** For rustc, where Rust's standard library is compiled here too. */
  linking?(): string[];
}

const LINUX: System = {
  target: "x86_64-unknown-linux-musl",
  ending: "linux-x86_64",
  compiler: "musl-gcc",
  tools: "musl-tools",
  library: "musl",
  linking() {
    // rustup's target comes with an unwinder. conda-forge's GCC has one that asks nothing of glibc.
    const unwinder = outputOf("x86_64-conda-linux-gnu-gcc", ["-print-file-name=libgcc_eh.a"]) ?? "";
    mkdirSync(FOLDER, { recursive: true });
    copyFileSync(unwinder, join(FOLDER, "libunwind.a"));
    return ["-L", FOLDER, "-Clinker=musl-gcc", "-Clink-self-contained=no", "-Crelocation-model=static"];
  },
};

const WINDOWS: System = {
  target: "x86_64-pc-windows-gnu",
  ending: "windows-x86_64.exe",
  compiler: "x86_64-w64-mingw32-gcc",
  tools: "gcc-mingw-w64-x86-64",
  library: "mingw-w64-common",
};

function compile(target: string, options: string[] = [], env: Record<string, string> = {}): string {
  const args = [
    "--package",
    NAME,
    "--bin",
    NAME,
    "--features",
    "site",
    "--profile",
    "server",
    "--target",
    target,
  ];
  run("cargo", ["rustc", "--locked", "--target-dir", FOLDER, ...args, ...options], {
    env: { ...process.env, ...env },
  });
  return join(FOLDER, target, "server", target === WINDOWS.target ? `${NAME}.exe` : NAME);
}

/** conda-forge has no standard library for these systems, but it has the source of one. */
function compileWithStandardLibrary({ target, linking }: System): string {
  const { PATH } = process.env;
  const name = `rust-src-${CONDA_VERSION}`;
  try {
    if (!useConda(name) && !installFromConda(name, [`rust=${CONDA_VERSION}`, `rust-src=${CONDA_VERSION}`]))
      throw new Failure(`Rust has no ${target} target. Run "rustup target add ${target}", then try again.`);
    return compile(target, ["-Zbuild-std=std,panic_unwind", "--", ...(linking?.() ?? [])], {
      RUSTC_BOOTSTRAP: "1",
    });
  } finally {
    process.env.PATH = PATH;
  }
}

function released(ending: string): string {
  mkdirSync("release", { recursive: true });
  return join("release", `${NAME}-${ending}`);
}

function serverFor(system: System): string {
  const { target, ending, compiler, tools, library } = system;
  const licence = `/usr/share/doc/${library}/copyright`;
  setUpRust();
  if (!(findOnPath(compiler) && existsSync(licence)) && !installFromApt([tools]))
    throw new Failure(`${NAME}-${ending} needs the package ${tools}, of Debian or Ubuntu.`);
  const isReady = hasTarget(target) || (!findOnPath("micromamba") && fromRustup(target));
  const notices = readFileSync(NOTICES, "utf8");
  try {
    // Only this file holds the C library, so only its own copy of the notices names it.
    writeFileSync(
      NOTICES,
      `${notices}\nTHE C LIBRARY THAT IS BUILT INTO THIS SERVER\n\n${readFileSync(licence, "utf8")}`,
    );
    copyFileSync(isReady ? compile(target) : compileWithStandardLibrary(system), released(ending));
  } finally {
    writeFileSync(NOTICES, notices);
  }
  return released(ending);
}

export const linuxServer = (): string => serverFor(LINUX);
export const windowsServer = (): string => serverFor(WINDOWS);

/** One file for both of Apple's processors. */
export function macServer(): string {
  if (process.platform !== "darwin") throw new Failure("This server can be built only on macOS.");
  setUpRust();
  const halves = MACS.map((target) => {
    if (!hasTarget(target) && !fromRustup(target)) throw new Failure(`Rust has no ${target} target.`);
    return compile(target);
  });
  run("lipo", ["-create", "-output", released("macos"), ...halves]);
  return released("macos");
}
