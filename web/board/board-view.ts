import type { BoardLayout, Junction } from "../core/types.ts";
import { el, hasFocus, setAttribute, setText } from "../ui/dom.ts";
import { followLine } from "./navigation.ts";
import { BoardPicture } from "./picture/board-picture.ts";
import { junctionPoint, junctionSpacing } from "./picture/geometry.ts";
import type { Motion, Point, Scene } from "./picture/scene.ts";
import { watchPointers } from "./pointers.ts";

/** How far from a junction, in junction spacings, a cow may be dropped and still land on it. */
const REACH = 0.75;

export interface BoardInput {
  press(at: Junction): void;
  /** How the cows would move at a press, if they would. */
  foresee?(at: Junction): Motion | null;
  lift?(at: Junction): void;
  drop?(from: Junction, to: Junction): void;
  /** A key that the board itself has no use for. Returns whether it was taken. */
  key?(key: string, at: Junction): boolean;
}

/** What pressing a junction would do. */
export interface Offer {
  readonly text: string;
  readonly draggable?: boolean;
}

/** The board in words. It knows no language of its own. */
export interface BoardLabels {
  readonly name: string;
  readonly help?: string;
  /** A junction's coordinate and what stands on it. */
  describe?(at: Junction): string;
  offerAt?(at: Junction): Offer | null;
}

let boards = 0;

/**
 * The picture with a real button over each junction, or with no `input` the picture alone. It fills `element` with
 * the largest square that fits.
 */
export class BoardView {
  private readonly canvas = el("canvas", { "aria-hidden": "true" });
  private readonly help = el("span", { id: `board-help-${boards++}`, hidden: true });
  private readonly board = el("div", { class: "board", "aria-describedby": this.help.id });
  readonly element = el("div", { class: "stage" }, this.board, this.help);
  readonly picture = new BoardPicture(this.canvas);
  /** True while a finger's tap is being answered. */
  isTapped = false;
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly buttons = new Map<Junction, HTMLButtonElement>();
  private layout: BoardLayout | null = null;
  private tabStop: Junction = "a7";
  private size = 0;
  private dropping = false;
  /** Passes on a tap that is still waiting for its frame. */
  settle = (): void => {};

  constructor(private readonly input: BoardInput | null) {
    // Orca hands the arrow keys to a toolbar, but not to an application alone.
    this.board.setAttribute("role", input ? "toolbar" : "img");
    if (input) this.element.setAttribute("role", "application");
    this.board.append(this.canvas);
    this.observer.observe(this.element);
    if (!input) return;
    this.board.addEventListener("keydown", (event) => this.onKey(event));
    this.board.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.at) this.moveTabStop(target.dataset.at);
    });
    this.board.addEventListener("touchstart", () => this.picture.hurry(), { passive: true });
    watchPointers(this.board, {
      pointOf: ({ clientX, clientY }) => {
        const { left, top, width } = this.board.getBoundingClientRect();
        // A host may scale the element with a transform.
        const scale = this.size / width;
        return { x: (clientX - left) * scale, y: (clientY - top) * scale };
      },
      junctionNear: (point) => this.junctionNear(point),
      mayDrag: (at) => this.buttons.get(at)?.classList.contains("draggable") ?? false,
      tap: (at) => {
        this.isTapped = true;
        this.tap(input, at);
        this.isTapped = false;
      },
      press: (at) => input.press(at),
      lift: (at) => input.lift?.(at),
      carry: (from, point) => this.picture.drag(from, point),
      drop: (from, to) => {
        this.dropping = true;
        if (to) input.drop?.(from, to);
        this.dropping = false;
        this.picture.drag(from, null);
      },
    });
  }

  show(scene: Scene, labels: BoardLabels, motion?: Motion): void {
    if (scene.layout !== this.layout) this.layOut(scene.layout);
    setAttribute(this.board, "aria-label", labels.name);
    if (this.input) setAttribute(this.element, "aria-label", labels.name);
    setText(this.help, labels.help ?? "");
    for (const [at, button] of this.buttons) {
      const offer = labels.offerAt?.(at) ?? null;
      const name = [labels.describe?.(at) ?? at, ...(offer ? [offer.text] : [])];
      setAttribute(button, "aria-label", name.join(", "));
      button.classList.toggle("offered", offer !== null);
      button.classList.toggle("draggable", offer?.draggable === true);
    }
    this.showPicture(scene, motion);
  }

  /** Moves the cows ahead of their labels. */
  showPicture(scene: Scene, motion?: Motion): void {
    // A dragged cow is already where it was going.
    this.picture.show(scene, motion && this.dropping ? { ...motion, step: null } : motion);
  }

  focus(): void {
    this.buttons.get(this.tabStop)?.focus({ preventScroll: true });
  }

  /** Measures again; also needed when only the pixel ratio has changed. */
  fit(): void {
    this.size = Math.min(this.element.clientWidth, this.element.clientHeight);
    if (this.size === 0) return;
    this.board.style.setProperty("--size", `${this.size}px`);
    this.board.style.setProperty("--spacing", `${junctionSpacing(this.size)}px`);
    for (const [at, button] of this.buttons) {
      const { x, y } = junctionPoint(at, this.size);
      button.style.left = `${x}px`;
      button.style.top = `${y}px`;
    }
    this.picture.resize(this.size);
  }

  destroy(): void {
    this.observer.disconnect();
    this.picture.destroy();
  }

  /**
   * A slow phone takes several frames to play, save and word a turn. So the cow starts to move first, and the
   * press follows that frame, or comes at once if any other input would overtake it.
   */
  private tap(input: BoardInput, at: Junction): void {
    const motion = input.foresee?.(at);
    if (!motion || !this.picture.foresee(motion)) {
      input.press(at);
      return;
    }
    const waiting = new AbortController();
    const { signal } = waiting;
    const press = (): void => {
      if (signal.aborted) return;
      waiting.abort();
      if (this.board.isConnected) input.press(at);
    };
    this.settle = press;
    for (const type of ["pointerdown", "pointerup", "keydown", "pagehide", "visibilitychange"]) {
      addEventListener(type, press, { capture: true, signal });
    }
    requestAnimationFrame(() => setTimeout(press));
  }

  private layOut(layout: BoardLayout): void {
    const focused = hasFocus(this.board);
    const readingOrder = (at: Junction): number => at.charCodeAt(0) - 8 * at.charCodeAt(1);
    this.layout = layout;
    this.buttons.clear();
    for (const at of [...(this.input ? layout.junctions : [])].sort(
      (one, other) => readingOrder(one) - readingOrder(other),
    )) {
      this.buttons.set(at, el("button", { type: "button", class: "junction", "data-at": at }));
    }
    this.board.replaceChildren(this.canvas, ...this.buttons.values());
    this.moveTabStop(this.buttons.has(this.tabStop) ? this.tabStop : "a7");
    this.fit();
    if (focused) this.focus();
  }

  private moveTabStop(to: Junction): void {
    this.tabStop = to;
    for (const [at, button] of this.buttons) button.tabIndex = at === to ? 0 : -1;
  }

  private junctionNear({ x, y }: Point): Junction | null {
    let nearest: Junction | null = null;
    let shortest = REACH * junctionSpacing(this.size);
    for (const at of this.buttons.keys()) {
      const point = junctionPoint(at, this.size);
      const distance = Math.hypot(point.x - x, point.y - y);
      if (distance < shortest) [nearest, shortest] = [at, distance];
    }
    return nearest;
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.layout || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = followLine(this.layout, this.tabStop, event.key);
    if (next) this.buttons.get(next)?.focus();
    else if (!this.input?.key?.(event.key, this.tabStop)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
