const FIRST_RETRY_MS = 30_000;

/** An embed leaves nothing behind in the visitor's browser, and some browsers forbid service workers. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return window.top === window ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

async function install(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register("service-worker.js");
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (worker?.state === "redundant") throw new Error("The offline copy is not whole");
}

/** Makes the offline copy, or updates it. After a failure it tries again, each time twice as late. */
export function startOffline(retryMs = FIRST_RETRY_MS): void {
  const workers = serviceWorkers();
  if (workers) install(workers).catch(() => setTimeout(startOffline, retryMs, retryMs * 2));
}
