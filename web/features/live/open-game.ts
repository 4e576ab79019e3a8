import type { Side } from "../../core/types.ts";
import { writeRecord } from "../../core/write-record.ts";
import { SAVE_PREFIX, unlisted } from "../../game/saves/saved-game.ts";
import { freshState, type Seating } from "../../game/session-state.ts";
import { gameOf } from "../../live/game-of.ts";
import type { GameView } from "../../live/protocol.ts";
import { exchangeOf, LIVE, type LiveExchange, newExchange } from "./exchange.ts";
import type { Host } from "./host.ts";
import type { Seats } from "./seats.ts";

type Names = GameView["names"];

export function seatingFor({ terms }: GameView, you: Side | null, usual: Seating): Seating {
  const clock = terms.clock && {
    minutes: Math.max(1, Math.round(terms.clock.initialMs / 600)) / 100,
    increment: Math.round(terms.clock.incrementMs / 1000),
  };
  return { ...usual, opponent: LIVE, side: you ?? "dark", clock, undo: terms.takeBacks && you !== null };
}

/** Puts the server's game on the board. Every tab gives it the same entry in My games, and a watcher gives it none. */
export function openGame(host: Host, seats: Seats, view: GameView, you: Side | null): void {
  const { session, saves, store } = host;
  const { code, number, n: seen, turns } = view;
  const watching = you === null;
  const exchange: LiveExchange = {
    ...newExchange(),
    code,
    number,
    seen,
    confirmed: turns.length,
    sent: true,
    watching,
  };
  const seating = seatingFor(view, you, session.seating);
  const fresh = { ...unlisted(freshState(gameOf(view), seating, exchange)), kept: 0 };
  if (watching) {
    saves.goOn(fresh);
    return;
  }
  const key = (number === 1 && seats.find(code)?.save) || `${SAVE_PREFIX}${code}-${number}`;
  const stored = saves.read(key);
  const isOwn = stored !== null && exchangeOf(stored)?.code === code;
  const saved = isOwn ? { ...stored, seating, kept: 0 } : { ...fresh, key };
  store.write(key, saves.format, saved);
  saves.goOn(saved);
}

/** Writes the nicknames into the saved game, for My games and its record. Notes that the player has written stay. */
export function keepNames({ saves }: Pick<Host, "saves">, names: Names, earlier: Names = names): void {
  const { current } = saves;
  if (!current?.key) return;
  const notesOf = ({ dark, light }: Names): string =>
    writeRecord(
      { ...current.game, turns: [], concession: null },
      { ...(dark && { Dark: dark }), ...(light && { Light: light }) },
    );
  const written = [earlier, { ...names, dark: null }, { ...names, light: null }].map(notesOf);
  const notes = notesOf(names);
  saves.annotate(current.key, (stored) =>
    stored.notes === null || written.includes(stored.notes) ? notes : null,
  );
}
