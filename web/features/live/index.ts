import type { Opponent } from "../../game/opponent.ts";
import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import { HALL, LIVE, newExchange, readExchange, SEAT_PREFIX } from "./exchange.ts";
import type { Host } from "./host.ts";

/** Play through a server. With no `server` option it shows nothing and makes no request. */
export function live(host: Host): Feature {
  const part = onDemand(
    host,
    () => import("./live.ts"),
    ({ Live }) => new Live(host),
  );
  const isOffered = (): boolean => host.options.server !== null;
  const create = (_: unknown, signal: AbortSignal): Opponent => {
    void part.use((loaded) => loaded.sit(signal), signal);
    return { kind: "friend", allowsTakeBack: () => false };
  };
  const start = async (): Promise<boolean> => {
    const isWanted = isOffered() && (host.options.join !== null || host.store.names(HALL).includes(HALL));
    return isWanted && (await part.use((loaded) => loaded.start(), host.signal)) === true;
  };
  // At a new visit, or for another profile: a friend may have played in a game that is not on the board.
  let player = host.store.profile;
  host.session.listen(({ kind }) => {
    if (kind !== "opened") return;
    const isOther = player !== host.store.profile;
    const hasSeats = isOffered() && host.store.names(SEAT_PREFIX).length > 0;
    player = host.store.profile;
    if (isOther && (hasSeats || part.loaded)) void part.use((loaded) => loaded.changePlayer(), host.signal);
    else if (hasSeats) void part.fetch(host.signal);
  });

  return {
    opponents: [
      {
        name: LIVE,
        label: (words) => words.say("live.opponent"),
        help: (words) => words.say("new.opponent.live.help"),
        isOffered,
        create,
        exchange: { begin: newExchange, read: readExchange },
        refereed: true,
      },
    ],
    commands: (slot) => [
      isOffered() &&
        slot === "new-game" && {
          id: "join",
          icon: "keys",
          label: host.words.say("live.join"),
          run: () => void part.use((loaded) => loaded.askCode()),
        },
      ...(part.loaded?.commands(slot) ?? []),
    ],
    status: (usual) => part.loaded?.status(usual) ?? {},
    announcement: (usual) => part.loaded?.announcement(usual) ?? usual,
    seat: (side) => part.loaded?.presence(side) ?? null,
    start,
    optionsChanged({ join, server }) {
      if (server !== host.options.server) part.loaded?.changeServer();
      if (join !== host.options.join || server !== host.options.server) void start();
    },
    openText: async (text) => isOffered() && (await part.use((loaded) => loaded.openText(text))) === true,
  };
}
