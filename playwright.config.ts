import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./scripts/setup/chromium.ts";

/** The folder of that name, and the tests elsewhere that are tagged with it. */
const FOR_RELEASE = /release-check/;

export default defineConfig({
  testDir: "tests",
  testMatch: "{browser,release,release-check}/*.spec.ts",
  projects: [
    { name: "quick", grepInvert: FOR_RELEASE },
    { name: "before-release", grep: FOR_RELEASE },
  ],
  // Generous, because nothing here measures speed and the machine may be busy.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  // One more than the cores, because a test often waits for a frame or for the computer's turn.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    launchOptions: quickLaunchOptions(),
    locale: "en-ZA",
    // Without a graphics card, animation is dear. The tests of motion ask for it.
    reducedMotion: "reduce",
    // The offline tests allow them; elsewhere they would only copy the site again for every test.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
