// The parts of the shell that the first cows can do without.

import { Engine } from "../core/worker/engine.ts";
import { Dialogs } from "../ui/dialogs.ts";
import { afterPaint } from "../ui/dom.ts";
import forms from "../ui/forms.css";
import { addIcons } from "../ui/icons.ts";
import { LATER_ICONS } from "../ui/later-icons.ts";
import { BackButton } from "./back-button.ts";
import type { FeatureFactory } from "./host.ts";
import { readingKeys } from "./reading-keys.ts";
import type { Shell } from "./shell.ts";
import dialogs from "./styles/dialogs.css";
import tabletop from "./styles/tabletop.css";

addIcons(LATER_ICONS);

export class LaterShell {
  readonly engine: Engine;
  /** Resolves when the later features have loaded what the game on the board needs. */
  readonly started: Promise<unknown>;
  private readonly backButton: BackButton | null;

  constructor(
    private readonly shell: Shell,
    factories: readonly FeatureFactory[],
    tellMissing: (isMissing: boolean) => void,
  ) {
    const { screen, ownsPage, signal, session } = shell;
    shell.addStyles(dialogs + tabletop + forms);
    screen.dialogs = new Dialogs(
      screen.scrim,
      screen.table,
      () => shell.words,
      () => screen.focusBoard(),
    );
    screen.dialogs.takesBack = ownsPage;
    this.backButton = ownsPage && window.top === window ? new BackButton(() => this.goBack(), signal) : null;
    this.engine = new Engine(shell.platform, tellMissing);
    signal.addEventListener("abort", () => this.engine.close());
    screen.element.addEventListener("touchstart", () => this.engine.giveWayToTouch(), { passive: true });
    afterPaint(() => {
      const { seating, game } = session.state;
      if (seating.opponent === "computer" && !signal.aborted)
        void this.engine.prepare(game, seating.level, signal);
    });
    const features = [readingKeys, ...factories].map((make) => make(shell));
    shell.features.unshift(...features);
    // What they load waits for this object, so they start once it exists.
    this.started = Promise.resolve().then(() => Promise.all(features.map((feature) => feature.start?.())));
  }

  /** Lets the browser's Back button lead to the player's own game. */
  armBack(): void {
    if (!this.shell.isHome) this.backButton?.arm();
  }

  private goBack(): boolean {
    const { shell } = this;
    if (shell.isHome && !shell.dialogs.isOpen) return false;
    if (shell.dialogs.isOpen) shell.dialogs.close();
    else shell.show();
    this.armBack();
    return true;
  }
}
