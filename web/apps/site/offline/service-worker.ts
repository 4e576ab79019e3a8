// Keeps the site for offline use, one cache a version. A new version takes over only once every file of it has
// been checked, and from the next page load on. Assets are named by content, so an open page keeps its own.
import { hasSimd } from "../../../core/simd.ts";
import type { Offline } from "./contents.ts";

declare const BUILT: Offline;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
// Caches belong to the origin, which may hold other copies of the site.
const PREFIX = `morabaraba ${scope} `;
const CURRENT = PREFIX + BUILT.version;
const ASSETS = Object.keys(BUILT.assets);

const kept = (path: string) => caches.match(path, { cacheName: CURRENT });

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

async function isWhole(path: string, response: Response): Promise<boolean> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return response.ok && hex.startsWith(BUILT.assets[path] ?? "");
}

async function keepAsset(path: string): Promise<Response> {
  const have = await kept(path);
  if (have) return have;
  const sources = [
    () => caches.match(path),
    // The page has just fetched most files, and data may be dear.
    () => fetch(path, { cache: "force-cache" }),
    // The browser's cache also holds errors and cut files. This replaces them.
    () => fetch(path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    if (!response || !(await isWhole(path, response).catch(() => false))) continue;
    await (await caches.open(CURRENT)).put(path, response.clone());
    return response;
  }
  throw new Error(`${path} could not be loaded whole`);
}

async function keepPage(path: string, cache: RequestCache = "no-cache"): Promise<void> {
  const response = await fetch(path, { cache });
  const text = await response.text();
  const isOurs = BUILT.pages[path]?.every((asset) => text.includes(asset));
  if (!response.ok || !isOurs || !/<\/(body|html)>/i.test(text)) {
    if (cache !== "reload") return keepPage(path, "reload");
    throw new Error(`${path} is cut short, or belongs to another version`);
  }
  const store = await caches.open(CURRENT);
  // Some hosts redirect teachers.html to teachers, which is then the address that people keep.
  for (const address of response.redirected ? [path, response.url] : [path]) {
    // A new response, because one that was redirected cannot answer a navigation.
    await store.put(address, new Response(text, { headers: response.headers }));
  }
}

/** The build of the engine that this browser does not use. Without WebAssembly here, it keeps both. */
function isOtherEngine(path: string): boolean {
  if (!path.startsWith("assets/engine-") || typeof WebAssembly !== "object") return false;
  return path.startsWith("assets/engine-simd-") !== hasSimd();
}

async function install(): Promise<void> {
  const keeping = ASSETS.filter((path) => !isOtherEngine(path)).map(keepAsset);
  // One bad file does not stop the others, so the next try has only that one to fetch.
  await Promise.allSettled(keeping);
  await Promise.all(keeping);
  await Promise.all(Object.keys(BUILT.pages).map((path) => keepPage(path)));
  await self.skipWaiting();
}

async function dropUnusedVersions(arrivingPage: string): Promise<void> {
  // Caches are listed oldest first. A newer one holds what has come so far of the next version.
  const names = await caches.keys();
  const older = (await otherVersions()).filter((name) => names.indexOf(name) < names.indexOf(CURRENT));
  if (older.length === 0) return;
  // Resolves once the arriving page has replaced the one before it.
  await self.clients.get(arrivingPage);
  const pages = await self.clients.matchAll();
  const updating = self.registration.installing ?? self.registration.waiting;
  if (updating || pages.some(({ id }) => id !== arrivingPage)) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answerAsset(path: string, request: Request): Promise<Response> {
  const isOurs = Object.hasOwn(BUILT.assets, path);
  return (await (isOurs ? keepAsset(path) : caches.match(path)).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const page = [path, `${path}.html`].find((name) => Object.hasOwn(BUILT.pages, name));
  if (page) {
    event.respondWith(kept(path).then((response) => response ?? fetch(request)));
    // Fetching the page again picks up options that the site's owner has written into it.
    event.waitUntil(Promise.allSettled([dropUnusedVersions(event.resultingClientId), keepPage(page)]));
  } else if (path.startsWith("assets/")) {
    event.respondWith(answerAsset(path, request));
  }
});
