import type { Words } from "../../i18n/words.ts";
import type { Child } from "../../ui/dom.ts";
import type { Page as Whole } from "./frame/page.tsx";

/** What a view that is built without Preact is handed. */
export interface Page extends Whole {
  readonly words: Words;
  linkTo(id: string, ...label: Child[]): HTMLAnchorElement;
}
