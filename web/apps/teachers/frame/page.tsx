import { type ComponentChildren, createContext, type JSX, render } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import type { Words } from "../../../i18n/words.ts";
import type { DeviceStore } from "../../../platform/storage/device-store.ts";
import { goTo } from "./address.ts";
import type { Choices } from "./choices.ts";

/** What every place can reach. It lasts as long as the page: a change of language loads the page again. */
export interface Page {
  readonly words: Words;
  readonly languages: readonly { readonly code: string; readonly name: string }[];
  readonly choices: Choices;
  readonly store: DeviceStore;
  wordsFor(code: string): Promise<Words>;
}

const PageContext = createContext<Page | null>(null);

export function renderIn(holder: Element, page: Page, view: ComponentChildren): void {
  render(<PageContext.Provider value={page}>{view}</PageContext.Provider>, holder);
}

export const usePage = (): Page => useContext(PageContext) as Page;
export const useWords = (): Words => usePage().words;

/** Draws the component again whenever `source` has news. */
export function useWatched<Source extends { listen(listener: () => void): () => void }>(
  source: Source,
): Source {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.listen(() => redraw()), [source]);
  return source;
}

interface PlaceLinkProps {
  readonly to: string;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

export function PlaceLink({ to, isCurrent, children }: PlaceLinkProps): JSX.Element {
  const { words, choices } = usePage();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isCurrent) goTo(choices, to);
  };
  return (
    <a
      href={`?place=${to}&lang=${words.code}`}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
