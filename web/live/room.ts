import { standing } from "../core/rules.ts";
import { enemyOf, SIDES } from "../core/sides.ts";
import type { BySide, Side } from "../core/types.ts";
import { Connection } from "./connection.ts";
import { gameOf } from "./game-of.ts";
import type { Command, GameView, Hello, Message, OfferKind, Presence, Refusal } from "./protocol.ts";

/** A reload is over by then, and is not worth a word to the other player. */
const AWAY_AFTER_MS = 1500;

/** What the server has said of one game, kept up to date. */
export class Room {
  readonly connection: Connection;
  view: GameView | null = null;
  /** Null for a watcher. */
  you: Side | null = null;
  away: BySide<boolean> = { dark: false, light: false };
  /** The sides whose absence counts against them: it is their turn, and both have played. */
  awaited: BySide<boolean> = { dark: false, light: false };
  /** The sides that have stayed away so long that the game may be claimed from them. */
  forfeit: BySide<boolean> = { dark: false, light: false };
  watchers = 0;
  /** The date at which the view's clock was right. */
  private viewedAt = 0;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    server: string,
    hello: () => Hello,
    private readonly changed: () => void,
  ) {
    this.connection = new Connection(server, { hello, hear: (message) => this.hear(message), changed });
  }

  /** The clock as it stands at this moment. */
  get clock(): GameView["clock"] {
    const clock = this.view?.clock;
    if (!clock?.running) return clock ?? null;
    const left = Math.max(0, clock.left[clock.running] - Math.max(0, Date.now() - this.viewedAt));
    return { ...clock, left: { ...clock.left, [clock.running]: left } };
  }

  hasOffer(kind: OfferKind, by: Side): boolean {
    return this.view?.offers.some((offer) => offer.kind === kind && offer.by === by) ?? false;
  }

  /** With no `seen`, the command is for the game as it stands when it is sent, unless a rematch has begun. */
  send(command: Command, seen?: number): Promise<Refusal | null> {
    const number = this.view?.number;
    return this.connection.request(() =>
      this.view && this.view.number === (number ?? this.view.number)
        ? { type: "play", seen: seen ?? this.view.n, command }
        : null,
    );
  }

  close(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.connection.finish();
  }

  private hear(message: Message): void {
    const { view } = this;
    if (message.type === "presence") this.hearPresence(message);
    else if (message.type === "state") {
      [this.you, this.view, this.viewedAt] = [message.you, message.game, Date.now()];
    } else if (message.type === "turn" && view && message.n > view.n) {
      if (message.n === view.n + 1) this.hearTurn(view, message.turn, message.left ?? 0);
      else this.connection.reopen();
    }
    this.changed();
  }

  private hearTurn(view: GameView, turn: string, left: number): void {
    const mover = standing(gameOf(view)).toMove;
    const clock = view.clock && {
      left: { ...view.clock.left, [mover]: left },
      running: enemyOf(mover),
      times: [...view.clock.times, left],
    };
    this.view = { ...view, n: view.n + 1, cause: null, turns: [...view.turns, turn], made: [], clock };
    this.viewedAt = Date.now();
  }

  private hearPresence({ away, claimIn, watchers }: Presence): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.watchers = watchers;
    this.awaited = { dark: claimIn.dark !== null, light: claimIn.light !== null };
    for (const side of SIDES) {
      const ms = claimIn[side];
      const mark = (what: "away" | "forfeit", holds: boolean): void => {
        this[what] = { ...this[what], [side]: holds };
      };
      const markLater = (what: "away" | "forfeit", delay: number): void => {
        const timer = setTimeout(() => {
          mark(what, true);
          this.changed();
        }, delay);
        this.timers.push(timer);
      };
      if (ms !== 0) mark("forfeit", false);
      if (away[side]) markLater("away", AWAY_AFTER_MS);
      else mark("away", false);
      if (ms !== null) markLater("forfeit", Math.max(ms, AWAY_AFTER_MS));
    }
  }
}
