// A classic script that picks how to load the game. A sandboxed frame or a file:// page has no origin, and
// can load neither modules nor wasm without CORS headers, so it takes the self-contained script instead.
import type { Boot } from "./built.ts";

declare const BUILT: Boot;

function add<Tag extends "script" | "link">(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

if (window.origin === "null" || location.protocol === "file:") {
  add("script", { src: "morabaraba.js" });
} else {
  const [entry, ...imported] = BUILT.modules;
  add("script", { type: "module", src: entry });
  for (const href of imported) add("link", { rel: "modulepreload", href });
}
