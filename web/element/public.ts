import type { Outcome } from "../core/types.ts";

/** The element's events. All of them bubble. */
export interface GameEvents {
  /** The board is drawn and takes turns. */
  "morabaraba-ready": CustomEvent<null>;
  /** A person or the computer has played a turn. */
  "morabaraba-move": CustomEvent<{ readonly move: string }>;
  "morabaraba-end": CustomEvent<Outcome>;
  /** Something that `snapshot()` or `score()` reports may have changed. */
  "morabaraba-change": CustomEvent<null>;
}

export interface MorabarabaGameElement extends HTMLElement {
  /** The game so far as a record; empty until `morabaraba-ready`. */
  record(): string;
}

declare global {
  interface HTMLElementTagNameMap {
    "morabaraba-game": MorabarabaGameElement;
  }
  interface GlobalEventHandlersEventMap extends GameEvents {}
}
