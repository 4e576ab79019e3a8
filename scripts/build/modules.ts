import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { bundleOptions } from "./bundle.ts";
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
function featuresImport(entry: string, { outputs }: Metafile): Plugin {
  const features = Object.values(outputs).flatMap(({ entryPoint }) =>
    entryPoint && entryPoint !== entry ? [resolve(entryPoint)] : [],
  );
  return {
    name: "one-first-chunk",
    setup(plugin) {
      plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        if (!features.includes(path)) return undefined;
        const contents = `import ${JSON.stringify(resolve(entry))};${await readFile(path, "utf8")}`;
        return { contents, loader: "ts" };
      });
    },
  };
}

/** Writes the page's modules, split so that a feature is fetched when it is opened. */
export async function buildModules(entry: string, built: unknown) {
  const trial = await split(entry, built);
  const { outputFiles, metafile } = await split(entry, built, featuresImport(entry, trial.metafile));
  for (const { path, contents } of outputFiles) emit(relative(".", path), contents);
  const all = Object.keys(metafile.outputs);
  const eager = new Set(all.filter((path) => metafile.outputs[path]?.entryPoint === entry));
  for (const path of eager) {
    for (const used of metafile.outputs[path]?.imports ?? []) {
      if (used.kind === "import-statement") eager.add(used.path);
    }
  }
  return { all, eager: [...eager] };
}
