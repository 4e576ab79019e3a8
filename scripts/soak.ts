import { readFileSync } from "node:fs";
import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { startHost } from "./server.ts";
import { chromiumLaunchOptions, setUpChromium } from "./setup/chromium.ts";
import { Failure } from "./shell.ts";
import type {} from "./soak/visitors.ts";

const SAMPLES = 10;
/** What may be gained after the first sample. The process's size swings with the browser's caches, so it is only shown. */
const ALLOWED_GROWTH = { heap: 2 ** 20, wasm: 2 ** 20, nodes: 200, listeners: 30, workers: 0 } as const;
type Watched = keyof typeof ALLOWED_GROWTH;
type Sample = Record<Watched | "resident", number>;

const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(2);

/** The page's process, which holds the worker and the canvases too. Linux only. */
async function residentBytes(browser: Browser): Promise<number> {
  if (process.platform !== "linux") return Number.NaN;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const [busiest] = renderers.sort((one, other) => other.cpuTime - one.cpuTime);
  return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${busiest?.id}/status`, "utf8"))?.[1]);
}

async function measure(browser: Browser, page: Page, session: CDPSession): Promise<Sample> {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(() => visitors.wasmBytes());
  return {
    heap,
    wasm,
    resident: await residentBytes(browser),
    nodes,
    listeners,
    workers: page.workers().length,
  };
}

function columnsOf({ heap, wasm, resident, nodes, listeners, workers }: Sample): (string | number)[] {
  return [...[heap, wasm, resident].map(megabytes), nodes, listeners, workers];
}

/** Plays games on the kiosk in dist/, with a reset after each, and fails if its memory grows. */
export default async function soak([wanted = "1000"]: string[]): Promise<void> {
  const games = Number(wanted);
  if (!Number.isInteger(games) || games < 1) throw new Failure(`"${wanted}" is not a number of games.`);
  setUpChromium();
  const host = await startHost();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 700 } });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const script = buildSync({ entryPoints: ["scripts/soak/visitors.ts"], bundle: true, write: false });
    await page.addInitScript(script.outputFiles[0]?.text ?? "");
    await page.goto(`${host.url}?kiosk&level=4&idle=3600`);
    const session = await page.context().newCDPSession(page);

    console.log(
      ["games", "turns", "heap MB", "wasm MB", "process MB", "nodes", "listeners", "workers"].join("\t"),
    );
    let turns = 0;
    let first: Sample | undefined;
    for (let game = 1; game <= games; game++) {
      turns += await page.evaluate(() => visitors.visit());
      if (errors.length > 0) throw new Failure(`Game ${game}: ${errors.join("\n")}`);
      if (game % Math.ceil(games / SAMPLES) === 0) {
        const now = await measure(browser, page, session);
        console.log([game, turns, ...columnsOf(now)].join("\t"));
        first ??= now;
        for (const name of Object.keys(ALLOWED_GROWTH) as Watched[]) {
          if (now[name] - first[name] > ALLOWED_GROWTH[name])
            throw new Failure(`Game ${game}: ${name} grew.`);
        }
      }
    }
    console.log("No errors, and nothing grew past its allowance.");
  } finally {
    await browser.close();
    await host.close();
  }
}
