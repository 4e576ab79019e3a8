import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A problem that its message explains in full, so no stack trace is shown. */
export class Failure extends Error {}

/** Runs a program with its output shown, and tells whether it succeeded. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  console.log(`> ${program} ${args.join(" ")}`);
  // On Windows npm's programs are batch files, which only a shell starts.
  const shell = process.platform === "win32";
  return spawnSync(program, args, { stdio: "inherit", shell, ...options }).status === 0;
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(program, args, options)) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a program beside the next steps, and shows its output when it has ended. */
export async function runBeside(program: string, args: string[]): Promise<void> {
  const command = `${program} ${args.join(" ")}`;
  const log = join("target", `${program}-${args[0]}.log`);
  console.log(`> ${command} (meanwhile, into ${log})`);
  mkdirSync("target", { recursive: true });
  // Not a pipe, which would fill while `run` blocks this process.
  const file = openSync(log, "w");
  const child = spawn(program, args, { stdio: ["ignore", file, file] });
  process.on("exit", () => child.kill());
  const [status] = await once(child, "exit");
  console.log(`> ${command}\n${readFileSync(log, "utf8")}`);
  if (status !== 0) throw new Failure(`Failed: ${command}`);
}

/** What a program prints, or null if it is missing, fails or hangs. */
export function outputOf(program: string, args: string[]): string | null {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });
  return status === 0 ? stdout.trim() : null;
}

export function findOnPath(program: string): string | undefined {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function putFirstOnPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
