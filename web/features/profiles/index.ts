import { ROSTER, ROSTER_FORMAT, readRoster } from "../../game/roster.ts";
import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import type { Host } from "./host.ts";

/** Several players on one device, each with their own progress and games. */
export function profiles(host: Host): Feature {
  const chooser = onDemand(
    host,
    () => import("./chooser.ts"),
    ({ Chooser }) => new Chooser(host),
  );
  const run = (): void => void chooser.use((loaded) => loaded.list());
  let fetching: Promise<void> | undefined;
  const follow = async (): Promise<boolean> => {
    chooser.loaded?.follow();
    if (host.store.read(ROSTER, ROSTER_FORMAT)) fetching ??= chooser.fetch(host.signal);
    await fetching;
    return false;
  };
  host.store.listen((news) => news === "changed" && void follow());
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
    players: {
      name: () => chooser.loaded?.playerName ?? null,
      ask: (then, leavesFocus) => void chooser.use((loaded) => loaded.list(then, leavesFocus)),
    },
    start: follow,
    async asPlayer(owns, open) {
      if (readRoster(host.store).profiles.length === 1) open();
      else await chooser.use((loaded) => loaded.asPlayer(owns, open), host.signal);
    },
  };
}
