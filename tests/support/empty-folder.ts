import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base } from "./test.ts";

export const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    // Outside the project, so that nothing is found in its node_modules.
    const folder = mkdtempSync(join(tmpdir(), "morabaraba-user-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** What a program prints, as a user would run it. */
export function output(cwd: string, program: string, ...args: string[]): string {
  // Not the settings of the npm that runs these tests; and the dependencies are compiled already.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name),
  );
  const env = { CARGO_TARGET_DIR: resolve("target"), ...Object.fromEntries(inherited) };
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
