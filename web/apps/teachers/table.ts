import { type Child, el } from "../../ui/dom.ts";

/** The cells of column `named` head their rows. */
export function table(
  kind: string,
  headings: readonly Child[],
  rows: readonly (readonly Child[])[],
  named = 1,
): HTMLElement {
  const cell = (child: Child, index: number): HTMLElement =>
    index === named ? el("th", { scope: "row" }, child) : el("td", {}, child);
  const heading = (child: Child, index: number): HTMLElement =>
    el("th", { scope: "col", class: index === named ? "named" : undefined }, child);
  return el(
    "table",
    { class: kind },
    el("thead", {}, el("tr", {}, ...headings.map(heading))),
    el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map(cell)))),
  );
}
