// The site loads the record reader and the engine only when they are needed. No code can call either too soon,
// because the build makes every `import()` wait for the parts that the imported code can reach.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Metafile } from "esbuild";
import { Failure } from "../shell.ts";

const LOADER = "web/apps/site/core-files.ts";
const CALLERS = { records: /\bwithRecords\b/, engine: /\bwithEngine\b/ };

type Inputs = Metafile["inputs"];

/** Each file that `start` imports statically, with the chain of imports that leads to it. */
function reach(inputs: Inputs, start: string): Map<string, string> {
  const chains = new Map([[start, start]]);
  for (const [file, chain] of chains) {
    for (const { path, kind } of inputs[file]?.imports ?? []) {
      if (kind === "import-statement" && !chains.has(path)) chains.set(path, `${chain} > ${path}`);
    }
  }
  return chains;
}

/** The late parts that `start` can call, each with one way there. */
function partsReached(inputs: Inputs, start: string): Map<string, string> {
  const parts = new Map<string, string>();
  for (const [file, chain] of reach(inputs, start)) {
    if (!/^web\/core\/(?!instance)/.test(file)) continue;
    const source = readFileSync(file, "utf8");
    for (const [part, caller] of Object.entries(CALLERS)) if (caller.test(source)) parts.set(part, chain);
  }
  return parts;
}

export function refuseEarlyCalls({ inputs }: Metafile, entry: string): void {
  for (const [part, chain] of partsReached(inputs, entry)) {
    throw new Failure(
      `The first load has no "${part}" part of the core. Put an import() in this chain: ${chain}`,
    );
  }
}

/** The source of `file`, with its `import()` calls waiting for the parts that they need. */
export function waitForParts({ inputs }: Metafile, file: string, source: string): string {
  let waiting = source;
  const imports = (inputs[file]?.imports ?? []).filter(({ kind }) => kind === "dynamic-import");
  for (const [original, path] of new Map(imports.map(({ original, path }) => [original, path]))) {
    const parts = [...partsReached(inputs, path).keys()];
    if (parts.length === 0) continue;
    const before = waiting;
    waiting = waiting.replace(/(?<!typeof )import\(\s*"([^"]+)",?\s*\)/g, (call, name) =>
      name === original ? `afterParts$(${JSON.stringify(parts)}, ${call})` : call,
    );
    if (waiting === before) throw new Failure(`Write import("${original}") plainly in ${file}.`);
  }
  const loader = `import { afterParts as afterParts$ } from ${JSON.stringify(resolve(LOADER))};`;
  return waiting === source ? source : loader + waiting;
}
