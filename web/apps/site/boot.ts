// A small script that asks for what the game will need. A sandboxed frame or a file:// page has no origin, and
// cannot fetch wasm without CORS headers, so it takes the self-contained script instead.
import { matchLanguage } from "../../i18n/match-language.ts";
import type { Boot } from "./built.ts";
import { repairIfStuck } from "./repair.ts";

declare const BUILT: Boot;

function add<Tag extends "script" | "link">(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

/** Saves a first visit a round trip. The game makes the real choice, which a saved setting may change. */
function preloadLikelyLanguage(): void {
  const wishes = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  const href = BUILT.languages[matchLanguage(wishes, Object.keys(BUILT.languages)) ?? "en"];
  add("link", { rel: "preload", as: "fetch", href });
}

/** The first use of a font, a canvas and the plural rules is slow, and the processor is idle during the download. */
function warmUp(): void {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return;
  for (const weight of [400, 700]) {
    pen.font = `${weight} 16px system-ui`;
    pen.fillText("a1", 0, 0);
  }
  new Intl.PluralRules("en").select(1);
}

/** The sketch is the usual board, empty, with the visitor to move. */
const OTHER_START = /[?&](lesson|puzzle|moves|kiosk|join|layout|side=l|rules=[^&]*sesotho|opponent=live)|#./i;
const hideSketch = () => document.documentElement.classList.add("no-sketch");
if (OTHER_START.test(location.href)) hideSketch();

if (window.origin === "null" || location.protocol === "file:") {
  add("script", { src: "morabaraba.js" });
} else {
  // A host may have lost that file, or the network may have dropped it.
  add("script", { src: BUILT.entry, onerror: () => add("script", { src: "morabaraba.js" }) });
  add("link", { rel: "preload", as: "fetch", href: BUILT.rules });
  // A returning visitor has the game at once, and probably has cows on it.
  if (navigator.serviceWorker?.controller) {
    hideSketch();
  } else {
    preloadLikelyLanguage();
    warmUp();
  }
  repairIfStuck();
  // A browser that finds the manifest fetches its icons, which must not delay the game.
  const addManifest = () => add("link", { rel: "manifest", href: "manifest.webmanifest" });
  if (window.top === window) addEventListener("morabaraba-ready", addManifest, { once: true });
}
