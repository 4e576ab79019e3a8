/** Longer than a first load takes on the slowest network that the game is made for. */
const STUCK_MS = 20_000;

/**
 * A file that came cut stays in the browser's cache, and would stop the game at every visit. So if the game does
 * not start, the service worker, which checks every file, is installed without it, and the page loads again.
 */
export function repairIfStuck(): void {
  const workers = window.top === window && navigator.serviceWorker;
  if (!workers) return;
  const started = new AbortController();
  const { signal } = started;
  const repair = (): void => {
    if (signal.aborted) return;
    workers.addEventListener("controllerchange", () => location.reload(), { signal });
    workers.register("service-worker.js").catch(() => {});
  };
  addEventListener("morabaraba-ready", () => started.abort());
  addEventListener("error", repair, { once: true });
  setTimeout(repair, STUCK_MS);
}
