import { spawn } from "node:child_process";
import { buildLiveServer, LIVE_SERVER } from "./build/live-server.ts";
import build from "./build.ts";

/** Builds the site and serves it, with live play. `options` go to the server. */
export default async function start(options: string[]): Promise<void> {
  const { PORT, HOST } = process.env;
  await Promise.all([buildLiveServer(), build([])]);
  const address = [...(HOST ? ["--host", HOST] : []), ...(PORT ? ["--port", PORT] : [])];
  console.log();
  const server = spawn(LIVE_SERVER, [...address, ...options], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => server.kill());
  process.exitCode = await new Promise<number>((resolve) => server.on("exit", (code) => resolve(code ?? 0)));
}
