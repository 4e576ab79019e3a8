import type { Host } from "./host.ts";

/** Keeps the game right while its page sleeps, is left and comes back, and while other tabs play. */
export function followPageLife(host: Pick<Host, "session" | "saves" | "isHome" | "signal">): void {
  const { session, saves, signal } = host;
  const leave = (): void => {
    session.setHidden(true);
    // Of several tabs, the next visit resumes the one that was closed last.
    saves.bookmark();
  };
  const comeBack = (): void => {
    saves.sync();
    session.setHidden(!host.isHome);
  };
  addEventListener("storage", () => saves.sync(), { signal });
  // A tab that slept may have missed what the others did.
  document.addEventListener("visibilitychange", () => document.hidden || saves.sync(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && comeBack(), { signal });
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", leave);
}
