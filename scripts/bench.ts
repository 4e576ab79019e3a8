import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { type Browser, chromium } from "@playwright/test";
import { deskTurnCost } from "./bench/desk.ts";
import { clickToPaint, idleFrames } from "./bench/drawing.ts";
import { firstLoad, startTimes, wholeVisit } from "./bench/loading.ts";
import { coreIn, coreTurnCosts, LATE, longGame, pageTurnCosts } from "./bench/long-game.ts";
import { buildRelease, RELEASE } from "./bench/release.ts";
import { reviewTime } from "./bench/review.ts";
import { ALARMS, engineKB, gzippedKB, heaviestLanguage, singleFileKB } from "./bench/sizes.ts";
import { median, repeat } from "./bench/visit.ts";
import { buildLiveServer } from "./build/live-server.ts";
import build from "./build.ts";
import { type Host, startHost } from "./server.ts";
import { chromiumLaunchOptions, setUpChromium } from "./setup/chromium.ts";
import { Failure } from "./shell.ts";

interface Site {
  dist: string;
  host: Host;
}

interface Bench {
  browser: Browser;
  today: Site;
  release: Site;
  runs: number;
}

/** The most that a figure may be, in its unit or as a share of the release's. */
type Target = { most: number } | { share: number } | null;

let hasMissed = false;

function figure(values: number[], unit: string): string {
  const round = (value: number) => value.toFixed(unit === "KB" ? 1 : 0);
  if (values.length === 0) return "";
  const range = values.length > 1 ? ` (${round(Math.min(...values))} to ${round(Math.max(...values))})` : "";
  return `${round(median(values))} ${unit}${range}`;
}

function row(what: string, unit: string, target: Target, ...sides: number[][]): void {
  const [today = [], release = []] = sides.map((values) => values.filter(Number.isFinite));
  const share = median(today) / median(release);
  const isMet = !target || ("most" in target ? median(today) <= target.most : share <= target.share);
  hasMissed ||= !isMet;
  const goal = target && ("most" in target ? `${target.most} ${unit}` : `ratio ${target.share}`);
  const cells = [figure(today, unit), figure(release, unit), release.length > 0 ? share.toFixed(2) : ""];
  console.log(`| ${[what, ...cells, `${goal ?? ""}${isMet ? "" : ", missed"}`].join(" | ")} |`);
}

/** Measures both builds in turn, so that a change in the machine's load falls on both. */
async function compare<Key extends string>(
  { today, release }: Bench,
  runs: number,
  measure: (site: Site) => Promise<Record<Key, number>>,
): Promise<(key: Key) => number[][]> {
  const pairs = await repeat(runs, async () => [await measure(today), await measure(release)] as const);
  return (key) => [pairs.map(([ours]) => ours[key]), pairs.map(([, theirs]) => theirs[key])];
}

const GROUPS: Record<string, (bench: Bench) => Promise<void>> = {
  async sizes(bench) {
    const lang = heaviestLanguage();
    const of = await compare(bench, 1, async ({ dist, host }) => ({
      first: gzippedKB(dist, await firstLoad(bench.browser, host, lang)),
      whole: gzippedKB(dist, await wholeVisit(bench.browser, host)),
      single: singleFileKB(dist),
    }));
    row(`Bytes before the board takes a turn (${lang})`, "KB", { most: ALARMS.firstLoad }, ...of("first"));
    row("The engine with one rule set", "KB", { most: ALARMS.engine }, [engineKB()]);
    row("The viewer", "KB", { most: ALARMS.viewer }, [gzippedKB("dist", ["morabaraba-viewer.js"])]);
    row("A first visit with its offline copy (en)", "KB", null, ...of("whole"));
    row("The single file, not gzipped", "KB", { most: ALARMS.singleFile }, ...of("single"));
  },

  async start(bench) {
    const of = await compare(bench, bench.runs, ({ host }) => startTimes(bench.browser, host));
    row("A board is on the screen", "ms", null, ...of("shown"));
    row("The board takes a turn", "ms", { share: 1.3 }, ...of("ready"));
    row("The computer's first answer", "ms", { share: 1.1 }, ...of("answered"));
  },

  async taps(bench) {
    for (const withWorker of [true, false]) {
      const of = await compare(bench, bench.runs, ({ host }) =>
        clickToPaint(bench.browser, host, withWorker),
      );
      const [how, target] = withWorker ? ["", { most: 50 }] : [", no worker", null];
      row(`Tap to paint, the first of a visit${how}`, "ms", target, ...of("placing"));
      row(`Tap to paint while the computer thinks${how}`, "ms", target, ...of("waiting"));
    }
  },

  async turns(bench) {
    const turns = longGame(await coreIn("dist"));
    const core = await compare(bench, 1, async ({ dist }) => coreTurnCosts(await coreIn(dist), turns));
    row("`Game.play`, early in a game", "µs", null, ...core("early"));
    row(`\`Game.play\` after ${LATE} turns`, "µs", null, ...core("late"));
    const page = await compare(bench, Math.min(bench.runs, 3), ({ host }) =>
      pageTurnCosts(bench.browser, host, turns),
    );
    row("A turn in the page, early in a game", "µs", null, ...page("early"));
    row(`A turn in the page after ${LATE} turns`, "µs", null, ...page("late"));
  },

  async desk({ browser, runs }) {
    buildLiveServer();
    const costs = await repeat(Math.min(runs, 3), async () => ({
      small: await deskTurnCost(browser, 12),
      large: await deskTurnCost(browser, 128),
    }));
    const [small, large] = [costs.map(({ small }) => small), costs.map(({ large }) => large)];
    row("A turn at the desk, with 12 pupils", "µs", null, small);
    row("A turn at the desk, with 128 pupils", "µs", { most: Math.round(2 * median(small)) }, large);
  },

  async rest({ browser, today }) {
    row(
      "Review of a game of 46 turns",
      "ms",
      { most: 5500 },
      await repeat(3, () => reviewTime(browser, today.host)),
    );
    row("An idle board, in 3 s", "frames", { most: 0 }, [await idleFrames(browser, today.host)]);
  },
};

const OPTIONS = {
  "no-build": { type: "boolean" },
  release: { type: "string" },
  runs: { type: "string", default: "7" },
} as const;

/** Measures the page beside the latest release. docs/figures.md has the results. */
export default async function bench(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [names, runs] = [Object.keys(GROUPS), Number(values.runs)];
  if (positionals.some((name) => !names.includes(name)))
    throw new Failure(`The groups are ${names.join(", ")}.`);
  if (!Number.isInteger(runs) || runs < 1) throw new Failure("--runs takes a whole number from 1.");
  setUpChromium();
  if (!values["no-build"]) await build([]);
  const serve = async (dist: string): Promise<Site> => ({
    dist,
    host: await startHost({ root: dist, gzip: true }),
  });
  const [release, today] = [await serve(values.release ?? buildRelease()), await serve("dist")];
  const browser = await chromium.launch(chromiumLaunchOptions());
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}, Chromium ${browser.version()}`,
  );
  console.log(`\n| What | Today | ${RELEASE} | Ratio | Target |\n|---|---|---|---|---|`);
  try {
    for (const name of positionals.length > 0 ? positionals : names) {
      await GROUPS[name]?.({ browser, today, release, runs });
    }
  } finally {
    await Promise.all([browser.close(), today.host.close(), release.host.close()]);
  }
  if (hasMissed) throw new Failure("A target was missed.");
}
