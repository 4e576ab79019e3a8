// The site's files, as the page fetches them.

/** A connection that has stalled reports no error. This is ample for the largest file on the slowest network. */
export const PATIENCE_MS = 60_000;

const downloads = new Map<string, Promise<unknown>>();
let failedAt: number | null = null;

export function distrustCache(): void {
  failedAt = Date.now();
}

/** A script cannot be told to pass the cache by, so after a failure it is asked for at a new address. */
export const scriptAddress = (path: string): string => (failedAt ? `${path}?after=${failedAt}` : path);

async function fetchFile(path: string, options: RequestInit = {}): Promise<Response> {
  // The first two match the page's preloads, so that each file is downloaded once.
  const usual: RequestInit = {
    mode: "no-cors",
    credentials: "include",
    cache: failedAt ? "reload" : "default",
  };
  const response = await fetch(path, { ...usual, ...options });
  if (!response.ok) throw new Error(`${path} could not be loaded (HTTP ${response.status})`);
  return response;
}

/** Keeps what `read` makes of a file, and forgets a failure. With an `integrity`, a file that differs is one. */
export function download<Content>(
  path: string,
  read: (file: Response) => Promise<Content>,
  integrity?: string,
): Promise<Content> {
  const known = downloads.get(path);
  if (known !== undefined) return known as Promise<Content>;
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
  const checked: RequestInit = integrity ? { integrity, mode: "same-origin" } : {};
  const content = fetchFile(path, { signal: stalled.signal, ...checked }).then(read);
  downloads.set(path, content);
  void content.catch(() => downloads.delete(path)).then(() => clearTimeout(timer));
  return content;
}

/** Resolves when no file is on its way. */
export const downloadsDone = (): Promise<unknown> => Promise.allSettled(downloads.values());
