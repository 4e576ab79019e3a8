import type { Feature } from "../../shell/feature.ts";
import type { Chooser } from "./chooser.ts";
import type { Host } from "./host.ts";
import { LAST_PLAYER } from "./last-player.ts";

/** Several players on one device, each with their own progress and games. */
export function profiles(host: Host): Feature {
  let chooser: Chooser | undefined;
  const load = (): Promise<Chooser | undefined> =>
    host.load(import("./chooser.ts"), ({ Chooser }) => {
      chooser ??= new Chooser(host);
      return chooser.follow();
    });
  const run = (): void => void load().then((loaded) => loaded?.list());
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
    seat: (side) => chooser?.badge(side) ?? null,
    async start() {
      if (last) await load();
      return false;
    },
  };
}
