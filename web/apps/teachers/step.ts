import { type Child, el } from "../../ui/dom.ts";

/** A numbered part of a place. */
export function step(kind: string, title: string, ...children: Child[]): HTMLElement {
  return el("section", { class: `step ${kind}` }, el("h2", {}, title), ...children);
}
