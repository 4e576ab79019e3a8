import type { Side } from "../core/types.ts";
import type { Controller } from "../game/controller.ts";
import type { GameEvent, Marks } from "../game/table.ts";
import type { Commands } from "../ui/commands.ts";
import type { Status } from "./screen/status-line.ts";

/**
 * What the board is being used for: a game, a lesson, a puzzle, a review. Its methods are asked again at
 * every `Host.render`, which follows each event at its controller and each change of language.
 */
export interface Activity {
  readonly controller: Controller;
  /** No sounds and no announcements. */
  readonly silent?: boolean;
  /** The row of up to five buttons under the board. */
  commands(): Commands;
  /** The heading; the game's name otherwise. */
  title?(): string;
  /** A small button under the heading. */
  subtitle?(): Commands;
  /** Changes to the status that the controller's table gives. */
  status?(usual: Status): Partial<Status>;
  /** Changes what a screen reader hears about a event. */
  announcement?(usual: string[], event: GameEvent): string[];
  marks?(): Marks;
  /** What stands beside a side's name. */
  seat?(side: Side): Element[];
  /** What fills the spare room. Return the same element each time, updated in place. */
  panel?(): HTMLElement | null;
  /** What is exported of it; the game on the board otherwise. */
  record?(): string;
  /** Entries at the top of the menu. */
  menu?(): Commands;
  /** Called when another activity takes the board, and when the element is removed. */
  leave?(): void;
}
