import type { Pieces } from "../board/picture/scene.ts";
import type { Rules, Side } from "../core/types.ts";
import type { TimeControl } from "../game/time-control.ts";
import type { Theme } from "../platform/storage/settings.ts";

/** In the order of the option `colours`, and as the `--morabaraba-*` properties name them. */
export const COLOUR_NAMES = ["background", "text", "accent", "board", "lines"] as const;

/** What a site owner can set, as attributes or in the URL. */
export interface Options {
  readonly rules: Rules;
  readonly opponent: "computer" | "human" | "live";
  /** A live server's address in full, and the code of a game or hall on it, as it was given. */
  readonly server: string | null;
  readonly join: string | null;
  /** Null for the first opponent, where the site names none. */
  readonly level: number | null;
  readonly side: Side;
  readonly clock: TimeControl | null;
  readonly moves: string;
  readonly lesson: string | null;
  /** "daily", or a puzzle's id. */
  readonly puzzle: string | null;
  /** Tasks, as the feature reads them; empty for none. */
  readonly assignment: string;
  /** Whether an assignment offers a code to hand in. */
  readonly handin: boolean;
  readonly lang: string | null;
  readonly languages: readonly string[];
  /** The address of a file of corrected sentences; empty for none. */
  readonly messages: string;
  readonly theme: Theme;
  /** One #rrggbb for each of `COLOUR_NAMES`, or none. An address can carry these, and cannot carry a style. */
  readonly colours: readonly string[];
  readonly pieces: Pieces;
  readonly heading: string;
  readonly layout: "upright" | "tabletop";
  readonly hints: boolean;
  readonly links: boolean;
  readonly sound: boolean;
  readonly storage: boolean;
  readonly kiosk: boolean;
  /** Seconds without a touch before a kiosk warns that it will reset. */
  readonly idle: number;
  /** Which of these were given. The others are as the player last chose them. */
  readonly named: readonly ("rules" | "opponent")[];
}

/** Whether any of the named options differs. */
export function differ(one: Options, other: Options, ...names: (keyof Options)[]): boolean {
  return names.some((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]));
}
