import build from "./build.ts";
import setUpTests from "./set-up-tests.ts";
import { setUpRust } from "./setup/rust.ts";
import { run, runBeside } from "./shell.ts";

async function unitTests(): Promise<void> {
  setUpTests();
  await build([]);
  // These run the two programs, so they wait until those are compiled.
  run("cargo", ["test", "--no-run", "--quiet"]);
  run("vitest", ["run", "--project=unit"]);
}

/** Every test but the slow ones, which are in `check-release.ts`. */
export default async function test(): Promise<void> {
  setUpRust();
  await Promise.all([runBeside("cargo", ["test"]), unitTests()]);
  run("playwright", ["test", "--project=quick"]);
}
