import { el } from "../../../ui/dom.ts";
import { type Attributes, gameLink } from "../take-away/snippets.ts";

/** Lets a person finish typing before the exhibit starts again. */
const DELAY_MS = 400;

/** The exhibit at its real size, scaled to fit. An address cannot carry one, so it is written into the frame. */
export class Preview {
  private readonly frame: HTMLIFrameElement;
  readonly element: HTMLElement;
  private attributes: Attributes = {};
  private width = 1;
  private pending: ReturnType<typeof setTimeout> | undefined;

  constructor(title: string) {
    this.frame = el("iframe", { src: gameLink({ storage: "off" }), title });
    this.element = el("div", { class: "exhibit-preview" }, this.frame);
    // It loads again whenever this place comes back on the page.
    this.frame.addEventListener("load", () => this.start());
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  show(attributes: Attributes, [width, height]: readonly [number, number]): void {
    this.attributes = attributes;
    this.width = width;
    this.element.classList.toggle("upright", height > width);
    Object.assign(this.frame.style, { width: `${width}px`, height: `${height}px` });
    this.fit();
    clearTimeout(this.pending);
    this.pending = setTimeout(() => this.start(), DELAY_MS);
  }

  private fit(): void {
    this.frame.style.transform = `scale(${this.element.clientWidth / this.width})`;
  }

  private start(): void {
    const page = this.frame.contentDocument;
    const old = page?.querySelector("morabaraba-game");
    if (!page || !old) return;
    // It is not given `page`, with which it would take the focus from the curator's typing.
    const game = page.createElement("morabaraba-game");
    const { style = "", ...options } = this.attributes;
    for (const [name, value] of Object.entries(options)) game.setAttribute(name, value);
    game.style.cssText = `height: 100vh; ${style}`;
    old.replaceWith(game);
  }
}
