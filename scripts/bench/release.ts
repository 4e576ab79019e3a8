import { existsSync, mkdirSync } from "node:fs";
import { run } from "../shell.ts";

/** The latest release, which every time is compared with. */
export const RELEASE = "e106626";

/** Builds the release from this repository's history, once, and gives its dist folder. */
export function buildRelease(): string {
  const folder = `target/release-${RELEASE}`;
  if (!existsSync(`${folder}/dist/core/index.js`)) {
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", `${folder}.tar`, RELEASE]);
    run("tar", ["-xf", `${folder}.tar`, "-C", folder]);
    run("npm", ["run", "build"], { cwd: folder });
  }
  return `${folder}/dist`;
}
