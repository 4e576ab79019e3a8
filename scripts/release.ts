import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { VERSION } from "./build/version.ts";
import build from "./build.ts";
import { writeDownloads } from "./release/downloads.ts";
import { linuxServer, windowsServer } from "./release/servers.ts";
import { Failure } from "./shell.ts";

const FOLDER = "release";

/** In the form that `sha256sum --check` reads. */
function writeChecksums(): void {
  const sumOf = (name: string) =>
    createHash("sha256")
      .update(readFileSync(join(FOLDER, name)))
      .digest("hex");
  const lines = readdirSync(FOLDER)
    .sort()
    .map((name) => `${sumOf(name)}  ${name}\n`);
  writeFileSync(join(FOLDER, "SHA256SUMS"), lines.join(""));
}

/** Writes every download into release/. `others` are files that were built elsewhere, such as the macOS server. */
export default async function release(others: string[]): Promise<void> {
  const { GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== `v${VERSION}`)
    throw new Failure(`The tag is ${GITHUB_REF_NAME}, but package.json has version ${VERSION}.`);
  const missing = others.find((path) => !existsSync(path));
  if (missing) throw new Failure(`There is no file ${missing}.`);
  // Read first, because they may lie in the folder that is about to be emptied.
  const brought = others.map((path) => ({ name: basename(path), bytes: readFileSync(path) }));
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const { name, bytes } of brought) writeFileSync(join(FOLDER, name), bytes, { mode: 0o755 });
  await build([]);
  await writeDownloads(FOLDER);
  linuxServer();
  windowsServer();
  writeChecksums();
  console.log(`Wrote version ${VERSION} into ${FOLDER}/`);
}
