import type { Choices } from "./choices.ts";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const REST_MS = 500;

/** The page's address with a query parameter set. The choices are its fragment, so they can be bookmarked. */
export function addressWith(choices: Choices, query: Readonly<Record<string, string>> = {}): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  url.hash = String(new URLSearchParams(choices.attributes));
  return url.href;
}

export function keepInAddress(choices: Choices): void {
  let resting = false;
  const write = (): void => {
    const address = addressWith(choices);
    if (resting || address === location.href) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      write();
    }, REST_MS);
    history.replaceState(null, "", address);
  };
  choices.listen(write);
  write();
  // Back returns to an address with the choices as they were then.
  addEventListener("popstate", write);
}

export const placeInAddress = (): string | null => new URLSearchParams(location.search).get("place");

/** The page hears of it just as it hears of Back and Forward. */
export function goTo(choices: Choices, place: string): void {
  history.pushState(null, "", addressWith(choices, { place }));
  dispatchEvent(new PopStateEvent("popstate"));
}
