import type { Exhibit } from "../../content/story/exhibit.ts";
import { newGame } from "../../core/rules.ts";
import { Controller } from "../../game/controller.ts";
import { PERSON } from "../../game/player.ts";
import type { Words } from "../../i18n/words.ts";
import type { Activity } from "../../shell/activity.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Commands } from "../../ui/commands.ts";
import { el, hasFocus } from "../../ui/dom.ts";
import { setInert } from "../../ui/inert.ts";
import { Demonstration } from "./demonstration.ts";
import type { Host } from "./host.ts";
import { onHold, onTouch } from "./touch.ts";
import { Wing } from "./wing.ts";

const STAFF_HOLD_MS = 3000;

export interface Doors {
  /** A visitor has chosen a language or a card. */
  read(): void;
  wake(): void;
  /** Null where there is no staff screen. */
  readonly staff: (() => void) | null;
  /** Something else has taken the board. */
  left(): void;
}

/** What an exhibit shows while nobody plays. It covers the game, which rests on an empty board. */
export class Attract implements Activity {
  readonly silent = true;
  readonly controller: Controller;
  private readonly curtain: HTMLElement;
  private readonly demonstration: Demonstration;
  private readonly wings: Wing[];
  private drawn = "";
  private drawnIn: Words | null = null;

  constructor(
    private readonly host: Host,
    exhibit: Exhibit,
    private readonly doors: Doors,
  ) {
    const { frame, options, ownsPage } = host;
    const tabletop = options.layout === "tabletop";
    const near = new Wing(host, exhibit, false, 0, doors.read);
    this.wings = tabletop ? [near, new Wing(host, exhibit, true, 1, doors.read)] : [near];
    this.controller = new Controller(newGame(options.rules), { dark: PERSON, light: PERSON });
    this.demonstration = new Demonstration(host);
    const parts = [...this.wings, this.demonstration].map(({ element }) => element);
    this.curtain = el("div", { class: tabletop ? "curtain two-sided" : "curtain one-sided" }, ...parts);
    onTouch(this.curtain, doors.wake);
    // Focus given by script wears a ring, which the board would inherit. A finger needs none.
    this.curtain.addEventListener("pointerdown", () => near.play.blur());
    this.curtain.addEventListener("keydown", ({ altKey, code }) => {
      this.curtain.classList.add("keyed");
      if (altKey && code === "KeyS") doors.staff?.();
    });
    if (doors.staff) for (const { head } of this.wings) onHold(head, STAFF_HOLD_MS, doors.staff);

    const takeFocus = ownsPage || hasFocus(frame.element);
    frame.element.append(this.curtain);
    this.status();
    this.setCovered(false);
    this.demonstration.start();
    if (takeFocus) near.play.focus({ preventScroll: true });
  }

  /** Whether a dialog lies over it. */
  setCovered(covered: boolean): void {
    const { frame, dialogs } = this.host;
    setInert(this.curtain, covered ? dialogs.element : null);
    setInert(frame.table, this.curtain);
  }

  commands(): Commands {
    return [];
  }

  status(): Partial<Status> {
    const { words, options } = this.host;
    const wanted = [options.heading, options.languages].join();
    if (wanted !== this.drawn || words !== this.drawnIn) for (const wing of this.wings) wing.draw();
    [this.drawn, this.drawnIn] = [wanted, words];
    return { prompt: "", notes: [] };
  }

  leave(): void {
    const { frame, dialogs } = this.host;
    dialogs.close();
    for (const part of [...this.wings, this.demonstration]) part.stop();
    setInert(frame.table, null);
    if (hasFocus(this.curtain)) frame.focusBoard();
    this.curtain.remove();
    this.doors.left();
  }
}
