// The address under which other devices can open a link. On the teacher's own laptop that is not the page's.

/** What the server's `GET /networks` answers. */
interface Networks {
  readonly open: boolean;
  readonly networks: readonly { readonly name: string; readonly address: string }[];
  readonly chosen: string | null;
  readonly url: string | null;
}

export interface Shareable extends Pick<Networks, "networks" | "chosen"> {
  /** Null if no other device could open it. */
  readonly url: string | null;
  /** What stands in the way, if a server could help: it lets nobody in, or its machine is on no network. */
  readonly obstacle: "closed" | "no-network" | null;
  /** Uses another of `networks`, for every link to this server. */
  pick(address: string): void;
}

const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

/** Each server's last answer, so that a link that changes at every key does not flicker. */
const answers = new Map<string, Networks>();
const followers = new Set<() => void>();

/** Whether a link leads somewhere else, or nowhere, on any other device. */
export function isLocal(link: string): boolean {
  return !/^https?:/.test(link) || THIS_MACHINE.test(new URL(link).hostname);
}

async function ask(site: string, address?: string): Promise<void> {
  try {
    const response = await (address
      ? fetch(`${site}networks/${address}`, { method: "POST" })
      : fetch(`${site}networks`));
    if (response.ok) answers.set(site, await response.json());
  } catch {
    // The last answer stands while the server starts again.
  }
  for (const tell of followers) tell();
}

/**
 * Tells where other devices can open `link`, now or as soon as `server` has said, and again at every change. Only a
 * link to a server on this machine makes a request.
 */
export function followShareable(
  link: string,
  server: string | null,
  signal: AbortSignal,
  changed: (shareable: Shareable) => void,
): void {
  if (signal.aborted) return;
  const site = server === null ? "" : new URL(server.replace(/\/?$/, "/"), document.baseURI).href;
  const pick = (address: string): void => void ask(site, address);
  const plain = { url: isLocal(link) ? null : link, obstacle: null, networks: [], chosen: null, pick };
  if (plain.url || !site.startsWith("http") || !link.startsWith(site)) {
    changed(plain);
    return;
  }
  let told = "";
  const tell = (): void => {
    const answer = answers.get(site);
    if (told === JSON.stringify([answer])) return;
    told = JSON.stringify([answer]);
    if (!answer) changed(plain);
    else {
      const { open, url, networks, chosen } = answer;
      const obstacle = url ? null : open ? "no-network" : "closed";
      changed({ url: url && url + link.slice(site.length), obstacle, networks, chosen, pick });
    }
  };
  followers.add(tell);
  signal.addEventListener("abort", () => followers.delete(tell));
  // The teacher comes back from the server's window, or from the Wi-Fi settings.
  for (const event of ["focus", "online"]) addEventListener(event, () => void ask(site), { signal });
  if (answers.has(site)) tell();
  void ask(site);
}
