import build from "./build.ts";
import { macServer } from "./release/servers.ts";

/** The one download that has to be built on a Mac. */
export default async function releaseMacos(): Promise<void> {
  await build([]);
  console.log(`Wrote ${macServer()}`);
}
