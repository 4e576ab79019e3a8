import build from "./build.ts";
import { setUpChromium } from "./setup/chromium.ts";
import { setUpRust } from "./setup/rust.ts";
import { run } from "./shell.ts";

export default async function test(): Promise<void> {
  setUpRust();
  setUpChromium();
  await build([]);
  run("cargo", ["test", "--workspace"]);
  run("vitest", ["run", "--project", "unit"]);
  run("playwright", ["test"]);
}
