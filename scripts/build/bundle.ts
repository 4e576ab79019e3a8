import { readFile } from "node:fs/promises";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

// Safari 15.4 is the oldest supported, but esbuild declines to write destructuring for it by name.
const TARGET = ["es2021", "chrome96", "firefox100"];
const CSS_TARGET = ["chrome96", "firefox100", "safari15.4"];

export async function minifyCss(path: string): Promise<string> {
  const options = { loader: "css", minify: true, target: CSS_TARGET, sourcefile: path } as const;
  return (await transform(await readFile(path, "utf8"), options)).code.trim();
}

const cssAsText: Plugin = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyCss(path),
      loader: "text",
    }));
  },
};

/** Options for every bundle. `built` becomes the constant BUILT, which the entry point declares. */
export function bundleOptions(built: unknown = null) {
  return {
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: TARGET,
    legalComments: "none",
    plugins: [cssAsText],
    define: { BUILT: JSON.stringify(built) },
  } satisfies BuildOptions;
}

/** One self-contained script: classic, unless the options say otherwise. */
export async function bundle(entry: string, built?: unknown, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...bundleOptions(built),
    entryPoints: [entry],
    format: "iife",
    // The generated bindings name import.meta in a default that no caller here uses.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
