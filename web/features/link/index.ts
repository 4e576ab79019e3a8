import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import { exchangeOf, FRIEND, newExchange, readExchange } from "./exchange.ts";
import { friendByLink } from "./friend.ts";
import type { Host } from "./host.ts";

/** A link, even one whose beginning was altered, rather than an anchor on the page. */
const LINK_LIKE = /^#(\w+=)?mb|^#(at|dark|light)=|^#[a-z\d]{12,}\W*$/i;

/** A game that was shared. It is the only link that a game in someone else's page opens. */
const SHARED_LIKE = /[#&]game=mb\d/i;

/** Play by link: the whole game travels in each link, so it needs no server. */
export function link(host: Host): Feature {
  const { session } = host;
  const part = onDemand(
    host,
    () => import("./part.ts"),
    (code) => code,
  );
  const dress = async (): Promise<void> => {
    if (exchangeOf(session)) await part.fetch(host.signal);
  };
  const readAddress = async (): Promise<void> => {
    const { hash } = location;
    const isFirst = (document.querySelector(host.element.localName) ?? host.element) === host.element;
    const isWanted = SHARED_LIKE.test(hash) ? isFirst : host.ownsPage && LINK_LIKE.test(hash);
    if (isWanted && host.policy.sharing) await part.use(({ openAddress }) => openAddress(host), host.signal);
  };

  session.listen(({ kind }) => kind === "opened" && void dress());
  session.controller.listen((event) => part.loaded?.promptToSend(host, event));
  addEventListener("hashchange", () => void readAddress(), { signal: host.signal });
  return {
    opponents: [
      {
        name: FRIEND,
        label: (words) => words.say("new.opponent.friend"),
        help: (words) => words.say("new.opponent.friend.help"),
        isOffered: () => host.policy.sharing,
        create: () => friendByLink(session),
        exchange: { begin: newExchange, read: readExchange },
      },
    ],
    status: (usual) => part.loaded?.friendStatus(host, usual) ?? {},
    announcement(usual) {
      if (part.loaded) return part.loaded.friendAnnouncement(host, usual);
      if (!exchangeOf(session) || usual.length === 0) return usual;
      // The usual words would not say that a link must be sent.
      void part
        .use(({ friendAnnouncement }) => friendAnnouncement(host, usual))
        .then((told) => host.announce(told ?? usual));
      return [];
    },
    async start() {
      await Promise.all([dress(), readAddress()]);
      return false;
    },
    openText: async (text) => (await part.use(({ openLink }) => openLink(host, text))) ?? false,
  };
}
