import { COLOUR_NAMES } from "../content/options.ts";
import type { Theme } from "../platform/storage/settings.ts";
import { setAttribute } from "../ui/dom.ts";
import { themeInUse } from "../ui/theme.ts";
import type { Screen } from "./screen/screen.ts";

/** Keeps the canvases in step with the theme, the host's colours and the pixel ratio. */
export class Appearance {
  private painted = "";

  constructor(
    private readonly screen: Screen,
    private readonly theme: () => Theme,
    private readonly colours: () => readonly string[],
    private readonly signal: AbortSignal,
  ) {
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
      matchMedia(query).addEventListener("change", () => this.update(), { signal });
    }
    // A canvas comes back blank after the graphics process has restarted.
    screen.element.addEventListener("contextrestored", () => screen.repaint(), { capture: true });
    this.watchPixelRatio();
  }

  update(): void {
    const { element } = this.screen;
    setAttribute(element, "data-theme", themeInUse(this.theme()));
    for (const [at, name] of COLOUR_NAMES.entries())
      element.style.setProperty(`--morabaraba-${name}`, this.colours()[at] ?? null);
    const style = getComputedStyle(element);
    const colours = ["board", "lines", "dark-cow", "light-cow", "accent"].map((part) =>
      style.getPropertyValue(`--morabaraba-${part}`),
    );
    const wanted = [
      element.dataset.theme,
      style.color,
      style.backgroundColor,
      devicePixelRatio,
      colours,
    ].join();
    // The first drawing reads the colours for itself.
    if (this.painted && wanted !== this.painted) this.screen.repaint();
    this.painted = wanted;
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.update();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.signal });
  }
}
