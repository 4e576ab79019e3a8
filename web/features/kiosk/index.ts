import type { Feature } from "../../shell/feature.ts";
import type { Host } from "./host.ts";

/** Runs the game as an unattended exhibit for as long as the option `kiosk` is on. */
export function kiosk(host: Host): Feature {
  let running: AbortController | null = null;
  const stop = (): void => {
    running?.abort();
    running = null;
  };
  const follow = async (): Promise<boolean> => {
    if (!host.options.kiosk) stop();
    else if (!running) {
      running = new AbortController();
      const { signal } = running;
      await host.load(
        () => import("./kiosk.ts"),
        ({ runKiosk }) => signal.aborted || runKiosk(host, signal, () => void host.startAfter(feature)),
        { until: signal },
      );
    }
    return running !== null;
  };
  const feature: Feature = { start: follow, optionsChanged: () => void follow() };
  host.signal.addEventListener("abort", stop);
  return feature;
}
