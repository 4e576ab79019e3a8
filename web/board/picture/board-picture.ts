import type { Junction } from "../../core/types.ts";
import { junctionSpacing } from "./geometry.ts";
import { type Figure, frameAt, motionMs, type Playing, stillFrame } from "./motion.ts";
import { Painter } from "./painter.ts";
import { FORCED_COLOURS, readPalette } from "./palette.ts";
import { penFor } from "./pen.ts";
import type { Motion, Point, Scene } from "./scene.ts";

type Started = Playing & { readonly start: number };

const REFUSAL_MS = 450;

const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const placesOf = (scene: Scene | null) =>
  scene?.cows
    .map((cow) => cow.at + cow.side)
    .sort()
    .join();

/** The live board. It draws at most once a frame, and not at all while nothing changes. */
export class BoardPicture {
  private size = 0;
  private ratio = 0;
  private painter: Painter | null = null;
  private scene: Scene | null = null;
  private playing: Started | null = null;
  private foreseen: Started | null = null;
  private refusal: { at: Junction; start: number } | null = null;
  /** A drag that has ended is kept until the next frame, so that its step starts from the finger. */
  private dragged: { from: Junction; point: Point; held: boolean } | null = null;
  private request = 0;
  private watching = new AbortController();
  private destroyed = false;
  /** The first frame is a draft, so that a slow phone shows the board sooner. */
  private draft = true;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Sets the backing store for a board of `size` CSS pixels. */
  resize(size: number): void {
    if (size === this.size && devicePixelRatio === this.ratio) return;
    this.size = size;
    this.refreshColours();
  }

  /** Begins a motion ahead of the scene that it leads to. Returns false if nothing will move. */
  foresee(motion: Motion): boolean {
    if (!this.scene || !this.painter || reducedMotion()) return false;
    this.playing = this.foreseen = {
      motion,
      before: this.scene.cows,
      dropped: null,
      start: performance.now(),
    };
    this.redraw();
    return true;
  }

  show(scene: Scene, motion?: Motion): void {
    const { dragged, foreseen } = this;
    this.foreseen = null;
    const sameCows = placesOf(scene) === placesOf(this.scene);
    if (motion && !reducedMotion()) {
      const dropped = dragged && dragged.from === motion.step?.from ? dragged.point : null;
      this.playing = {
        motion,
        before: this.scene?.cows ?? [],
        dropped,
        start: foreseen?.start ?? performance.now(),
      };
    } else if (!sameCows || foreseen) this.playing = null;
    if (!sameCows) this.dragged = this.refusal = null;
    this.scene = scene;
    this.redraw();
  }

  /** The cow on `from` follows `point`; null lets her go. */
  drag(from: Junction, point: Point | null): void {
    this.dragged = point ? { from, point, held: true } : this.dragged && { ...this.dragged, held: false };
    this.redraw();
  }

  /** Ends a step at once, so that the next tap's frame has none ahead of it. A shot is too important to skip. */
  hurry(): void {
    if (!this.foreseen && !this.playing?.motion.shot) this.playing = null;
  }

  refuse(at: Junction): void {
    this.refusal = { at, start: performance.now() };
    this.redraw();
  }

  refreshColours(): void {
    if (this.destroyed) return;
    this.stop();
    this.ratio = devicePixelRatio;
    const pen = penFor(this.canvas, this.size);
    this.painter = pen && new Painter(pen, this.size, readPalette(this.canvas));
    this.watch();
    // Sizing a canvas wipes it, and waiting for the next frame would flicker.
    this.draw();
  }

  destroy(): void {
    this.stop();
    this.destroyed = true;
  }

  private stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.watching.abort();
    this.painter?.release();
    this.painter = null;
  }

  /** Follows a move to another screen, a change of contrast mode, and a phone that dropped the canvas. */
  private watch(): void {
    this.watching = new AbortController();
    const { signal } = this.watching;
    const refresh = () => this.refreshColours();
    for (const query of [`(resolution: ${this.ratio}dppx)`, FORCED_COLOURS]) {
      matchMedia(query).addEventListener("change", refresh, { signal });
    }
    this.canvas.addEventListener("contextrestored", refresh, { signal });
  }

  private redraw(): void {
    if (this.painter) this.request ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.request = 0;
    const now = performance.now();
    if (this.playing && now - this.playing.start >= motionMs(this.playing.motion)) this.playing = null;
    if (this.refusal && now - this.refusal.start >= REFUSAL_MS) this.refusal = null;
    if (!this.dragged?.held) this.dragged = null;
    const { painter, scene, size, playing, refusal } = this;
    if (!painter || !scene) return;

    const frame = playing ? frameAt(scene, size, playing, now - playing.start) : stillFrame(scene, size);
    // A cow shakes her refusal; an empty junction, or a cow that must keep still, shows a sign.
    const signed = refusal && (reducedMotion() || !scene.cows.some((cow) => cow.at === refusal.at));
    const figures = frame.figures.map((figure) => this.handled(figure, now));
    painter.paint({ ...frame, figures }, this.draft, signed ? refusal.at : undefined);
    if (!this.draft) painter.prepare(scene.pieces);
    if (playing || refusal || this.draft) this.redraw();
    this.draft = false;
  }

  /** A cow as the player's finger or a refusal displaces her. */
  private handled(figure: Figure, now: number): Figure {
    const { dragged, refusal } = this;
    if (figure.at === dragged?.from) return { ...figure, point: dragged.point, lift: 1 };
    if (figure.at !== refusal?.at || reducedMotion()) return figure;
    const done = (now - refusal.start) / REFUSAL_MS;
    const sway = Math.sin(done * Math.PI * 6) * (1 - done) * junctionSpacing(this.size) * 0.14;
    return { ...figure, point: { x: figure.point.x + sway, y: figure.point.y } };
  }
}
