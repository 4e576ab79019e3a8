import { el } from "./dom.ts";

/** A bar beside words that give the same count. */
export function meter(done: number, all: number): HTMLElement {
  const filled = el("span");
  filled.style.width = `${(100 * done) / all}%`;
  return el("span", { class: "meter", "aria-hidden": "true" }, filled);
}
