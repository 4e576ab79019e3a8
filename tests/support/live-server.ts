import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";
import { LIVE_SERVER } from "../../scripts/build/live-server.ts";

export interface LiveServer {
  /** Ends with a slash. */
  readonly url: string;
  readonly pid: number;
  /** What it has written to standard error. */
  readonly log: string;
  /** Moves the clock of a server that was started with `--test-clock`. */
  pass(ms: number): Promise<void>;
  /** As `kill -9` does. */
  kill(): Promise<void>;
  /** Starts again on the same port and database. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

/** The real server, with dist as its site. `npm test` builds it, and so does `cargo build -p morabaraba-server`. */
export async function startLiveServer(...options: string[]): Promise<LiveServer> {
  const data = mkdtempSync(join(tmpdir(), "morabaraba-"));
  let child: ChildProcessWithoutNullStreams;
  let lines: Interface;
  let log = "";

  function start(port: string): Promise<string> {
    // With this signal ignored, a test can fill the server's disk by limiting the size of its files.
    const script = `trap '' XFSZ; exec "$0" "$@"`;
    const args = ["-c", script, LIVE_SERVER, "--port", port, "--data", data, ...options];
    child = spawn("sh", args, { stdio: "pipe" });
    child.stderr.on("data", (text) => (log += text));
    lines = createInterface(child.stdout);
    return new Promise((resolve, reject) => {
      lines.once("line", (banner) => resolve(/http:\S+/.exec(banner)?.[0] ?? ""));
      child.once("close", () => reject(new Error(`${LIVE_SERVER} did not start: ${log}`)));
    });
  }
  async function kill() {
    if (child.exitCode === null && child.signalCode === null && child.kill("SIGKILL"))
      await once(child, "exit");
  }

  const url = await start("0");
  return {
    url,
    get pid() {
      return child.pid ?? 0;
    },
    get log() {
      return log;
    },
    async pass(ms) {
      child.stdin.write(`${ms}\n`);
      await once(lines, "line");
    },
    kill,
    async restart() {
      await kill();
      await start(new URL(url).port);
    },
    async close() {
      await kill();
      rmSync(data, { recursive: true });
    },
  };
}
