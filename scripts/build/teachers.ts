import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { zipSync } from "fflate";
import {
  ARCHIVE_ID,
  GAME_FILE,
  SCORM_FILE,
  TEACHERS_FILE,
  type TeachersFiles,
} from "../../web/apps/teachers/frame/built.ts";
import { bundle, bundleOptions, minifyCss } from "./bundle.ts";
import { gameMessages, type Language, teachersMessages } from "./messages.ts";
import { pageWithNotices } from "./notices.ts";
import { emit, emitAsset, fill } from "./output.ts";
import type { Parts } from "./parts.ts";
import { translationSources } from "./translation-sources.ts";
import { readPart } from "./wasm.ts";

const ICON = "web/apps/site/icon.svg";

const zipInPage: Plugin = {
  name: "zip-in-page",
  setup(plugin) {
    plugin.onResolve({ filter: /^fflate$/ }, ({ importer }) =>
      importer.includes("-excel-file") ? { path: resolve("web/apps/teachers/frame/zip-in-page.ts") } : null,
    );
  },
};

const page = (tags: { icon: string; style: string; script: string }): string =>
  fill(readFileSync("web/apps/teachers/teachers.html", "utf8"), tags);
const script = (files: TeachersFiles): Promise<string> =>
  bundle("web/apps/teachers/main.tsx", files, { plugins: [...bundleOptions().plugins, zipInPage] });
const style = (): Promise<string> => minifyCss("web/apps/teachers/page.css");

/** Writes teachers.html. An asset that the game has too gets the same name, so a browser fetches it once. */
export async function buildTeachersPage(languages: readonly Language[]): Promise<void> {
  const files: TeachersFiles = {
    rules: emitAsset("rules.wasm", readPart("rules")),
    engine: emitAsset("engine.wasm", readPart("engine")),
    simdEngine: emitAsset("engine-simd.wasm", readPart("engine-simd")),
    sources: emitAsset("teachers-sources.json", JSON.stringify(translationSources())),
    languages: languages.map((language) => ({
      code: language.code,
      name: language.name,
      files: [
        emitAsset(`language-${language.code}.json`, JSON.stringify(gameMessages(language))),
        emitAsset(`language-${language.code}.teachers.json`, JSON.stringify(teachersMessages(language))),
      ],
    })),
  };
  const tags = {
    icon: emitAsset("icon.svg", readFileSync(ICON)),
    style: `<link rel="stylesheet" href="${emitAsset("teachers.css", await style())}">`,
    script: `<script src="${emitAsset("teachers.js", await script(files))}"></script>`,
  };
  emit("teachers.html", page(tags));
}

/** Writes the page as one file. It carries the game's downloads, so it comes after them. */
export async function buildTeachersFile({ languages, notices }: Parts): Promise<void> {
  const carried: Record<string, Uint8Array> = {};
  const carry = (name: string, content: Uint8Array | string): string => {
    carried[name] = Buffer.from(content);
    return name;
  };
  for (const name of [GAME_FILE, SCORM_FILE]) carry(name, readFileSync(`dist/${name}`));
  const engine = carry("engine.wasm", readPart("engine"));
  const files: TeachersFiles = {
    rules: carry("rules.wasm", readPart("rules")),
    engine,
    simdEngine: engine,
    sources: carry("sources.json", JSON.stringify(translationSources())),
    languages: languages.map(({ code, name, messages }) => ({
      code,
      name,
      files: [carry(`${code}.json`, JSON.stringify(messages))],
    })),
  };
  const archive = Buffer.from(zipSync(carried)).toString("base64");
  const tags = {
    icon: `data:image/svg+xml;base64,${readFileSync(ICON, "base64")}`,
    style: `<style>${await style()}</style>`,
    script: `<script type="application/zip" id="${ARCHIVE_ID}">${archive}</script><script>${await script(files)}</script>`,
  };
  emit(TEACHERS_FILE, pageWithNotices(page(tags), notices.browser));
}
