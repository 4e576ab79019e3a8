import type { Feature } from "../../shell/feature.ts";
import type { Host } from "./host.ts";

/** The game's story, and activities for a classroom. */
export function about(host: Host): Feature {
  const run = (): void =>
    void host.load(
      () => import("./about.ts"),
      ({ openAbout }) => openAbout(host),
    );
  return {
    commands: (slot) => [
      slot === "menu:general" && { id: "about", icon: "info", label: host.words.say("about.title"), run },
    ],
  };
}
