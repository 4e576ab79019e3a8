import { type BuildOptions, build, type OutputFile, type Plugin } from "esbuild";
import { VERSION } from "./version.ts";

// Safari 15.4 is the oldest supported, but esbuild declines to write destructuring for it by name.
// Of ES2022 syntax it lacks only static blocks.
const TARGET = ["es2022", "chrome96", "firefox100"];
const CSS_TARGET = ["chrome96", "firefox100", "safari15.4"];

const textOf = ({ outputFiles = [] }: { outputFiles?: OutputFile[] }) =>
  outputFiles
    .map((file) => file.text)
    .join("")
    .trim();

export async function minifyCss(path: string): Promise<string> {
  return textOf(
    await build({ entryPoints: [path], bundle: true, minify: true, target: CSS_TARGET, write: false }),
  );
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

export const constantsOf = (built: unknown) => ({
  BUILT: JSON.stringify(built),
  RELEASE_VERSION: JSON.stringify(VERSION),
});

/** Options for every bundle. `built` becomes the constant BUILT, which the entry point declares. */
export function bundleOptions(built: unknown = null) {
  return {
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: TARGET,
    supported: { "class-static-blocks": false },
    legalComments: "none",
    plugins: [cssAsText],
    loader: { ".woff2": "base64" },
    define: constantsOf(built),
  } satisfies BuildOptions;
}

/** A classic script is read in its host page's character set, and esbuild leaves regular expressions as written. */
const asAscii = (script: string) =>
  script.replace(/[\u0080-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** One self-contained script: classic, unless the options say otherwise. */
export async function bundle(entry: string, built?: unknown, options: BuildOptions = {}): Promise<string> {
  const all: BuildOptions = { ...bundleOptions(built), entryPoints: [entry], format: "iife", ...options };
  return asAscii(textOf(await build({ ...all, write: false })));
}
