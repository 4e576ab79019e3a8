import type { Link } from "../../core/links.ts";
import { gameAt } from "../../game/controller.ts";
import type { Session } from "../../game/session.ts";
import type { LinkExchange } from "./exchange.ts";
import { hasNewOffer } from "./judge-link.ts";

/** Plays what a link adds to the game on the board, so that it is seen and heard. */
export function takeNews(session: Session, link: Link): void {
  const { game, sender } = link;
  const { controller } = session;
  const turn = game.turns[controller.table.game.turns.length];
  if (turn) controller.play(turn);
  if (game.concession) {
    // The game ended where the friend ended it, whatever crossed with that.
    const { turns, concession } = controller.table.game;
    if (concession || turns.length > game.turns.length) controller.load(gameAt(game, game.turns.length));
    controller.concede(game.concession);
  } else if (hasNewOffer(link, session)) {
    session.changeExchange<LinkExchange>({ nextOffer: game.turns.length + 2 });
    controller.offerDraw(sender);
  }
  // The friend has yet to hear of a turn that crossed the link, or of a draw that two offers have made.
  const { turns, concession } = controller.table.game;
  const sent = concession === game.concession && turns.length === game.turns.length;
  session.changeExchange<LinkExchange>({ sent, sealed: game.turns.length });
}
