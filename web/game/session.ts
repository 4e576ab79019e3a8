import { standing } from "../core/rules.ts";
import type { BySide, GameData, Outcome } from "../core/types.ts";
import type { Phrase } from "../i18n/words.ts";
import { Emitter } from "../platform/emitter.ts";
import { Clock } from "./clock.ts";
import { Controller } from "./controller.ts";
import type { Opponent } from "./opponent.ts";
import { against, PERSON, TWO_PEOPLE } from "./player.ts";
import {
  type Ending,
  type Exchange,
  freshState,
  hasBegun,
  type Seating,
  type SessionState,
} from "./session-state.ts";
import type { GameEvent } from "./table.ts";

/** A sort of opponent that a feature brings. */
export interface OpponentKind {
  /** As saves name it. */
  readonly name: string;
  readonly label: Phrase;
  /** A few words on how it differs from the others. */
  readonly help: Phrase;
  /** Whether New game offers it now. */
  isOffered(): boolean;
  /** `signal` aborts when the game leaves the board. */
  create(seating: Seating, signal: AbortSignal): Opponent;
  /** For an opponent elsewhere. */
  readonly exchange?: {
    begin(): Exchange;
    /** Checks the kind's own stored fields. Null if they are damaged. */
    read(stored: Exchange & Readonly<Record<string, unknown>>, game: GameData): Exchange | null;
  };
  /** A referee elsewhere keeps the time and sets the clock, and there are no hints. */
  readonly refereed?: boolean;
}

export type SessionEvent =
  /** Another game is about to take the board, and has taken it. */
  | { readonly kind: "leaving" | "opened" }
  /** `state` has changed. It is `news` if someone did more than step through the game. */
  | { readonly kind: "changed"; readonly news: boolean }
  /** The game has ended. If it had done so before an Undo, this result takes the place of the `earlier`. */
  | { readonly kind: "result"; readonly outcome: Outcome; readonly earlier: Ending | null }
  | { readonly kind: "tick" };

const newId = (): string => Math.random().toString(36).slice(2, 12);

function endingOf({ concession }: GameData, outcome: Outcome | null): Ending | null {
  return outcome && { winner: outcome.winner, conceded: concession !== null };
}

/** The player's own game: its controller, who plays it, and its clock. */
export class Session extends Emitter<SessionEvent> {
  readonly controller: Controller;
  readonly kinds = new Map<string, OpponentKind>();
  private terms: Omit<SessionState, "game" | "shown" | "pending" | "clock">;
  private timer: Clock | null = null;
  private seated = new AbortController();
  private hidden = false;

  /** Two people sit at it until a game is opened. */
  constructor(game: GameData, seating: Seating) {
    super();
    this.terms = {
      seating: { ...seating, opponent: "human", clock: null },
      exchange: null,
      staged: false,
      ending: null,
    };
    this.controller = new Controller(game, TWO_PEOPLE);
    this.controller.listen((event) => this.follow(event));
  }

  get seating(): Seating {
    return this.terms.seating;
  }

  get exchange(): Exchange | null {
    const { exchange } = this.terms;
    return exchange && { ...exchange, offer: this.controller.table.offer };
  }

  get clock(): Clock | null {
    return this.timer;
  }

  get isRefereed(): boolean {
    return this.kinds.get(this.seating.opponent)?.refereed === true;
  }

  /** Whether a clock or a live opponent is waiting, so that this is no time for anything else. */
  get isUrgent(): boolean {
    return (this.timer !== null || this.isRefereed) && !this.controller.table.standing.outcome;
  }

  /** Whether the game has begun and not ended. */
  get isMidGame(): boolean {
    const { game, standing: reached } = this.controller.table;
    return !reached.outcome && hasBegun(game);
  }

  get state(): SessionState {
    const { table, furthest, isLookingBack } = this.controller;
    const { exchange } = this;
    // A turn that an opponent elsewhere never saw is no part of the game.
    const keepsUndone = isLookingBack && !exchange;
    return {
      ...this.terms,
      game: keepsUndone ? furthest : table.game,
      shown: keepsUndone ? table.game.turns.length : null,
      pending: table.arrival?.step ?? null,
      exchange,
      clock: this.timer?.state ?? null,
    };
  }

  /** Whether a referee still has this game going, wherever the board is. Advice on it would be cheating. */
  isInPlayElsewhere({ game, seating, exchange }: SessionState): boolean {
    const isRefereed = this.kinds.get(seating.opponent)?.refereed === true;
    return isRefereed && exchange?.idle !== "gone" && !standing(game).outcome;
  }

  /** Puts a new game on the board. One with turns or a position is staged, unless they are those of the option `moves`. */
  begin(game: GameData, seating: Seating = this.seating, origin?: "moves"): void {
    const state = freshState(game, seating, this.kinds.get(seating.opponent)?.exchange?.begin());
    this.open(origin === "moves" && state.staged ? { ...state, staged: false, fromMoves: true } : state);
  }

  /** Goes on with a game, in place of the one on the board. */
  open(state: SessionState): void {
    this.emit({ kind: "leaving" });
    this.seat({ ...state, ending: state.ending ?? endingOf(state.game, standing(state.game).outcome) });
    this.emit({ kind: "opened" });
  }

  /** Changes who plays, and keeps the game. */
  reseat(changes: Partial<Seating>): void {
    const { state } = this;
    const seating = { ...state.seating, ...changes };
    const sameKind = seating.opponent === state.seating.opponent;
    const exchange = sameKind
      ? state.exchange
      : (this.kinds.get(seating.opponent)?.exchange?.begin() ?? null);
    const unrated = hasBegun(state.game) || state.unrated;
    this.seat({ ...state, seating, exchange, unrated, clock: "clock" in changes ? null : state.clock });
    this.emit({ kind: "changed", news: false });
  }

  /** For the opponent whose exchange it is. */
  changeExchange<Own extends Exchange>(changes: Partial<Omit<Own, "offer">>): void {
    const { exchange } = this.terms;
    this.terms = { ...this.terms, exchange: exchange && { ...exchange, ...changes } };
    this.emit({ kind: "changed", news: true });
  }

  /** Notes that the player has had advice on this game. */
  unrate(): void {
    if (this.terms.unrated) return;
    this.terms = { ...this.terms, unrated: true };
    this.emit({ kind: "changed", news: false });
  }

  setPaused(paused: boolean): void {
    this.timer?.setPaused(paused);
    this.emit({ kind: "changed", news: false });
  }

  /** The clock waits while the game is out of sight, unless a referee keeps it. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (!this.timer || this.isRefereed) return;
    this.timer.hold(hidden);
    this.emit({ kind: "changed", news: false });
  }

  close(): void {
    this.seated.abort();
    this.timer?.hold(true);
  }

  private seat(state: SessionState): void {
    const { id, game, shown, pending, seating, exchange, clock, staged, fromMoves, unrated, ending } = state;
    this.close();
    this.seated = new AbortController();
    this.terms = { id, seating, exchange, staged, fromMoves, unrated, ending };
    this.timer = seating.clock && new Clock(seating.clock, clock);
    this.timer?.hold(this.hidden && !this.isRefereed);
    this.timer?.listen((event) =>
      event === "flag" && !this.isRefereed ? this.flag() : this.emit({ kind: "tick" }),
    );
    const opponent = this.kinds.get(seating.opponent)?.create(seating, this.seated.signal);
    const players: BySide<Opponent> = against(opponent ?? PERSON, seating.side);
    this.controller.load(game, players, { pending, shown, offer: exchange?.offer ?? null });
  }

  private flag(): void {
    const side = this.timer?.flagged;
    if (side) this.controller.concede(`${side}-timed-out`);
  }

  private follow(event: GameEvent): void {
    const { kind } = event;
    const { table } = this.controller;
    if (!this.isRefereed) this.timer?.follow(event, table);
    if (kind === "loaded" || kind === "chose" || kind === "refused" || kind === "remarked") return;
    const isTurn = kind === "played" || kind === "conceded";
    const outcome = isTurn ? table.standing.outcome : null;
    if (isTurn) this.terms = { ...this.terms, id: this.terms.id ?? newId() };
    if (kind === "undone") this.terms = { ...this.terms, unrated: true };
    const earlier = this.terms.ending;
    if (outcome) this.terms = { ...this.terms, ending: endingOf(table.game, outcome) };
    this.emit({ kind: "changed", news: kind !== "undone" && kind !== "redone" && kind !== "let-go" });
    if (outcome) this.emit({ kind: "result", outcome, earlier });
  }
}
