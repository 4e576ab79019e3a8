// Starts scripts/COMMAND.ts. Plain JavaScript, because a fresh clone has nothing to run TypeScript with.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} name */
function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Node ${process.versions.node} is too old. Install 20.19 or later from https://nodejs.org.`);
  process.exit(1);
}

const locked = readJson("package-lock.json").packages;
if (!Object.keys(locked[""].devDependencies).every(isInstalled)) {
  console.log("Installing the npm packages");
  // Without --ignore-scripts, npm would start this file again through "prepare".
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit", shell: true });
  if (status !== 0) process.exit(1);
}

const { register } = await import("tsx/esm/api");
register();
const { Failure } = await import("./shell.ts");
const [command, ...options] = process.argv.slice(2);
try {
  await (await import(`./${command}.ts`)).default(options);
} catch (error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exit(1);
}
