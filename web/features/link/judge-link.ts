import type { Link } from "../../core/links.ts";
import { standing } from "../../core/rules.ts";
import { enemyOf } from "../../core/sides.ts";
import type { GameData } from "../../core/types.ts";
import { type SessionState, sharedTurns } from "../../game/session-state.ts";
import { exchangeOf } from "./exchange.ts";

export type Relation = "news" | "same" | "older" | "own" | "contradicts";

type Known = Pick<SessionState, "game" | "seating" | "exchange">;

/** A friend may resign or take a draw that was offered, but may not end the game for both. */
function mayEndSo({ game, sender }: Link, known: Known): boolean {
  const exchange = exchangeOf(known);
  if (game.concession === "draw-agreed")
    return exchange?.offer === enemyOf(sender) || exchange?.offered === true;
  return game.concession === `${sender}-resigned`;
}

/**
 * Of two ends that crossed in the post, both devices keep the one with the lower rank: the earlier, then an agreed
 * draw, then the resignation of the side that was to move.
 */
function rankOfEnd(game: GameData): number {
  const { toMove } = standing({ ...game, concession: null });
  return (
    3 * game.turns.length +
    (game.concession === "draw-agreed" ? 0 : game.concession === `${toMove}-resigned` ? 1 : 2)
  );
}

export function hasNewOffer(
  { game, drawOffered }: Link,
  known: Pick<Known, "seating" | "exchange">,
): boolean {
  return drawOffered && game.turns.length >= (exchangeOf(known)?.nextOffer ?? 0);
}

function relate(link: Link, known: Known): Relation {
  const { game, sender, drawOffered } = link;
  if (known.seating.side === sender) return "own";
  const ahead = game.turns.length - known.game.turns.length;
  if (sharedTurns(game, known.game) < Math.min(game.turns.length, known.game.turns.length))
    return "contradicts";
  const { outcome, toMove } = standing({ ...known.game, concession: null });
  const own = known.game.concession;
  // Only the friend's own turn can be new, and only the player's own can have crossed with the link.
  const isNextTurn = ahead === 1 && toMove === sender && !outcome;
  const crossed = ahead === -1 && toMove === sender;
  if (ahead > 0 && !isNextTurn) return "contradicts";

  if (game.concession) {
    if (game.concession === own) return crossed ? "news" : "same";
    const isTheirs = own === `${sender}-resigned`;
    if (!mayEndSo(link, known) || isTheirs || (ahead < 0 && !crossed)) return "contradicts";
    return !own || rankOfEnd(game) < rankOfEnd(known.game) ? "news" : "older";
  }
  const exchange = exchangeOf(known);
  // Until the player's turn is sent, it does not answer an offer that it crossed.
  const isUnanswered = crossed && exchange?.sealed !== known.game.turns.length;
  if (own || (ahead < 0 && !isUnanswered)) return "older";
  if (ahead > 0 || (!outcome && hasNewOffer(link, known))) return "news";
  return ahead < 0 || (drawOffered && exchange?.offer !== sender) ? "older" : "same";
}

/** How a link stands to the game that it fits best; null if this device does not know its game. */
export function judgeLink<Game extends Known>(
  link: Link,
  games: readonly Game[],
): { readonly relation: Relation; readonly known: Game } | null {
  const copies = games.filter((game) => exchangeOf(game)?.id === link.id);
  const received = copies.filter(({ seating }) => seating.side !== link.sender);
  const judged = (received.length > 0 ? received : copies).map((known) => ({
    relation: relate(link, known),
    known,
  }));
  // A copy that has gone further outranks one that a stale tab left behind.
  const rank = ({ relation, known }: (typeof judged)[number]): number =>
    relation === "contradicts" ? -1 : known.game.turns.length;
  return judged.sort((one, other) => rank(other) - rank(one))[0] ?? null;
}
