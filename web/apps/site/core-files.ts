// The parts of the core, as files of the site.

import { createGlue } from "../../core/generated/rules-glue.js";
import { type PartName, startPart } from "../../core/instance.ts";
import { hasSimd } from "../../core/simd.ts";
import type { RuleSet } from "../../core/types.ts";
import type { SiteFiles } from "./built.ts";
import { inlineRules } from "./inline-rules.ts";

declare const BUILT: SiteFiles;

export async function fetchFile(path: string): Promise<Response> {
  // These options match the page's preloads, so that each file is downloaded once.
  const response = await fetch(path, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

const downloads = new Map<string, Promise<unknown>>();

/** Resolves when no part of the core is on its way. */
export const coreDownloads = (): Promise<unknown> => Promise.allSettled(downloads.values());

/** Keeps what `read` makes of each file, and forgets a failure. */
function once<Content>(read: (bytes: ArrayBuffer) => Content | Promise<Content>) {
  const loading = downloads as Map<string, Promise<Content>>;
  return (path: string): Promise<Content> => {
    const content = loading.get(path) ?? fetchFile(path).then(async (file) => read(await file.arrayBuffer()));
    loading.set(path, content);
    content.catch(() => loading.delete(path));
    return content;
  };
}

// Not compileStreaming, which fails on the many hosts that send a wrong MIME type.
const moduleAt = once((bytes) => WebAssembly.compile(bytes));
const bytesAt = once((bytes) => new Uint8Array(bytes));

export function loadPart(part: PartName): Promise<WebAssembly.Module> {
  return moduleAt(part === "engine" && hasSimd() ? BUILT.simdEngine : BUILT.wasm[part]);
}

export async function startRules(): Promise<void> {
  await startPart(await inlineRules().catch(() => loadPart("rules")), "rules", createGlue);
}

export const loadWeights = (family: RuleSet): Promise<Uint8Array> => bytesAt(BUILT.weights[family]);

/** The build wraps this around each `import()` of code that calls `parts`. See scripts/build/core-parts.ts. */
export async function afterParts<Code>(parts: readonly PartName[], code: Promise<Code>): Promise<Code> {
  const start = async (part: PartName): Promise<void> => {
    const [module, { startCore }] = await Promise.all([loadPart(part), import("../../core/start.ts")]);
    await startCore(module, part);
  };
  const [loaded] = await Promise.all([code, ...parts.map(start)]);
  return loaded;
}
