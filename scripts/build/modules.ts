import { readFile } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { minifySync } from "@swc/core";
import { build, type Metafile, type Plugin } from "esbuild";
import { bundle, bundleOptions } from "./bundle.ts";
import { refuseEarlyCalls, waitForParts } from "./core-parts.ts";
import { emit } from "./output.ts";

function split(entry: string, built: unknown, ...plugins: Plugin[]) {
  const options = bundleOptions(built);
  return build({
    ...options,
    plugins: [...options.plugins, ...plugins],
    entryPoints: [entry],
    format: "esm",
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
  });
}

/**
 * esbuild makes a chunk for each set of features that share code, which cuts the first load into dozens of
 * requests. If every feature imports the entry, all that the entry needs is shared by all, and is one chunk.
 */
function prepareFeatures(entry: string, trial: Metafile, isSplit = true): Plugin {
  const features = Object.values(trial.outputs).flatMap(({ entryPoint }) =>
    entryPoint && entryPoint !== entry ? [entryPoint] : [],
  );
  return {
    name: "prepare-features",
    setup(plugin) {
      plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const file = relative(".", path).replaceAll(sep, "/");
        const source = waitForParts(trial, file, await readFile(path, "utf8"));
        const first = isSplit && features.includes(file) ? `import ${JSON.stringify(resolve(entry))};` : "";
        return { contents: first + source, loader: "ts" };
      });
    },
  };
}

/** Chrome then compiles a module on another thread as it downloads, and not a function at a time during the first tap. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";

/** SWC inlines what esbuild leaves, which takes a twentieth off the gzipped size. */
const tighten = (module: string): string =>
  minifySync(module, { module: true, ecma: 2020, compress: { passes: 2 }, mangle: true }).code;

/** Writes the page's modules, split so that a feature is fetched when it is opened. */
export async function buildModules(entry: string, built: unknown) {
  const trial = await split(entry, built);
  refuseEarlyCalls(trial.metafile, entry);
  const { outputFiles, metafile } = await split(entry, built, prepareFeatures(entry, trial.metafile));
  const all = Object.keys(metafile.outputs);
  const eager = new Set(all.filter((path) => metafile.outputs[path]?.entryPoint === entry));
  for (const path of eager) {
    for (const used of metafile.outputs[path]?.imports ?? []) {
      if (used.kind === "import-statement") eager.add(used.path);
    }
  }
  for (const { path, text } of outputFiles) {
    const name = relative(".", path).replaceAll(sep, "/");
    emit(name, (eager.has(name) ? COMPILE_AT_ONCE : "") + tighten(text));
  }
  return { all, eager: [...eager] };
}

/** The same page as one classic script, for a host that cannot serve modules. It still fetches the core in parts. */
export async function bundleAsOne(entry: string, built: unknown): Promise<string> {
  const { metafile } = await split(entry, built);
  return bundle(entry, built, {
    plugins: [...bundleOptions().plugins, prepareFeatures(entry, metafile, false)],
  });
}
