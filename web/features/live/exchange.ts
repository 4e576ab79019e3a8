import type { Exchange, SessionState } from "../../game/session-state.ts";
import { isWithin } from "../../platform/storage/format.ts";

export const LIVE = "live";
/** The store's name for the hall that the player is in. */
export const HALL = "hall";
/** How the store's names for the player's seats begin. */
export const SEAT_PREFIX = "seat:";

/** Where a live game stands on its server. Snapshots and backups carry this, so the seat's secret is not in it. */
export interface LiveExchange extends Exchange {
  /** Names the seat's secret in the store, until there is a code. */
  readonly id: number;
  readonly code: string | null;
  /** Which game under that code this is: rematches share one. */
  readonly number: number;
  /** The last event that the board has shown, and how many turns the server had then. One more is yet to be sent. */
  readonly seen: number;
  readonly confirmed: number;
}

export function newExchange(): LiveExchange {
  const id = Math.floor(Math.random() * 2 ** 32);
  return { id, code: null, number: 1, seen: 0, confirmed: 0, sent: false, offer: null, watching: false };
}

export function readExchange(stored: Exchange & Readonly<Record<string, unknown>>): LiveExchange | null {
  const { id, code, number, seen, confirmed, sent, offer, watching } = stored;
  const idle = stored.idle === "invited" || stored.idle === "gone" ? stored.idle : undefined;
  const isCount = (value: unknown): value is number => isWithin(value, 0, 2 ** 32);
  const intact = isCount(id) && isCount(number) && isCount(seen) && isCount(confirmed);
  return intact && (code === null || typeof code === "string")
    ? { id, code, number, seen, confirmed, sent, offer, watching: watching === true, idle }
    : null;
}

/** Null unless the game is live. */
export function exchangeOf({
  seating,
  exchange,
}: Pick<SessionState, "seating" | "exchange">): LiveExchange | null {
  return seating.opponent === LIVE ? (exchange as LiveExchange) : null;
}
