import type { Feature } from "../../shell/feature.ts";
import type { Host } from "./host.ts";

/** The way to the Progress screen. A kiosk's visitor has no weeks to look back on. */
export function progress(host: Host): Feature {
  const run = (): void =>
    void host.load(
      () => import("./screen.ts"),
      ({ openProgress }) => openProgress(host),
    );
  return {
    commands: (slot) => [
      slot === "menu:places" &&
        host.policy.desk && {
          id: "progress",
          icon: "progress",
          label: host.words.say("progress.title"),
          run,
        },
    ],
  };
}
