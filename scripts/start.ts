import build from "./build.ts";
import { startHost } from "./server.ts";
import { Failure } from "./shell.ts";

const USUAL_PORT = 8080;

export default async function start(): Promise<void> {
  const { PORT, HOST } = process.env;
  await build([]);
  const serve = (port: number) => startHost({ gzip: true }, port, HOST);
  const host = await (PORT ? serve(Number(PORT)) : serve(USUAL_PORT).catch(() => serve(0))).catch(
    (error: Error) => {
      throw new Failure(`Cannot serve the game (check PORT and HOST): ${error.message}`);
    },
  );
  console.log(`\nMorabaraba is at ${host.url}\nPress Ctrl+C to stop.`);
}
