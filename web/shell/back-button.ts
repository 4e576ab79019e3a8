import type { Host } from "./host.ts";

const MARK = "morabaraba-away";

/** Lets the browser's Back button lead from a lesson, a puzzle or a review to the game, before it leaves the page. */
export class BackButton {
  /** The address of the history entry that was added for it, while that is the current entry. */
  private entry: string | null = history.state === MARK ? location.href : null;

  constructor(private readonly host: Pick<Host, "dialogs" | "isHome" | "show" | "signal">) {
    const moved = (): void => {
      // A followed link changes the fragment, and is no step back.
      const steppedBack = this.entry === location.href && history.state !== MARK;
      this.entry = history.state === MARK ? location.href : null;
      if (steppedBack) this.goBack();
    };
    addEventListener("popstate", moved, { signal: host.signal });
  }

  /** Adds the entry, unless the player's own game has the board. */
  arm(): void {
    if (this.host.isHome) return;
    try {
      if (history.state !== MARK) history.pushState(MARK, "");
      this.entry = location.href;
    } catch {
      // Some browsers refuse on file:// or after many calls. Back then leaves the page.
    }
  }

  private goBack(): void {
    const { host } = this;
    if (host.dialogs.isOpen) host.dialogs.close();
    // The entry outlives an activity that was left by its own button, and is then passed over.
    else if (host.isHome) history.back();
    else host.show();
    this.arm();
  }
}
