import type { Side } from "../../core/types.ts";
import type { Details } from "../../game/details.ts";
import { el, setText } from "../../ui/dom.ts";

/** The players' names from a game's record, to stand beside their herds. */
export class NameTags {
  private readonly tags = {
    dark: el("bdi", { class: "player-name" }),
    light: el("bdi", { class: "player-name" }),
  };

  show({ Dark, Light }: Details, side: Side): HTMLElement | null {
    const name = side === "dark" ? Dark : Light;
    setText(this.tags[side], name);
    return name ? this.tags[side] : null;
  }
}
