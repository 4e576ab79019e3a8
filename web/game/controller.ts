import { arrive, history, play, standing, whyNotChoose } from "../core/rules.ts";
import { enemyOf, SIDES } from "../core/sides.ts";
import type { BySide, Concession, GameData, Junction, Refusal, Side, Step } from "../core/types.ts";
import { Emitter } from "../platform/emitter.ts";
import type { Opponent } from "./opponent.ts";
import { OpponentDriver } from "./opponent-driver.ts";
import { type GameEvent, isPersonToMove, type Remark, type Table } from "./table.ts";

const AT_REST = { chosen: null, arrival: null, offer: null, refusal: null, remark: null } as const;

/** Where a game that is loaded stands, besides its turns. */
export interface Midway {
  /** A step that waits for its shot. */
  readonly pending?: Step | null;
  /** How many turns are on the board, if the later ones or the concession were undone. */
  readonly shown?: number | null;
  readonly offer?: Side | null;
}

function tableOf(game: GameData, players: BySide<Opponent>): Table {
  const reached = standing(game);
  return { ...AT_REST, game, players, standing: reached, recent: reached.last ? [reached.last] : [] };
}

function notation({ from, to }: Step): string {
  return from ? `${from}-${to}` : to;
}

/** The game after its first `count` turns. */
export function gameAt(game: GameData, count: number): GameData {
  return { ...game, turns: game.turns.slice(0, count), concession: null };
}

/** Turns presses into turns, and asks the opponents for theirs. The core judges every one. */
export class Controller extends Emitter<GameEvent> {
  private state: Table;
  private longest: GameData;
  private readonly driver = new OpponentDriver();

  constructor(
    game: GameData,
    private players: BySide<Opponent>,
  ) {
    super();
    this.state = tableOf(game, players);
    this.longest = game;
  }

  get table(): Table {
    return this.state;
  }

  /** The game with all that redo can bring back. */
  get furthest(): GameData {
    return this.longest;
  }

  /** Opponents are asked only between `resume` and `pause`. `delayMs` lets the last turn be seen first. */
  resume(delayMs: () => number): void {
    this.driver.delayMs = delayMs;
    this.driver.follow(this.state, this.players, this);
  }

  pause(): void {
    this.driver.delayMs = null;
    this.driver.follow(this.state, this.players, this);
  }

  load(game: GameData, players = this.players, { pending, shown, offer = null }: Midway = {}): void {
    const table = tableOf(typeof shown === "number" ? gameAt(game, shown) : game, players);
    const checked = pending && isPersonToMove(table) ? arrive(table.game, pending) : null;
    const arrival = checked?.ok && checked.value.targets.length > 0 ? checked.value : null;
    this.players = players;
    this.longest = game;
    this.change({ ...table, arrival, offer: table.standing.outcome ? null : offer }, { kind: "loaded" });
  }

  press(at: Junction): void {
    if (!this.mayAct(at)) return;
    const { arrival, chosen, standing } = this.state;
    const ownCow = standing.cows.some((cow) => cow.at === at && cow.side === standing.toMove);
    if (arrival) this.play(`${notation(arrival.step)}x${at}`);
    else if (standing.herds[standing.toMove].action === "place") this.step({ from: null, to: at });
    else if (chosen === at) this.letGo();
    else if (chosen && !ownCow) this.step({ from: chosen, to: at });
    else this.choose(at);
  }

  /** Picks a cow up, as a drag does. */
  choose(at: Junction): void {
    if (!this.mayAct() || this.state.arrival || this.state.chosen === at) return;
    const refusal = whyNotChoose(this.state.game, at);
    if (refusal) this.refuse(refusal);
    else this.change({ chosen: at, refusal: null }, { kind: "chose" });
  }

  /** Puts the dragged cow down. */
  drop(from: Junction, to: Junction): void {
    if (this.state.chosen === from && from !== to) this.step({ from, to });
  }

  /** Lets go of the chosen cow, or takes back a step that waits for its shot. */
  letGo(): void {
    const { chosen, arrival } = this.state;
    if (chosen || arrival) this.change({ chosen: null, arrival: null, refusal: null }, { kind: "let-go" });
  }

  declineShot(): void {
    if (this.state.arrival) this.play(notation(this.state.arrival.step));
  }

  /**
   * Takes a typed turn. A step that earns a shot waits for it, as after a tap. The cow to shoot is then enough,
   * and the same step typed again declines the shot.
   */
  type(text: string): boolean {
    if (!this.mayAct()) return false;
    const { arrival } = this.state;
    const shot = /^\s*[x×]?\s*([a-z]\d)\s*$/i.exec(text)?.[1]?.toLowerCase();
    if (arrival && shot && shot !== arrival.step.to) return this.play(`${notation(arrival.step)}x${shot}`);
    const step = this.stepThatShoots(text);
    if (!step || (arrival && notation(step) === notation(arrival.step))) return this.play(text);
    this.step(step);
    return true;
  }

  /** Plays a whole turn for the side to move, whoever that is. Returns whether it was legal. */
  play(text: string): boolean {
    const { game, players, arrival, recent, offer, remark } = this.state;
    const checked = play(game, text);
    if (!checked.ok) {
      this.refuse(checked.problem);
      return false;
    }
    const table = tableOf(checked.value, players);
    const turn = table.standing.last;
    if (!turn) return false;
    const byPerson = players[turn.side].kind === "person";
    const stepShown = arrival !== null && notation(arrival.step) === notation(turn);
    if (this.longest.turns[game.turns.length] !== turn.text) this.longest = table.game;
    const goesOn = !table.standing.outcome;
    this.change(
      {
        ...table,
        recent: byPerson ? [turn] : [...recent.slice(-1), turn],
        // To play on is to decline the other side's offer.
        offer: goesOn && offer === turn.side ? offer : null,
        remark: goesOn && !byPerson && remark?.lingers ? remark : null,
      },
      { kind: "played", turn, stepShown },
    );
    return true;
  }

  concede(concession: Concession): void {
    if (this.state.standing.outcome) return;
    this.longest = { ...this.state.game, concession };
    this.change(tableOf(this.longest, this.players), { kind: "conceded" });
  }

  /** Two offers that meet are an agreement. */
  offerDraw(side: Side): void {
    const { offer, standing } = this.state;
    if (standing.outcome || offer === side) return;
    if (offer) this.concede("draw-agreed");
    else this.change({ offer: side, refusal: null }, { kind: "offered", side });
  }

  answerDraw(agreed: boolean): void {
    const { offer } = this.state;
    if (!offer) return;
    const side = enemyOf(offer);
    const { kind } = this.players[side];
    const remark: Remark | null =
      kind === "person" ? null : { phrase: (words) => words.say(`draw.declined.${kind}`), lingers: true };
    if (agreed) this.concede("draw-agreed");
    else this.change({ offer: null, refusal: null, remark }, { kind: "declined", side });
  }

  remark(remark: Remark | null): void {
    this.change({ remark, refusal: null }, { kind: "remarked" });
  }

  get canUndo(): boolean {
    if (this.state.arrival) return true;
    const allowed = SIDES.every((side) => this.players[side].allowsTakeBack?.(this.state) ?? true);
    return allowed && this.undoLength() !== null;
  }

  get canRedo(): boolean {
    return this.state.arrival === null && this.isLookingBack;
  }

  /** Whether something has been undone, and no other turn played since. */
  get isLookingBack(): boolean {
    const { game } = this.state;
    return game.turns.length < this.longest.turns.length || game.concession !== this.longest.concession;
  }

  /** Goes back to the last time that a person was to move. */
  undo(): void {
    if (!this.canUndo) return;
    const { game, arrival } = this.state;
    const length = this.undoLength() ?? 0;
    const asked = SIDES.map((side) => this.players[side]).find((player) => player.askTakeBack);
    if (arrival) this.letGo();
    else if (asked) asked.askTakeBack?.();
    else this.change(tableOf(gameAt(game, length), this.players), { kind: "undone" });
  }

  redo(): void {
    if (!this.canRedo) return;
    const { game, players } = this.state;
    const ahead = history(this.longest).slice(game.turns.length);
    const next = ahead.findIndex((turn, index) => index > 0 && players[turn.side].kind === "person");
    const turns = next < 0 ? ahead : ahead.slice(0, next);
    const later = turns.length > 0 ? gameAt(this.longest, game.turns.length + turns.length) : this.longest;
    this.change(tableOf(later, players), { kind: "redone", turns });
  }

  private undoLength(): number | null {
    const { game, players, standing } = this.state;
    if (game.concession) return game.turns.length;
    if (!standing.last) return null;
    const length = game.turns.length - (players[standing.last.side].kind === "person" ? 1 : 2);
    return length < 0 ? null : length;
  }

  private mayAct(at?: Junction): boolean {
    if (isPersonToMove(this.state)) return true;
    if (this.state.standing.outcome) this.refuse({ reason: "game-over", at: null });
    else {
      const remark: Remark = { phrase: (words) => words.say("note.wait") };
      // A second tap on the cow just played must not look as if that turn were refused.
      const tooSoon = at === this.state.standing.last?.to ? undefined : at;
      this.change({ remark, refusal: null }, { kind: "remarked", tooSoon });
    }
    return false;
  }

  /** The step that `text` names, if the core would take it with a shot added. */
  private stepThatShoots(text: string): Step | null {
    const { game, standing: reached } = this.state;
    for (const shot of new Set(reached.legal.flatMap((turn) => turn.shot ?? []))) {
      const checked = play(game, `${text}x${shot}`);
      if (checked.ok) return standing(checked.value).last;
    }
    return null;
  }

  private step(step: Step): void {
    const checked = arrive(this.state.game, step);
    if (!checked.ok) this.refuse(checked.problem);
    else if (checked.value.targets.length === 0) this.play(notation(step));
    else {
      const arrival = checked.value;
      this.change({ chosen: null, refusal: null, arrival }, { kind: "arrived", arrival });
    }
  }

  private refuse(refusal: Refusal): void {
    this.change({ refusal }, { kind: "refused", refusal });
  }

  private change(changes: Partial<Table>, event: GameEvent): void {
    this.state = { ...this.state, ...changes };
    for (const player of new Set(Object.values(this.players))) player.hear?.(event, this.state);
    this.emit(event);
    this.driver.follow(this.state, this.players, this, event);
  }
}
