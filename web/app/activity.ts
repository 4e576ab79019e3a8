import type { Controller } from "../play/controller.ts";
import type { Happening, Marks } from "../play/table.ts";
import type { Status } from "../ui/status-line.ts";
import type { Tools } from "../ui/tools.ts";

/**
 * What the board is being used for: a game, a lesson, a puzzle, a review. Its methods are asked again at
 * every `App.render`, which follows each happening at its controller and each change of language.
 */
export interface Activity {
  readonly controller: Controller;
  /** No sounds and no announcements. */
  readonly silent?: boolean;
  /** The row of up to five buttons under the board. */
  tools(): Tools;
  /** The heading; the game's name otherwise. */
  title?(): string;
  /** Changes to the status that the controller's table gives. */
  status?(usual: Status): Partial<Status>;
  /** Changes what a screen reader hears about a happening. */
  announcement?(usual: string[], happening: Happening): string[];
  marks?(): Marks;
  /** What fills the spare room. Return the same element each time, updated in place. */
  panel?(): HTMLElement | null;
  /** Entries at the top of the menu. */
  menu?(): Tools;
  /** Called when another activity takes the board, and when the element is removed. */
  leave?(): void;
}
