import { addStyles, el } from "./dom.ts";
import pageStyles from "./printer.css";

/** What fits inside the margins of both A4 and US Letter, in CSS pixels: 254 mm. */
const PAGE_HEIGHT = 960;
const TYPE_SIZE_PT = { largest: 11.5, smallest: 7, step: 0.25 };

/** Applies a style sheet to the host's page, and returns the way to take it off. */
function styleDocument(css: string): () => void {
  if (!document.adoptedStyleSheets) {
    const tag = document.head.appendChild(el("style", {}, css));
    return () => tag.remove();
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}

/** Makes `sheet` the only thing that the page prints, until the returned function is called. */
export function offerToPrinter(sheet: HTMLElement, css: string): () => void {
  const paper = el("div", { id: "morabaraba-paper", "aria-hidden": "true" });
  const root = paper.attachShadow({ mode: "open" });
  const unstyle = styleDocument(pageStyles);
  addStyles(root, css);
  sheet.classList.add("on-paper");
  root.append(sheet);
  // Beside the body, so that the body can be left out whole, whatever the host has put in it.
  document.documentElement.append(paper);
  // Longer languages get smaller type, and still one page.
  for (let size = TYPE_SIZE_PT.largest; size >= TYPE_SIZE_PT.smallest; size -= TYPE_SIZE_PT.step) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.offsetHeight <= PAGE_HEIGHT) break;
  }
  return () => {
    paper.remove();
    unstyle();
  };
}
