import type { GameEvents } from "../../shell/events.ts";

export type { GameEvents };

type TextOption =
  | "rules"
  | "opponent"
  | "side"
  | "clock"
  | "moves"
  | "languages"
  | "messages"
  | "theme"
  | "colours"
  | "pieces"
  | "heading"
  | "layout"
  | "lesson"
  | "puzzle"
  | "server"
  | "join"
  | "assignment";

/** Each option is also a property, which reads and writes its attribute. */
export type GameProperties = Record<TextOption, string> &
  Record<"level" | "idle", number | null> &
  Record<"hints" | "links" | "sound" | "storage" | "kiosk" | "handin", boolean>;

export interface MorabarabaGameElement extends HTMLElement, GameProperties, GameMethods {}

export interface GameMethods {
  /** The game so far as a record; empty until `morabaraba-ready`. */
  record(): string;
  /** The game, its players and the learner's progress in at most 4,096 characters; empty until `morabaraba-ready`. */
  snapshot(): string;
  /** Goes back to a snapshot. One that cannot be read throws an Error that says why, and changes nothing. */
  restore(snapshot: string): void;
  /** From 0 to 100, for lessons done, puzzles solved and games against the computer. */
  score(): number;
}

declare global {
  interface HTMLElementTagNameMap {
    "morabaraba-game": MorabarabaGameElement;
  }
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
