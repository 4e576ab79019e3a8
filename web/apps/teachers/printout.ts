import { type Child, el } from "../../ui/dom.ts";

export function sheet(kind: string, title: string, subtitle: string, ...children: Child[]): HTMLElement {
  const header = el("header", {}, el("h3", {}, title), el("p", {}, subtitle));
  return el("article", { class: `sheet ${kind}` }, header, ...children);
}

function withdraw(): void {
  document.querySelector(".printout")?.remove();
  document.body.classList.remove("printing");
}

/** Prints these in place of the page, each from the top of a new sheet. */
export function printSheets(...sheets: HTMLElement[]): void {
  withdraw();
  document.body.append(el("div", { class: "printout" }, ...sheets));
  document.body.classList.add("printing");
  // Not on `afterprint`, which a phone fires while its print dialog is still reading the page.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, withdraw, { once: true });
  print();
}
