import { buildLiveServer } from "./build/live-server.ts";
import release from "./release.ts";
import { setUpChromium } from "./setup/chromium.ts";
import { setUpWordPress } from "./setup/wordpress.ts";
import { run } from "./shell.ts";
import testOtherBrowsers from "./test-other-browsers.ts";

/** Writes the downloads, and runs the tests that take too long for `npm test`. `others` are as for `release`. */
export default async function checkRelease(others: string[]): Promise<void> {
  setUpChromium();
  setUpWordPress();
  await testOtherBrowsers();
  await release(others);
  await buildLiveServer();
  run("playwright", ["test", "--project=before-release"]);
  run("cargo", ["check", "--manifest-path", "fuzz/Cargo.toml", "--locked"]);
}
