import type {
  Arrival,
  BySide,
  GameData,
  Junction,
  PlayedTurn,
  Refusal,
  Row,
  Side,
  Standing,
  Turn,
} from "../core/types.ts";
import type { Phrase } from "../i18n/words.ts";
import type { Player } from "./player.ts";

/** What the board points at, besides the turn that is being made. */
export interface Marks {
  readonly advice?: Omit<Turn, "text"> | null;
  readonly threats?: readonly Junction[];
  readonly highlights?: readonly Junction[];
  readonly last?: Omit<Turn, "text"> | null;
  readonly rows?: readonly Row[];
}

/** A word beside the game, such as a hint. It lasts until the position changes. */
export interface Remark {
  readonly phrase: Phrase;
  readonly marks?: Marks;
  /** It outlasts the opponent's turn, so that there is time to read it. */
  readonly lingers?: boolean;
}

/** A game with the turn that is being made in it. */
export interface Table {
  readonly game: GameData;
  readonly standing: Standing;
  readonly players: BySide<Player>;
  /** The cow that has been picked up. */
  readonly chosen: Junction | null;
  /** A step that made a row and waits for its shot. */
  readonly arrival: Arrival | null;
  /** The last turn of a person and the answer to it, which are both still news. */
  readonly recent: readonly PlayedTurn[];
  /** The side whose offer of a draw stands. */
  readonly offer: Side | null;
  readonly refusal: Refusal | null;
  readonly remark: Remark | null;
}

/** What changed the table. */
export type GameEvent =
  | { readonly kind: "loaded" | "chose" | "let-go" | "undone" | "conceded" }
  /** `tooSoon` is a junction that was pressed during the other side's turn. */
  | { readonly kind: "remarked"; readonly tooSoon?: Junction }
  /** `side` offered a draw, or declined one. */
  | { readonly kind: "offered" | "declined"; readonly side: Side }
  | { readonly kind: "arrived"; readonly arrival: Arrival }
  | { readonly kind: "played"; readonly turn: PlayedTurn; readonly stepShown: boolean }
  | { readonly kind: "redone"; readonly turns: readonly PlayedTurn[] }
  | { readonly kind: "refused"; readonly refusal: Refusal };

export function isPersonToMove({ players, standing }: Table): boolean {
  return standing.outcome === null && players[standing.toMove].kind === "person";
}

export function destinationsOf({ standing, chosen }: Table): Junction[] {
  return [...new Set(standing.legal.filter(({ from }) => chosen && from === chosen).map(({ to }) => to))];
}
