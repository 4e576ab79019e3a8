import type { Side } from "../../core/types.ts";
import type { Details } from "../../game/details.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import { NameTags } from "../../shell/screen/name-tags.ts";
import { detailsOf } from "./documents.ts";

/** The names in a saved game's notes, which are read again only when they change. */
export class SeatNames {
  private readonly tags = new NameTags();
  private read: { readonly notes: string; readonly details: Details } | null = null;

  show(saved: SavedGame | null, side: Side): HTMLElement | null {
    if (!saved?.notes) return null;
    if (this.read?.notes !== saved.notes) this.read = { notes: saved.notes, details: detailsOf(saved) };
    return this.tags.show(this.read.details, side);
  }
}
