import { type BoardInput, BoardView } from "../../board/board-view.ts";
import type { Side } from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import { Announcer } from "../../ui/announcer.ts";
import { CommandRow } from "../../ui/commands.ts";
import { Dialogs } from "../../ui/dialogs.ts";
import { el, setAttribute } from "../../ui/dom.ts";
import { ignoreDoubleTaps } from "../../ui/double-tap.ts";
import { Notices } from "../../ui/notices.ts";
import { Redraw } from "../../ui/redraw.ts";
import type { Frame } from "../host.ts";
import { Seat } from "./seat.ts";
import { StatusLine } from "./status-line.ts";
import { TypedTurn } from "./typed-turn.ts";

/** The box, in CSS pixels, that text of the normal size is laid out for. A larger one scales it up. */
const DESIGN_SIZE = { portrait: [480, 860], landscape: [1200, 800] } as const;
/** Below this height, in lines of text, the frame sheds what a player can do without. */
const SHORT_LINES = { portrait: 44, landscape: 37 } as const;
/** A table top has a second status line and tools to find room for. */
const TABLETOP_EXTRA_LINES = 8;
const NARROW_LINES = 42;
const TINY_LINES = 17;
/** With less than this beside or below a full-size board, even one more line of text would shrink it. */
const CRAMPED_LINES = 16.5;
/** With this much below a full-size board, each herd is drawn as well as counted. */
const ROOMY_LINES = 23.5;

export interface ScreenInput extends BoardInput {
  type(text: string): boolean;
}

/** The parts of the game's frame and where they sit. It holds no game state. */
export class Screen implements Frame {
  /** Where presses and keys go. Until it is set they go nowhere. */
  input: ScreenInput | null = null;
  readonly title = el("h1");
  readonly subtitle = new CommandRow("subtitle");
  readonly headTools = { near: new CommandRow("icons"), far: new CommandRow("icons far") };
  readonly seats = { far: new Seat("far"), near: new Seat("near") };
  readonly status = { near: new StatusLine("near"), far: new StatusLine("far") };
  readonly tools = { near: new CommandRow("tools near"), far: new CommandRow("tools far") };
  readonly panel = el("div", { class: "panel" });
  readonly table = el("div", { class: "table" });
  readonly announcer = new Announcer();
  readonly board: BoardView;
  readonly typed: TypedTurn;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly redraw: Redraw;
  private readonly scrim = el("div", { class: "scrim", hidden: true });
  readonly element = el("div", { class: "game" });
  private readonly observer = new ResizeObserver(() => this.arrange());

  /** `draw` brings the parts into line with the state. */
  constructor(words: () => Words, draw: () => void) {
    const focusBoard = (): void => this.focusBoard();
    this.redraw = new Redraw(draw);
    this.board = new BoardView({
      press: (at) => this.input?.press(at),
      foresee: (at) => this.input?.foresee?.(at) ?? null,
      lift: (at) => this.input?.lift?.(at),
      drop: (from, to) => this.input?.drop?.(from, to),
      key: (key, at) => this.input?.key?.(key, at) ?? false,
    });
    this.typed = new TypedTurn((text) => this.input?.type(text) ?? false, focusBoard);
    this.notices = new Notices(words, focusBoard);
    this.dialogs = new Dialogs(this.scrim, this.table, words, focusBoard);
    this.table.append(
      el(
        "div",
        { class: "bar" },
        el("div", { class: "heading" }, this.title, this.subtitle.element),
        this.headTools.near.element,
      ),
      this.notices.element,
      this.seats.far.element,
      this.board.element,
      this.seats.near.element,
      this.status.near.element,
      this.typed.element,
      this.panel,
      this.tools.near.element,
    );
    this.element.append(this.table, this.scrim, this.announcer.element);
    this.observer.observe(this.element);
    ignoreDoubleTaps(this.element);
    // No press meets a button that is out of date, and whoever made it can read its answer at once.
    const flush = (): void => this.redraw.flush();
    for (const type of ["pointerdown", "keydown"])
      this.element.addEventListener(type, flush, { capture: true });
    for (const type of ["click", "change", "keyup"]) this.element.addEventListener(type, flush);
    // A dialog faces whichever player asked for it.
    const face = ({ target }: Event): void => {
      const isFar = this.isTabletop && target instanceof Element && target.closest(".far") !== null;
      this.scrim.classList.toggle("far", isFar);
    };
    this.table.addEventListener("click", face, { capture: true });
  }

  get isTabletop(): boolean {
    return this.table.classList.contains("tabletop");
  }

  get askingSide(): Side | null {
    if (!this.isTabletop) return null;
    return this.seats[this.scrim.classList.contains("far") ? "far" : "near"].side;
  }

  focusBoard(): void {
    this.board.focus();
  }

  focusPrimary(): void {
    this.redraw.flush();
    this.tools.near.element.querySelector<HTMLElement>(".primary")?.focus();
  }

  focusTyped(): void {
    this.typed.focus();
  }

  clearTyped(): void {
    this.typed.clear();
  }

  /** On a table top the far player has a status line and tools of their own, turned to face them. */
  setTabletop(tabletop: boolean): void {
    if (tabletop === this.isTabletop) return;
    this.table.classList.toggle("tabletop", tabletop);
    for (const { element } of [this.status.far, this.tools.far, this.headTools.far]) {
      if (tabletop) this.table.append(element);
      else element.remove();
    }
    this.arrange();
  }

  /** Draws the canvases afresh, after a change of colours or of pixel ratio. */
  repaint(): void {
    this.board.picture.refreshColours();
    this.board.fit();
    this.seats.far.redraw();
    this.seats.near.redraw();
  }

  arrange(): void {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (width === 0) return;
    const layout = width > height * 1.15 && width >= 480 ? "landscape" : "portrait";
    const [designWidth, designHeight] = DESIGN_SIZE[layout];
    const scale = Math.max(1, Math.min(width / designWidth, height / designHeight));
    setAttribute(this.element, "data-layout", layout);
    this.element.style.setProperty("--scale", scale.toFixed(2));
    this.element.style.setProperty("--width", `${width}px`);
    this.element.style.setProperty("--height", `${height}px`);
    const line = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const shortLines = SHORT_LINES[layout] + (this.isTabletop ? TABLETOP_EXTRA_LINES : 0);
    this.element.classList.toggle("short", height < shortLines * line);
    this.element.classList.toggle("cramped", Math.abs(height - width) < CRAMPED_LINES * line);
    const spare = layout === "portrait" ? height - width - ROOMY_LINES * line : height - shortLines * line;
    this.element.classList.toggle("roomy", spare >= 0);
    this.status.near.fit();
    this.element.classList.toggle("tiny", width < TINY_LINES * line);
    this.element.classList.toggle("narrow", width < NARROW_LINES * line);
  }

  destroy(): void {
    this.dialogs.close();
    this.redraw.cancel();
    this.observer.disconnect();
    this.board.destroy();
    this.seats.far.destroy();
    this.seats.near.destroy();
    this.element.remove();
  }
}
