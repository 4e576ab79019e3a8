import build from "./build.ts";
import { setUpOtherBrowsers } from "./setup/other-browsers.ts";
import { run } from "./shell.ts";

export default async function testOtherBrowsers(): Promise<void> {
  setUpOtherBrowsers();
  await build([]);
  // WebKitGTK has no headless mode.
  run("xvfb-run", ["--auto-servernum", "vitest", "run", "--project", "other-browsers"]);
}
