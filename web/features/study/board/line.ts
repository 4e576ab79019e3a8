import { standing } from "../../../core/rules.ts";
import type { GameData, Side } from "../../../core/types.ts";

/** A game to step through, and the other turns that are being tried in it. */
export class Line {
  /** The turns that were played. */
  main: readonly string[];
  /** The turns that stepping follows: `main`, or a part of it and then other turns. */
  turns: readonly string[];
  /** How many of `turns` are on the board. */
  at: number;
  private readonly lightBegan: boolean;

  /** With `grows`, a turn played after the last one joins the game instead of branching from it. */
  constructor(
    private readonly game: GameData,
    private readonly grows: boolean,
  ) {
    this.main = game.turns;
    this.turns = game.turns;
    this.at = game.turns.length;
    this.lightBegan = standing(this.gameAt(0)).toMove === "light";
  }

  /** The game after `count` turns. A resignation is left out, so that play can go on. */
  gameAt(count: number, turns = this.turns): GameData {
    return { ...this.game, turns: turns.slice(0, count), concession: null };
  }

  /** How many turns are the game's own. */
  get fork(): number {
    const differs = this.turns.findIndex((turn, index) => turn !== this.main[index]);
    return differs < 0 ? this.turns.length : differs;
  }

  get isBranched(): boolean {
    return this.turns !== this.main;
  }

  /** Whether the position on the board came up in the game. */
  get isOnMain(): boolean {
    return this.at <= this.fork;
  }

  sideOf(index: number): Side {
    return (index % 2 === 0) === this.lightBegan ? "light" : "dark";
  }

  /** The number of the move, dark's turn and light's, that holds a turn. */
  moveOf(index: number): number {
    return Math.floor((index + Number(this.lightBegan)) / 2) + 1;
  }

  play(turn: string): void {
    if (this.turns[this.at] !== turn) {
      const longer = [...this.turns.slice(0, this.at), turn];
      if (this.grows && !this.isBranched && this.at === this.main.length) this.main = longer;
      this.turns = this.isOnMain && this.main[this.at] === turn ? this.main : longer;
    }
    this.at += 1;
  }

  /** Makes `others` the turns to step through, after `count` of the game's own. */
  branch(count: number, others: readonly string[]): void {
    this.turns = [...this.main.slice(0, count), ...others];
    this.at = count;
  }

  goTo(count: number): void {
    this.at = Math.max(0, Math.min(count, this.turns.length));
  }

  /** Drops the other turns, and goes to where they began unless told where. */
  returnToMain(count = Math.min(this.at, this.fork)): void {
    this.turns = this.main;
    this.goTo(count);
  }
}
