import { resolve } from "node:path";
import { setUpRust } from "../setup/rust.ts";
import { runBeside } from "../shell.ts";

const NAME = "morabaraba-server";

/** The development build: it compiles in a fraction of the release's time, and is ample for a school. */
export const LIVE_SERVER = resolve(
  process.env.CARGO_TARGET_DIR ?? "target",
  "debug",
  process.platform === "win32" ? `${NAME}.exe` : NAME,
);

/** Compiles beside whatever is done until the promise is awaited. */
export function buildLiveServer(): Promise<void> {
  setUpRust();
  return runBeside("cargo", ["build", "--bin", NAME]);
}
