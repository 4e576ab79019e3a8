import type { Words } from "../../i18n/words.ts";
import type { Language } from "../../shell/platform.ts";
import type { Child } from "../../ui/dom.ts";
import type { IconName } from "../../ui/icons.ts";
import type { Choices } from "./choices.ts";

/** What every place is handed. */
export interface Page {
  readonly words: Words;
  readonly choices: Choices;
  readonly languages: readonly Language[];
  /** The messages of another language. */
  wordsFor(code: string): Promise<Words>;
  /** A link to another place. */
  linkTo(id: string, ...label: Child[]): HTMLAnchorElement;
}

/** One job on the teachers' page. It is built once, when it is first opened, and keeps its state after that. */
export interface Place {
  /** As `?place=` names it. */
  readonly id: string;
  readonly icon: IconName;
  label(words: Words): string;
  load(): Promise<{ build(page: Page): Child[] }>;
}
