import type { Opponent } from "../../game/opponent.ts";
import type { Feature } from "../../shell/feature.ts";
import { HALL, LIVE, newExchange, readExchange } from "./exchange.ts";
import type { Host } from "./host.ts";
import type { Live } from "./live.ts";

/** Play through a server. With no `server` option it shows nothing and makes no request. */
export function live(host: Host): Feature {
  let part: Live | null = null;
  const withPart = <Result>(use: (part: Live) => Result): Promise<Awaited<Result> | undefined> =>
    host.load(import("./live.ts"), ({ Live }) => {
      part ??= new Live(host);
      return use(part);
    });
  const isOffered = (): boolean => host.options.server !== null;
  const create = (_: unknown, signal: AbortSignal): Opponent => {
    void withPart((part) => part.sit(signal));
    return { kind: "friend", allowsTakeBack: () => false };
  };
  const start = async (): Promise<boolean> => {
    const isWanted = isOffered() && (host.options.join !== null || host.store.names(HALL).includes(HALL));
    return isWanted && (await withPart((part) => part.start())) === true;
  };

  return {
    opponents: [
      {
        name: LIVE,
        label: (words) => words.say("live.opponent"),
        isOffered,
        create,
        exchange: { begin: newExchange, read: readExchange },
        refereed: true,
      },
    ],
    commands: (slot) => [
      isOffered() &&
        (slot === "new-game" || slot === "menu:library") && {
          id: "join",
          icon: "keys",
          label: host.words.say("live.join"),
          run: () => void withPart((part) => part.askCode()),
        },
      ...(part?.commands(slot) ?? []),
    ],
    status: (usual) => part?.status(usual) ?? {},
    announcement: (usual) => part?.announcement(usual) ?? usual,
    seat: (side) => part?.presence(side) ?? null,
    start,
    optionsChanged({ join, server }) {
      if (server !== host.options.server) part?.changeServer();
      if (join !== host.options.join || server !== host.options.server) void start();
    },
    openText: async (text) => isOffered() && (await withPart((part) => part.openText(text))) === true,
  };
}
