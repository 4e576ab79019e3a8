import { copyFileSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { VERSION } from "../build/version.ts";
import { run } from "../shell.ts";
import { wordpressZip } from "./wordpress.ts";

const FROM_DIST = ["morabaraba.html", "morabaraba-teachers.html", "morabaraba-scorm.zip", "NOTICES.txt"];

/** All of dist/ but the npm package's types. */
function siteZip(): Uint8Array {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(`dist/${path}`).isFile() && !path.endsWith(".d.ts"));
  return zipSync(Object.fromEntries(files.sort().map((path) => [path, readFileSync(`dist/${path}`)])));
}

/** Every download but the servers, from a finished dist/. */
export async function writeDownloads(folder: string): Promise<void> {
  run("npm", ["pack", "--ignore-scripts", "--loglevel", "warn", "--pack-destination", folder]);
  renameSync(join(folder, `morabaraba-${VERSION}.tgz`), join(folder, "morabaraba.tgz"));
  for (const name of FROM_DIST) copyFileSync(join("dist", name), join(folder, name));
  writeFileSync(join(folder, "morabaraba-site.zip"), siteZip());
  writeFileSync(join(folder, "morabaraba-wordpress.zip"), await wordpressZip());
}
