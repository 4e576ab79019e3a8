import { type ComponentChildren, type JSX, render } from "preact";
import { el } from "../../../ui/dom.ts";
import { renderIn, usePage } from "../frame/page.tsx";

interface SheetProps {
  readonly kind: string;
  readonly title: string;
  readonly subtitle: string;
  readonly lang?: string;
  readonly children: ComponentChildren;
}

/** A page of A4 or Letter. */
export function Sheet({ kind, title, subtitle, lang, children }: SheetProps): JSX.Element {
  return (
    <article class={`sheet ${kind}`} lang={lang}>
      <header>
        <h3>{title}</h3>
        <p>{subtitle}</p>
      </header>
      {children}
    </article>
  );
}

const printout = el("div", { class: "printout" });

function withdraw(): void {
  render(null, printout);
  printout.remove();
  document.body.classList.remove("printing");
}

/** Gives the way to print sheets in place of the page, each from the top of a new one. */
export function usePrint(): (sheets: ComponentChildren) => void {
  const page = usePage();
  return (sheets) => {
    document.body.append(printout);
    document.body.classList.add("printing");
    renderIn(printout, page, sheets);
    // Not on `afterprint`, which a phone fires while its print dialog is still reading the page.
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, withdraw, { once: true });
    print();
  };
}
