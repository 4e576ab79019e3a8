// A page may show a board of its own, in the slot "sketch", until the game has loaded.

import { hasBegun } from "../../game/session-state.ts";
import type { App } from "../../shell/app.ts";

/** Plays the junction that was chosen there, if the game is the empty board that the player saw. */
export function playEarlyTap({ element, session, isHome, dialogs }: App): void {
  const sketch = element.querySelector('[slot="sketch"]');
  const at = sketch?.querySelector<HTMLInputElement>(":checked")?.value;
  sketch?.remove();
  if (at && isHome && !dialogs.isOpen && !hasBegun(session.controller.table.game))
    session.controller.press(at);
}
