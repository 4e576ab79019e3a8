import type { Options } from "../content/options.ts";
import type { GameData, Junction, Side } from "../core/types.ts";
import type { Accuracy, SavedGame } from "../game/saves/saved-game.ts";
import type { OpponentKind } from "../game/session.ts";
import type { SharedGame } from "../game/shared-game.ts";
import type { GameEvent, Marks } from "../game/table.ts";
import type { Command, Commands } from "../ui/commands.ts";
import type { Child } from "../ui/dom.ts";
import type { Status } from "./screen/status-line.ts";

const MENU_SLOTS = ["menu:places", "menu:general", "menu:game"] as const;

/**
 * Where commands show. In the player's own game: "subtitle" under the title,
 * "toolbar" and then "toolbar:last" under the board, "status" beside the prompt while it
 * goes on, and "end" under its result. "new-game" is beside that dialog's Start. The menu is open to every activity:
 * "menu:places" leads away from the board, and "menu:game" acts on what is on it.
 */
export type Slot =
  "subtitle" | "toolbar" | "toolbar:last" | "status" | "end" | "new-game" | (typeof MENU_SLOTS)[number];

/** The lessons and puzzles, for a feature that leads to them. */
export interface Exercises {
  readonly lessons: readonly string[];
  /** A puzzle is an id, "daily", or "unsolved" for the easiest that the player has yet to solve. */
  open(wanted: { readonly lesson?: string; readonly puzzle?: string }): void;
}

/** The profiles of a shared device. */
export interface Players {
  /** Of the one who is playing. Null where nobody has made a profile. */
  name(): string | null;
  /** Asks who is playing, and calls `then` if it is answered. */
  ask(then: () => void, leavesFocus?: boolean): void;
}

/**
 * What a feature adds to the game. The hooks that give something to show are asked again at every drawing, so
 * they only read: work begins in a command, in `start`, or in a listener.
 */
export interface Feature {
  readonly opponents?: readonly OpponentKind[];
  readonly exercises?: Exercises;
  readonly players?: Players;
  /** Is asked when Next leaves a lesson or a puzzle. True if it has taken the player on from there. */
  afterExercise?(): boolean;
  /**
   * Calls `open` as the right player of a shared device: one for whose profile's id `owns` holds, or else whoever is
   * chosen when it asks. It does not wait for a person's answer.
   */
  asPlayer?(owns: (profile: string) => boolean, open: () => void): Promise<void>;
  commands?(slot: Slot): Commands;
  /** What can be done with a game in My games. */
  gameCommands?(saved: SavedGame): Commands;
  /** One thing that `side` can learn from a game, in finished sentences. Null if it made no clear mistake. */
  lessonFrom?(game: GameData, side: Side): Promise<string | null>;
  /** How well each side played, as a review finds. Null if `signal` aborts first, or the engine is not at hand. */
  accuracyIn?(game: GameData, signal: AbortSignal): Promise<Accuracy | null>;
  /** Opens a game that someone has sent, to step through. */
  showGame?(shared: SharedGame): Promise<void>;
  /** Fields for the Settings dialog. */
  settings?(): readonly Child[];

  // These four dress the player's own game. Each is handed what the features before it made.
  status?(usual: Status): Partial<Status>;
  marks?(): Marks;
  announcement?(usual: string[], event: GameEvent): string[];
  /** Stands beside a side's name. Return the same element each time, updated in place. */
  seat?(side: Side): Element | null;
  /** What a screen reader hears when a lower-case letter is pressed on the board, if it is this feature's. */
  readOut?(key: string, at: Junction): string[] | null;

  /**
   * Opens what the options or the address ask for, once the saved game is on the board. `morabaraba-ready` waits
   * for it. True keeps the features after this one from opening anything.
   */
  start?(): Promise<boolean>;
  /** The record of the player's own game, if the feature knows more of it than its turns. */
  record?(): string | null;
  optionsChanged?(before: Options): void;
  /** Is offered what was pasted or dropped. Gives true if it opened it, why it could not, or false if it is not its kind. */
  openText?(text: string): Promise<boolean | { readonly problem: string }>;
}

export function commandsIn(features: readonly Feature[], slot: Slot): Command[] {
  return features.flatMap((feature) => feature.commands?.(slot) ?? []).filter((command) => !!command);
}

/** See `Feature.asPlayer`. */
export async function asPlayer(
  features: readonly Feature[],
  owns: (profile: string) => boolean,
  open: () => void,
): Promise<void> {
  const feature = features.find((one) => one.asPlayer);
  if (feature) await feature.asPlayer?.(owns, open);
  else open();
}

/** The menu entry with this id, whichever feature has it. */
export function menuCommand(features: readonly Feature[], id: string): Command | undefined {
  return MENU_SLOTS.flatMap((slot) => commandsIn(features, slot)).find((command) => command.id === id);
}
