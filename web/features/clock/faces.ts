import { SIDES } from "../../core/sides.ts";
import type { Side } from "../../core/types.ts";
import type { Slot } from "../../shell/feature.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command } from "../../ui/commands.ts";
import { el, setAttribute, setText } from "../../ui/dom.ts";
import css from "./clock.css";
import type { Host } from "./host.ts";
import { isLow, writeTime } from "./time-text.ts";

/** Each side's time, beside its name. */
export class ClockFaces {
  private readonly faces = {
    dark: el("div", { class: "clock", role: "timer" }),
    light: el("div", { class: "clock", role: "timer" }),
  };
  private readonly warned = new Set<Side>();

  constructor(private readonly host: Host) {
    host.addStyles(css);
    host.session.listen(({ kind }) => {
      if (kind === "opened") this.warned.clear();
      if (kind !== "tick") return;
      for (const side of SIDES) this.show(side);
      this.warn();
    });
  }

  show(side: Side): HTMLElement | null {
    const { clock } = this.host.session;
    if (!clock) return null;
    const [face, ms] = [this.faces[side], clock.left(side)];
    setText(face, writeTime(ms));
    setAttribute(face, "aria-label", this.tell(side));
    face.classList.toggle("running", clock.running === side);
    face.classList.toggle("low", isLow(ms, clock.wholeMs));
    return face;
  }

  tellBoth(): string[] | null {
    return this.host.session.clock && SIDES.map((side) => this.tell(side));
  }

  status({ notes, asks }: Status): Partial<Status> {
    if (!this.isPaused || asks) return {};
    const { arrival, chosen } = this.host.session.controller.table;
    const paused = this.host.words.say("clock.paused");
    // A turn that has been begun needs its prompt.
    return arrival || chosen ? { notes: [...notes, paused] } : { prompt: paused };
  }

  commands(slot: Slot): Command[] {
    const { host, isPaused } = this;
    const { session, words } = host;
    if (!session.clock?.hasStarted || session.isRefereed || !host.isHome) return [];
    const run = (): void => {
      session.setPaused(!isPaused);
      host.render();
      host.announce(isPaused ? (this.tellBoth() ?? []) : [words.say("clock.paused")]);
    };
    const label = words.say(isPaused ? "clock.resume" : "clock.pause");
    const shows = slot === "status" && !session.controller.table.arrival;
    return shows ? [{ id: "pause", icon: isPaused ? "play" : "pause", label, primary: isPaused, run }] : [];
  }

  private get isPaused(): boolean {
    const { clock } = this.host.session;
    return clock?.hasStarted === true && clock.state.paused;
  }

  private tell(side: Side): string {
    const { words, session } = this.host;
    const all = Math.ceil((session.clock?.left(side) ?? 0) / 1000);
    return words.say("clock.left", {
      side: words.say(`side.${side}`),
      minutes: Math.floor(all / 60),
      seconds: all % 60,
    });
  }

  /** Once a game, for each person at this board. */
  private warn(): void {
    const { host, warned } = this;
    const { clock, controller } = host.session;
    const side = clock?.running;
    if (!side || warned.has(side) || controller.table.players[side].kind !== "person") return;
    if (!isLow(clock.left(side), clock.wholeMs)) return;
    warned.add(side);
    host.playSound("low-time");
    host.announce([host.words.say("clock.low"), this.tell(side)]);
  }
}
