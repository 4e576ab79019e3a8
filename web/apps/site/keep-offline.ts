const FIRST_RETRY_MS = 30_000;

/** A file of each language that this page wants kept. */
const wanted = new Set<string>();
let registration: ServiceWorkerRegistration | undefined;

/** An embed leaves nothing behind in the visitor's browser, and some browsers forbid service workers. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return window.top === window ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** Asks the service worker to keep the languages of these files too. */
export function keepOffline(files: string[]): void {
  for (const file of files) wanted.add(file);
  // One that is still installing is told as well, because the page may close before it is done.
  for (const worker of [registration?.installing, registration?.active]) worker?.postMessage([...wanted]);
}

async function install(workers: ServiceWorkerContainer): Promise<void> {
  registration = await workers.register("service-worker.js");
  keepOffline([]);
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (worker?.state === "redundant") throw new Error("The offline copy is not whole");
  keepOffline([]);
}

/** Makes the offline copy, or updates it. After a failure it tries again, each time twice as late. */
export function startOffline(retryMs = FIRST_RETRY_MS): void {
  const workers = serviceWorkers();
  if (workers) install(workers).catch(() => setTimeout(startOffline, retryMs, retryMs * 2));
}
