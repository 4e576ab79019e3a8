// The game's page is the one build that is split. A browser remembers a module that failed to load, or came cut,
// until the page is reloaded, and esbuild splits only into modules. Rspack turns each `import()` into classic
// scripts, which are asked for side by side, and afresh at every try.

import { resolve } from "node:path";
import { promisify } from "node:util";
import { type Configuration, rspack, type Stats } from "@rspack/core";
import { PATIENCE_MS } from "../../web/apps/site/downloads.ts";
import { Failure } from "../shell.ts";
import { constantsOf } from "./bundle.ts";

/** Chrome then compiles a script on another thread as it downloads, and not a function at a time during the first tap. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad";

const configOf = (entry: string, built: unknown): Configuration => ({
  mode: "production",
  entry: `./${entry}`,
  target: ["web", "es2022"],
  devtool: false,
  performance: false,
  output: {
    path: resolve("dist"),
    publicPath: "",
    filename: "assets/[name]-[contenthash:8].js",
    chunkLoadTimeout: PATIENCE_MS,
  },
  optimization: { chunkIds: "named" },
  module: {
    rules: [
      {
        test: /\.ts$/,
        loader: "builtin:swc-loader",
        options: { jsc: { parser: { syntax: "typescript" }, target: "es2022" } },
      },
      { test: /\.css$/, type: "asset/source", loader: resolve("scripts/build/css-loader.ts") },
      { test: /\.txt$/, type: "asset/source" },
      {
        test: /\.woff2$/,
        type: "asset/inline",
        generator: { dataUrl: (font: Buffer) => font.toString("base64") },
      },
    ],
  },
  plugins: [
    new rspack.DefinePlugin(constantsOf(built)),
    new rspack.BannerPlugin({
      banner: COMPILE_AT_ONCE,
      raw: true,
      entryOnly: true,
      stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_INLINE,
    }),
  ],
});

/** Writes the page's scripts, and gives the path of the main one. `built` becomes the constant BUILT. */
export async function buildSplit(entry: string, built: unknown): Promise<string> {
  const compiler = rspack(configOf(entry, built));
  const stats = (await promisify(compiler.run).call(compiler)) as Stats;
  await promisify(compiler.close).call(compiler);
  const [main] = stats.compilation.entrypoints.get("main")?.getFiles() ?? [];
  if (!main || stats.hasErrors() || stats.hasWarnings()) throw new Failure(stats.toString("errors-warnings"));
  return main;
}
