import type { Host } from "./host.ts";

/** Keeps the game right while its page is left and comes back. */
export function followPageLife(host: Pick<Host, "session" | "saves" | "isHome" | "signal">): void {
  const { session, saves, signal } = host;
  const leave = (): void => {
    session.setHidden(true);
    // Of several tabs, the next visit resumes the one that was closed last.
    saves.bookmark();
  };
  addEventListener("pageshow", ({ persisted }) => persisted && session.setHidden(!host.isHome), { signal });
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", leave);
}
