import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { build } from "esbuild";
import type { Boot, Offline, SiteFiles } from "../../web/site/built.ts";
import { bundle, bundleOptions, minifyCss } from "./bundle.ts";
import { emit, emitAsset, fill, fingerprint } from "./output.ts";
import type { Parts } from "./parts.ts";

const GAME = "web/site/main.ts";

/** Writes the page's modules, split so that a feature is fetched when it is opened. */
async function buildModules(entry: string, files: SiteFiles) {
  const { outputFiles, metafile } = await build({
    ...bundleOptions(files),
    entryPoints: [entry],
    format: "esm",
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
  });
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

export async function buildSite({ wasm, worker, languages }: Parts): Promise<void> {
  const files: SiteFiles = {
    wasm: emitAsset("core.wasm", wasm),
    worker: emitAsset("worker.js", worker),
    languages: languages.map(({ code, name, messages }) => ({
      code,
      name,
      file: emitAsset(`language-${code}.json`, JSON.stringify(messages)),
    })),
  };
  const game = await buildModules(GAME, files);
  const links = {
    boot: emitAsset("boot.js", await bundle("web/site/boot.ts", { modules: game.eager } satisfies Boot)),
    style: emitAsset("page.css", await minifyCss("web/site/page.css")),
    wasm: files.wasm,
  };
  const page = fill(readFileSync("index.html", "utf8"), links);
  emit("index.html", page);

  const offline: Offline = {
    version: fingerprint(page),
    pages: { "index.html": links.boot },
    assets: [...Object.values(links), files.worker, ...game.all],
    languages: files.languages.map(({ file }) => file),
  };
  emit("service-worker.js", await bundle("web/site/offline/service-worker.ts", offline));
}
