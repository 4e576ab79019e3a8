import { useLayoutEffect, useState } from "preact/hooks";
import { followShareable } from "../../../platform/shareable.ts";

/** The server that has marked the page as its own, if one has. */
export const markedServer = (): string | null =>
  document.querySelector<HTMLMetaElement>('meta[name="morabaraba-server"]')?.content ?? null;

/** The address under which other devices can open a link. Null if none can. */
export function useShareable(link: string): string | null {
  const [url, setUrl] = useState<string | null>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    followShareable(link, markedServer(), life.signal, (shareable) => setUrl(shareable.url));
    return () => life.abort();
  }, [link]);
  return url;
}
