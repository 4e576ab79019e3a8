import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, findOnPath, putFirstOnPath } from "../shell.ts";

const condaPrefix = (name: string) => join(homedir(), ".cache", "morabaraba", name);

/** Puts an earlier `installFromConda` on the PATH, if there was one. */
export function useConda(name: string): boolean {
  const programs = join(condaPrefix(name), "bin");
  if (!existsSync(programs)) return false;
  putFirstOnPath(programs);
  return true;
}

export function installFromConda(name: string, packages: string[]): boolean {
  const args = ["create", "--yes", "--quiet", "--prefix", condaPrefix(name), "--channel", "conda-forge"];
  return !!findOnPath("micromamba") && attempt("micromamba", [...args, ...packages]) && useConda(name);
}

/** Only as root, as in a container: set-up never asks for a password. */
export function installFromApt(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  return attempt("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], { env });
}
