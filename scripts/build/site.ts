import { readFileSync } from "node:fs";
import type { Boot, SiteFiles } from "../../web/apps/site/built.ts";
import type { PartName } from "../../web/core/parts/part.ts";
import type { RuleSet } from "../../web/core/types.ts";
import type { Catalogue } from "../../web/i18n/catalogue.ts";
import { Failure } from "../shell.ts";
import { bundle, minifyCss } from "./bundle.ts";
import { gameMessages } from "./messages.ts";
import { buildServiceWorker } from "./offline.ts";
import { emit, emitAsset, fill, integrityOf } from "./output.ts";
import type { Parts } from "./parts.ts";
import { sketchOfBoard } from "./sketch.ts";
import { buildSplit } from "./split.ts";
import { buildTeachersPage } from "./teachers.ts";
import { readPart, readWeights } from "./wasm.ts";

function emitManifest(): void {
  for (const file of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) {
    emit(file, readFileSync(`web/apps/site/${file}`));
  }
}

/** Most chat apps take only a whole address, which the build knows only if SITE_URL gives it. */
function emitPreview(): string {
  const path = emit("preview.jpg", readFileSync("web/apps/site/preview.jpg"));
  const site = process.env.SITE_URL;
  if (site && !URL.canParse(site)) throw new Failure(`SITE_URL must be a whole address, not ${site}.`);
  return site ? new URL(path, site.replace(/\/?$/, "/")).href : path;
}

const emitPart = (part: PartName | "engine-simd") => emitAsset(`${part}.wasm`, readPart(part));
function emitWeights(family: RuleSet) {
  const weights = readWeights(family);
  return { path: emitAsset(`weights-${family}.bin`, weights), integrity: integrityOf(weights) };
}
const emitMessages = (name: string, messages: Catalogue) =>
  emitAsset(`${name}.json`, JSON.stringify(messages));

function emitPage(name: string, template: string, links: Record<string, string>): string {
  const page = fill(readFileSync(template, "utf8"), links);
  emit(name, page);
  return page;
}

export async function buildSite({ worker, languages }: Parts): Promise<void> {
  const files: SiteFiles = {
    wasm: { rules: emitPart("rules"), records: emitPart("records"), engine: emitPart("engine") },
    simdEngine: emitPart("engine-simd"),
    weights: {
      "one-shot": emitWeights("one-shot"),
      tournament: emitWeights("tournament"),
      sesotho: emitWeights("sesotho"),
    },
    worker: emitAsset("worker.js", worker),
    languages: languages.map((language) => ({
      code: language.code,
      name: language.name,
      files: [emitMessages(`language-${language.code}`, gameMessages(language))],
    })),
  };
  const icon = emitAsset("icon.svg", readFileSync("web/apps/site/icon.svg"));
  const main = await buildSplit("web/apps/site/main.ts", files);
  const boot: Boot = {
    entry: main,
    rules: files.wasm.rules,
    languages: Object.fromEntries(files.languages.map(({ code, files: [file = ""] }) => [code, file])),
  };
  const game = {
    boot: emitAsset("boot.js", await bundle("web/apps/site/boot.ts", boot)),
    style: emitAsset("page.css", await minifyCss("web/apps/site/sketch.css")),
    main,
    sketch: await sketchOfBoard(),
    icon,
    preview: emitPreview(),
  };
  emitPage("index.html", "web/apps/site/page.html", game);
  await buildTeachersPage(languages);
  emitManifest();
  await buildServiceWorker();
}
