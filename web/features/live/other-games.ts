// The player's unfinished live games that are not on the board.

import { standing } from "../../core/rules.ts";
import { fieldOf, listSaves } from "../../game/saves/listing.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import { leadsTo } from "../../game/session-state.ts";
import type { Phrase } from "../../i18n/words.ts";
import { gameOf } from "../../live/game-of.ts";
import type { GameView } from "../../live/protocol.ts";
import { Room } from "../../live/room.ts";
import { exchangeOf, LIVE, type LiveExchange } from "./exchange.ts";
import type { Host } from "./host.ts";
import type { Seats } from "./seats.ts";

/** The latest games. Each takes a socket, and a class shares the server's limit on those. */
const MOST_FOLLOWED = 10;

function withExchange(saved: SavedGame, changes: Partial<LiveExchange>): SavedGame {
  return { ...saved, exchange: saved.exchange && { ...saved.exchange, ...changes } };
}

/** The save as the server has it. One that holds a turn or a resignation which has yet to be sent stays as it is. */
export function caughtUp(saved: SavedGame, view: GameView, time: number): SavedGame {
  const exchange = exchangeOf(saved);
  if (!exchange || view.n <= exchange.seen) return saved;
  if (view.number !== exchange.number) return withExchange(saved, { idle: "gone" });
  const game = gameOf(view);
  const idle = view.full ? undefined : "invited";
  const isAhead = saved.game.turns.length > exchange.confirmed || saved.game.concession !== null;
  if (isAhead && !leadsTo(saved.game, game) && !standing(game).outcome)
    return idle === exchange.idle ? saved : withExchange(saved, { idle });
  const clock = view.clock && { left: view.clock.left, times: view.clock.times, paused: false };
  const progress = { seen: view.n, confirmed: game.turns.length, sent: true, offer: null, idle } as const;
  return { ...withExchange(saved, progress), game, clock, time, pending: null };
}

/** Keeps their entries in My games true, and tells the player when one of them needs them. */
export class OtherGames {
  /** By the key of the save. */
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly host: Host,
    private readonly seats: Seats,
  ) {
    // After the new game has been saved, and has its key.
    host.session.listen(({ kind }) => kind === "opened" && queueMicrotask(() => this.choose()));
    host.signal.addEventListener("abort", () => this.restart());
    this.choose();
  }

  restart(): void {
    for (const key of [...this.rooms.keys()]) this.drop(key);
    this.choose();
  }

  private choose(): void {
    const { store, saves, options, signal } = this.host;
    const { server } = options;
    if (signal.aborted || !server) return;
    const codes = new Map<string, string>();
    for (const listed of listSaves(store)) {
      if (codes.size === MOST_FOLLOWED) break;
      const isOther = fieldOf(listed, "seating", "opponent") === LIVE && listed.key !== saves.current?.key;
      const saved = isOther ? saves.read(listed.key) : null;
      const { code, idle } = (saved && !standing(saved.game).outcome && exchangeOf(saved)) || {};
      if (code && idle !== "gone" && this.seats.find(code)) codes.set(listed.key, code);
    }
    for (const key of [...this.rooms.keys()]) if (!codes.has(key)) this.drop(key);
    for (const [key, code] of codes) {
      if (this.rooms.has(key)) continue;
      const hello = () => ({ type: "follow", code }) as const;
      this.rooms.set(key, new Room(server, hello, () => this.hear(key)));
    }
  }

  private drop(key: string): void {
    this.rooms.get(key)?.close();
    this.rooms.delete(key);
    this.host.notices.remove(key);
  }

  private hear(key: string): void {
    const { store, saves } = this.host;
    const room = this.rooms.get(key);
    const before = saves.read(key);
    if (!room || !before) return;
    const isGone = room.connection.problem === "no-such-code";
    const [{ view }, time] = [room, Date.now()];
    const updated = (saved: SavedGame): SavedGame =>
      isGone ? withExchange(saved, { idle: "gone" }) : view ? caughtUp(saved, view, time) : saved;
    const after = updated(before);
    if (after === before) return;
    store.update(key, saves.format, (stored) => stored && updated(stored));
    const { outcome, toMove } = standing(after.game);
    if (outcome || after.exchange?.idle === "gone") this.drop(key);
    else if (before.exchange?.idle === "invited" && !after.exchange?.idle)
      this.call(key, (words) => words.say("live.arrived"));
    else if (!after.exchange?.idle && toMove === after.seating.side)
      this.call(key, (words) => words.say("games.your-turn"));
    else this.host.notices.remove(key);
  }

  private call(key: string, news: Phrase): void {
    const { notices, saves, dialogs } = this.host;
    const run = (): void => {
      const saved = saves.read(key);
      dialogs.close();
      if (saved) saves.open(saved);
    };
    notices.add(key, (words) => `${words.say("live.opponent")}: ${news(words)}`, {
      label: (words) => words.say("games.open"),
      run,
    });
  }
}
