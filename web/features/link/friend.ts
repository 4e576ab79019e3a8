import type { Opponent } from "../../game/opponent.ts";
import type { Session } from "../../game/session.ts";
import { exchangeOf, type LinkExchange } from "./exchange.ts";

/**
 * A friend whose turns come and go as links. As in play by post, an offer of a draw follows the offerer's turn and is
 * declined by the next one. So a refusal needs no link, which could not be told from the one before the offer.
 */
export function friendByLink(session: Session): Opponent {
  return {
    kind: "friend",
    // Only what the friend cannot have seen may be taken back.
    allowsTakeBack({ game }) {
      const exchange = exchangeOf(session);
      return exchange?.sent === false && (game.concession !== null || game.turns.length > exchange.sealed);
    },
    hear(event, { offer }) {
      if (!["played", "redone", "conceded", "offered"].includes(event.kind)) return;
      const { side } = session.seating;
      const answered = event.kind === "played" && event.turn.side !== side;
      const offered = offer === side || (!answered && exchangeOf(session)?.offered === true);
      session.changeExchange<LinkExchange>({ sent: false, offered });
    },
  };
}
