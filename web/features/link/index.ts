import type { Feature } from "../../shell/feature.ts";
import { exchangeOf, FRIEND, newExchange, readExchange } from "./exchange.ts";
import { friendByLink } from "./friend.ts";
import type { Host } from "./host.ts";

type Part = typeof import("./part.ts");

/** A link, even one whose beginning was altered, rather than an anchor on the page. */
const LINK_LIKE = /^#(\w+=)?mb|^#[a-z\d]{12,}\W*$/i;

/** Play by link: the whole game travels in each link, so it needs no server. */
export function link(host: Host): Feature {
  const { session } = host;
  let loaded: Part | null = null;
  const withPart = <Result>(use: (part: Part) => Result): Promise<Awaited<Result> | undefined> =>
    host.load(import("./part.ts"), (part) => {
      loaded = part;
      return use(part);
    });
  const dress = async (): Promise<void> => {
    if (!loaded && exchangeOf(session)) await withPart(() => host.render());
  };
  const readAddress = async (): Promise<void> => {
    if (host.ownsPage && host.policy.sharing && LINK_LIKE.test(location.hash))
      await withPart((part) => part.openAddress(host));
  };

  session.listen(({ kind }) => kind === "opened" && void dress());
  session.controller.listen((event) => loaded?.promptToSend(host, event));
  addEventListener("hashchange", () => void readAddress(), { signal: host.signal });
  return {
    opponents: [
      {
        name: FRIEND,
        label: (words) => words.say("new.opponent.friend"),
        isOffered: () => host.policy.sharing,
        create: () => friendByLink(session),
        exchange: { begin: newExchange, read: readExchange },
      },
    ],
    status: (usual) => loaded?.friendStatus(host, usual) ?? {},
    announcement(usual) {
      if (loaded) return loaded.friendAnnouncement(host, usual);
      if (!exchangeOf(session) || usual.length === 0) return usual;
      // The usual words would not say that a link must be sent.
      void withPart((part) => part.friendAnnouncement(host, usual)).then((told) =>
        host.announce(told ?? usual),
      );
      return [];
    },
    async start() {
      await Promise.all([dress(), readAddress()]);
      return false;
    },
    openText: async (text) => (await withPart((part) => part.openLink(host, text))) ?? false,
  };
}
