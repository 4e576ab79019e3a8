import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import type { Host } from "./host.ts";
import { LAST_PLAYER } from "./last-player.ts";

/** Several players on one device, each with their own progress and games. */
export function profiles(host: Host): Feature {
  const chooser = onDemand(
    host,
    () => import("./chooser.ts"),
    ({ Chooser }) => new Chooser(host),
  );
  const run = (): void => void chooser.use((loaded) => loaded.follow().list());
  const last = host.store.read("player", LAST_PLAYER);
  if (last) host.setProfile(last.id);
  return {
    commands: (slot) => [
      slot === "menu:general" &&
        host.options.storage && {
          id: "profiles",
          icon: "people",
          label: host.words.say("profiles.title"),
          run,
        },
    ],
    seat: (side) => chooser.loaded?.badge(side) ?? null,
    async start() {
      if (last) await chooser.use((loaded) => loaded.follow(), host.signal);
      return false;
    },
  };
}
