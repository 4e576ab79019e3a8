import { newGame, standing, writeRules } from "../../core/rules.ts";
import { enemyOf, SIDES } from "../../core/sides.ts";
import type { BySide, GameData, Side } from "../../core/types.ts";
import type { Opponent } from "../../game/opponent.ts";
import { against } from "../../game/player.ts";
import { sharedTurns } from "../../game/session-state.ts";
import type { GameEvent } from "../../game/table.ts";
import type { Problem } from "../../live/connection.ts";
import { gameOf } from "../../live/game-of.ts";
import type { Command, GameView, Hello, OfferKind } from "../../live/protocol.ts";
import { Room } from "../../live/room.ts";
import { exchangeOf, type LiveExchange } from "./exchange.ts";
import type { Host } from "./host.ts";
import { keepNames, openGame, seatingFor } from "./open-game.ts";
import type { Seats } from "./seats.ts";

/** A turn that has had no answer for this long is more than lag, and the server is charging for it. */
const LATE_MS = 2000;

/**
 * Keeps the player's own game in step with its room on the server. The server is always right, except that the
 * board is ahead of it by the player's own turn or resignation until that is answered.
 */
export class Match {
  room: Room | null = null;
  readonly side: Side;
  readonly watching: boolean;
  private exchange: LiveExchange;
  /** The commands that await an answer, by what they do. */
  private readonly asked = new Set<string>();
  private isApplying = false;
  /** The date at which the board came to stand as it does, if that was seen to happen. */
  private turnBegan: number | null = null;
  private shown: GameView | null = null;
  private isLate = false;
  private lateness: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    private readonly seats: Seats,
    exchange: LiveExchange,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    const { session } = host;
    const { game, standing: reached, arrival, offer } = session.controller.table;
    this.exchange = exchange;
    this.side = session.seating.side;
    this.watching = exchange.watching === true;
    // Turns that were given, and not played here, become the first position.
    const restarts = !exchange.code && session.state.staged && game.turns.length > 0;
    const first = restarts ? newGame(game.rules, reached.outcome ? null : reached.position) : game;
    session.controller.load(first, this.players(), { pending: arrival?.step ?? null, offer });
    this.connect();
    signal.addEventListener("abort", () => this.room?.close());
  }

  get problem(): Problem | null {
    return this.room ? this.room.connection.problem : "no-such-code";
  }

  /** Whether the board shows a turn or a resignation that should have reached the server by now, and has not. */
  get isHeldUp(): boolean {
    const { code, sent, idle } = this.exchange;
    return (
      code !== null &&
      !sent &&
      !idle &&
      this.room?.connection.hasFailed === false &&
      (this.isLate || this.problem !== null)
    );
  }

  /** Sends a command, unless the same one is on its way. */
  ask(command: Command, seen?: number): void {
    const name = "kind" in command ? `${command.do} ${command.kind}` : command.do;
    if (!this.room || this.asked.has(name)) return;
    this.asked.add(name);
    void this.room.send(command, seen).then((refusal) => {
      this.asked.delete(name);
      if (refusal === "too-long") this.host.notices.add("live", (words) => words.say("live.problem.full"));
      // The refusal of a repeat may come after the next turn has been made, and says nothing of that one.
      const isOwed = name === "resign" || (name === "turn" && seen === this.exchange.seen);
      this.update(refusal !== null && isOwed);
    });
    this.changed();
  }

  /** Whether the player's offer stands, or is on its way. */
  isOffering(kind: OfferKind): boolean {
    return this.asked.has(`offer ${kind}`) || this.room?.hasOffer(kind, this.side) === true;
  }

  /** Whether the friend's offer awaits the player's answer. */
  isOffered(kind: OfferKind): boolean {
    const isAnswered = this.asked.has(`accept ${kind}`) || this.asked.has(`decline ${kind}`);
    return !this.watching && !isAnswered && this.room?.hasOffer(kind, enemyOf(this.side)) === true;
  }

  mayOffer(kind: OfferKind): boolean {
    const { room, side } = this;
    const wasMade = room?.view?.made.some((offer) => offer.kind === kind && offer.by === side);
    return !this.watching && room?.connection.connected === true && !wasMade && !this.isOffering(kind);
  }

  /** Starts again with the server that the options now name. */
  connect(): void {
    const { server } = this.host.options;
    const { code, id } = this.exchange;
    this.room?.close();
    this.room = null;
    if (!server) return;
    const secret = code ? (this.seats.find(code)?.secret ?? null) : this.seats.take(id);
    if (!secret && !this.watching) return;
    if (code && secret) this.seats.keep(code, secret);
    const { game } = this.host.session.controller.table;
    const { clock, undo } = this.host.session.seating;
    const terms = {
      rules: writeRules(game.rules),
      start: game.start,
      clock: clock && { initialMs: Math.round(clock.minutes * 60_000), incrementMs: clock.increment * 1000 },
      takeBacks: undo,
    };
    const hello = (): Hello =>
      this.exchange.code === null && secret
        ? { type: "create", secret, terms, side: this.side, name: null }
        : { type: "join", code: this.exchange.code ?? "", secret: this.watching ? null : secret, name: null };
    this.room = new Room(server, hello, () => this.update());
  }

  private players(): BySide<Opponent> {
    const friend = (side: Side): Opponent => ({
      kind: "friend",
      name: (words) => this.room?.view?.names[side] ?? (this.watching ? "" : words.say("seat.friend")),
      allowsTakeBack: ({ standing }) =>
        !standing.outcome && this.room?.view?.full === true && this.mayOffer("take-back"),
      askTakeBack: () => this.ask({ do: "offer", kind: "take-back" }),
      hear: (event) => this.hear(event),
    });
    const [dark, light] = [friend("dark"), friend("light")];
    return this.watching ? { dark, light } : against(this.side === "dark" ? light : dark, this.side);
  }

  private hear({ kind }: GameEvent): void {
    if (this.isApplying || this.signal.aborted) return;
    // The controller is still telling of this event, and must not be changed under it.
    if (kind === "played" || kind === "conceded") queueMicrotask(() => this.update());
    else if (kind === "offered") this.ask({ do: "offer", kind: "draw" });
  }

  private update(wasRefused = false): void {
    if (this.signal.aborted) return;
    const { room } = this;
    if (room?.view && !room.connection.hasFailed) {
      this.isApplying = true;
      this.follow(room, room.view, wasRefused);
      this.isApplying = false;
    } else if (room?.connection.hasFailed) {
      const { clock } = this.host.session;
      clock?.set({ dark: clock.left("dark"), light: clock.left("light") }, null);
      if (this.problem === "no-such-code") this.changeExchange({ idle: "gone" });
    } else if (
      this.exchange.code &&
      this.host.session.controller.table.game.turns.length > this.exchange.confirmed
    )
      this.noteLead(true);
    if (!this.signal.aborted) this.changed();
  }

  private follow(room: Room, view: GameView, wasRefused: boolean): void {
    const { session, saves } = this.host;
    const seating = seatingFor(view, room.you, session.seating);
    const isReseated =
      this.watching !== (room.you === null) ||
      seating.side !== this.side ||
      JSON.stringify(seating.clock) !== JSON.stringify(session.seating.clock);
    if (view.number !== this.exchange.number && !this.shown && saves.current?.kept) {
      // An earlier game, opened from the list, stays on the board whatever has been played since.
      room.close();
      this.room = null;
    } else if (view.number !== this.exchange.number || isReseated)
      openGame(this.host, this.seats, view, room.you);
    else {
      const isAhead = this.followGame(view, wasRefused);
      if (this.signal.aborted) return;
      this.noteLead(isAhead);
      const { clock } = room;
      const stop = (side: Side): number => session.clock?.left(side) ?? 0;
      if (isAhead && !this.isHeldUp) session.clock?.set({ dark: stop("dark"), light: stop("light") }, null);
      else if (clock) session.clock?.set(clock.left, clock.running, clock.times);
      if (view !== this.shown) this.remember(view, isAhead);
    }
  }

  /** Brings the board to the server's game, or sends what the board is ahead by, and says which. */
  private followGame(view: GameView, wasRefused: boolean): boolean {
    const { controller } = this.host.session;
    const { game: own, standing: reached } = controller.table;
    const game = gameOf(view);
    const { outcome, toMove } = standing(game);
    const shared = sharedTurns(own, game);
    const mayLead = !wasRefused && !outcome && !this.watching;
    const hasTurn =
      mayLead &&
      toMove === this.side &&
      shared === game.turns.length &&
      shared === this.exchange.confirmed &&
      own.turns.length === shared + 1;
    const hasResigned = mayLead && own.concession === `${this.side}-resigned`;
    if (hasTurn && view.full && reached.last) {
      const spent = this.turnBegan && Math.max(0, Date.now() - this.turnBegan);
      this.ask({ do: "turn", turn: reached.last.text, spent }, this.exchange.seen);
    }
    if (hasResigned) this.ask({ do: "resign" });
    if (hasTurn || hasResigned) return true;

    if (this.shown && this.shown.turns.length !== view.turns.length) this.turnBegan = Date.now();
    this.showGame(own, game, shared);
    const { offer } = controller.table;
    if (offer && !this.isOffering("draw")) controller.answerDraw(false);
    return false;
  }

  private showGame(own: GameData, game: GameData, shared: number): void {
    const { controller } = this.host.session;
    if (shared === own.turns.length && shared === game.turns.length && own.concession === game.concession)
      return;
    if (shared < own.turns.length || own.concession) controller.load({ ...game, concession: null });
    else for (const turn of game.turns.slice(shared)) controller.play(turn);
    if (game.concession) controller.concede(game.concession);
  }

  private noteLead(isAhead: boolean): void {
    if (this.exchange.code && this.exchange.sent === isAhead) this.changeExchange({ sent: !isAhead });
    if (isAhead) {
      this.lateness ??= setTimeout(() => {
        this.isLate = true;
        this.update();
      }, LATE_MS);
    } else {
      clearTimeout(this.lateness);
      [this.lateness, this.isLate] = [undefined, false];
    }
  }

  private changeExchange(changes: Partial<Omit<LiveExchange, "offer">>): void {
    this.host.session.changeExchange<LiveExchange>(changes);
    this.exchange = exchangeOf(this.host.session) ?? this.exchange;
  }

  private remember(view: GameView, isAhead: boolean): void {
    const { host, seats, shown } = this;
    const { code, id } = this.exchange;
    this.shown = view;
    // A turn that waits is sent as of the event that it answered, so that the server can tell if it is stale.
    const progress = isAhead ? {} : { seen: view.n, confirmed: view.turns.length };
    this.changeExchange({
      code: view.code,
      sent: !isAhead,
      idle: view.full ? undefined : "invited",
      ...progress,
    });
    if (!code) {
      seats.keep(view.code, seats.take(id), host.saves.current?.key ?? null);
      seats.forget(id);
    }
    if (SIDES.some((side) => view.names[side] !== (shown?.names[side] ?? null)))
      keepNames(host, view.names, shown?.names);
  }
}
