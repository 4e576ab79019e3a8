// The secrets that hold this player's seats, and the hall that they are in. They never leave the store but for the server.

import { newSecret } from "../../live/secret.ts";
import { type Format, isWithin } from "../../platform/storage/format.ts";
import { hashOf } from "../../platform/storage/hash.ts";
import { SEAT_PREFIX } from "./exchange.ts";
import type { Host } from "./host.ts";

/** Counted from the last visit to the game. The server counts its 30 days from the friend's last turn. */
const KEPT_MS = 90 * 24 * 60 * 60 * 1000;

export interface Seat {
  readonly secret: string;
  readonly time: number;
  /** The save of the game that this player opened, which had its key before it had a code. */
  readonly save: string | null;
}

export const SEAT_FORMAT: Format<Seat> = {
  version: 1,
  parse: ({ secret, time, save }) =>
    typeof secret === "string" && isWithin(time, 0, Number.MAX_SAFE_INTEGER)
      ? { secret, time, save: typeof save === "string" ? save : null }
      : null,
};

/** `board` names the last board that the pupil was sent to: on screens, by its code. */
export const HALL_FORMAT: Format<{ readonly code: string; readonly board: string | null }> = {
  version: 1,
  parse: ({ code, board }) =>
    typeof code === "string" ? { code, board: typeof board === "string" ? board : null } : null,
};

/** Seats by their game's code, or by its id until it has one. A secret goes only to the server that it was made for. */
export class Seats {
  constructor(private readonly host: Pick<Host, "store" | "options">) {
    const { store } = host;
    for (const name of store.names(SEAT_PREFIX)) {
      const seat = store.read(name, SEAT_FORMAT);
      if (seat && Date.now() - seat.time > KEPT_MS) store.remove(name, SEAT_FORMAT);
    }
  }

  find(game: string | number): Seat | null {
    return this.host.store.read(this.nameOf(game), SEAT_FORMAT);
  }

  isHeldBy(profile: string, code: string): boolean {
    return this.host.store.has(this.nameOf(code), profile);
  }

  /** Stored before the server hears of it, so that no seat is ever taken and then lost. */
  take(game: string | number): string {
    const secret = this.find(game)?.secret ?? newSecret();
    this.keep(game, secret);
    return secret;
  }

  keep(game: string | number, secret: string, save = this.find(game)?.save ?? null): void {
    this.host.store.write(this.nameOf(game), SEAT_FORMAT, { secret, time: Date.now(), save });
  }

  forget(game: string | number): void {
    this.host.store.remove(this.nameOf(game), SEAT_FORMAT);
  }

  private nameOf(game: string | number): string {
    const kind = typeof game === "string" ? "code" : "id";
    return `${SEAT_PREFIX}${hashOf(this.host.options.server ?? "").toString(36)}:${kind}-${game}`;
  }
}
