import type { GameData } from "../../core/types.ts";
import type { Exchange, SessionState } from "../../game/session-state.ts";
import { isWithin } from "../../platform/storage/format.ts";

export const FRIEND = "friend";

/** As many as a link can name. */
const GAME_IDS = 2 ** 32;

/** What has passed between two friends who play by link. */
export interface LinkExchange extends Exchange {
  /** The same on both devices, and in every link of the game. */
  readonly id: number;
  /** The turns that the friend may have seen, which cannot be taken back. */
  readonly sealed: number;
  /** The player has offered a draw since the friend's last turn, so the friend's agreement may still be on its way. */
  readonly offered: boolean;
  /** A friend offers a draw once a move. An offer in a link with fewer turns than this has been heard. */
  readonly nextOffer: number;
}

export function newExchange(id = Math.floor(Math.random() * GAME_IDS)): LinkExchange {
  return { id, sealed: 0, sent: false, offer: null, offered: false, nextOffer: 0 };
}

export function readExchange(
  stored: Exchange & Readonly<Record<string, unknown>>,
  { turns }: GameData,
): LinkExchange | null {
  const { id, sealed, sent, offer, offered } = stored;
  // Older saves know only of an offer that stands.
  const { nextOffer = offer && !offered ? turns.length + 2 : 0 } = stored;
  const intact =
    isWithin(id, 0, GAME_IDS - 1) &&
    isWithin(sealed, 0, turns.length) &&
    isWithin(nextOffer, 0, Number.MAX_SAFE_INTEGER);
  return intact ? { id, sealed, sent, offer, offered: offered === true, nextOffer } : null;
}

/** Null unless the game is played by link. */
export function exchangeOf({
  seating,
  exchange,
}: Pick<SessionState, "seating" | "exchange">): LinkExchange | null {
  return seating.opponent === FRIEND ? (exchange as LinkExchange) : null;
}
