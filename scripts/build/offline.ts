import { readdirSync, readFileSync } from "node:fs";
import type { Offline } from "../../web/apps/site/offline/contents.ts";
import { bundle } from "./bundle.ts";
import { type Content, emit, fingerprint } from "./output.ts";

const PAGES = ["index.html", "teachers.html"];

/** The pages in dist/ and every asset, by path. */
export function siteFiles(): Map<string, Content> {
  const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
  return new Map([...PAGES, ...assets.sort()].map((path) => [path, readFileSync(`dist/${path}`)]));
}

/** The service worker that keeps these files. */
export function serviceWorkerFor(files: ReadonlyMap<string, Content>): Promise<string> {
  const hashes = [...files].map(([path, content]): [string, string] => [path, fingerprint(content)]);
  const namedBy = (page: string) => String(files.get(page)).match(/assets\/[\w.-]+/g) ?? [];
  const offline: Offline = {
    version: fingerprint(hashes.join()),
    pages: Object.fromEntries(PAGES.map((page) => [page, namedBy(page)])),
    assets: Object.fromEntries(hashes.filter(([path]) => !PAGES.includes(path))),
  };
  return bundle("web/apps/site/offline/service-worker.ts", offline);
}

/** Comes after everything that writes a page or an asset. */
export async function buildServiceWorker(): Promise<void> {
  emit("service-worker.js", await serviceWorkerFor(siteFiles()));
}
