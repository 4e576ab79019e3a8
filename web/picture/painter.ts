import { drawCow, type Look } from "./cow.ts";
import { junctionSpacing } from "./geometry.ts";
import { drawClearing, drawGround } from "./ground.ts";
import { Marks } from "./marks.ts";
import type { Figure, Frame } from "./motion.ts";
import type { Palette } from "./palette.ts";
import { type Pen, penFor } from "./pen.ts";

/** Room around a sprite for its outline, as a multiple of the cow's length. */
const PADDING = 1.12;
/** How much larger a cow looks in the hand. */
const LIFTED = 0.22;

/** Draws frames at one size in one palette, keeping the ground and the cows as ready images. */
export class Painter {
  readonly marks: Marks;
  private readonly images = new Map<string, HTMLCanvasElement>();
  /** Device pixels to a CSS pixel. */
  private readonly ratio: number;

  constructor(
    private readonly pen: Pen,
    private readonly size: number,
    private readonly palette: Palette,
  ) {
    this.marks = new Marks(pen, size, palette);
    this.ratio = pen.canvas.width / size;
  }

  paint({ scene, figures }: Frame): void {
    const { pen, size, palette } = this;
    const ground = this.image(scene.layout.links.join(), size, (on) =>
      drawGround(on, scene.layout, size, palette),
    );
    pen.clearRect(0, 0, size, size);
    pen.drawImage(ground, 0, 0, size, size);
    const width = junctionSpacing(size) * 1.1;
    const clearing = this.image("clearing", width, (on) => drawClearing(on, width, palette));
    for (const { point, lift } of figures) {
      pen.globalAlpha = Math.max(0, 1 - lift * 3);
      pen.drawImage(clearing, point.x - width / 2, point.y - width / 2, width, width);
    }
    pen.globalAlpha = 1;
    this.marks.under(scene);
    for (const figure of figures) if (!figure.lift) this.stamp(figure);
    this.marks.over(scene);
    for (const figure of figures) if (figure.lift) this.stamp(figure);
  }

  private stamp(figure: Figure): void {
    const { pen, ratio } = this;
    const { point, lift, opacity } = figure;
    const span = junctionSpacing(this.size) * 0.96;
    const sprite = this.sprite(figure, lift ? span * (1 + LIFTED) : span);
    const width = lift ? span * PADDING * (1 + lift * LIFTED) : sprite.width / ratio;
    // A standing cow lies on whole device pixels, and so stays sharp.
    const corner = (centre: number) =>
      lift ? centre - width / 2 : Math.round((centre - width / 2) * ratio) / ratio;
    pen.globalAlpha = opacity;
    pen.drawImage(sprite, corner(point.x), corner(point.y - lift * span * 0.12), width, width);
    pen.globalAlpha = 1;
  }

  private sprite(look: Look, span: number): HTMLCanvasElement {
    const width = span * PADDING;
    return this.image(`${look.side} ${look.spent} ${span}`, width, (on) =>
      drawCow(on, look, { x: width / 2, y: width / 2 }, span, this.palette),
    );
  }

  private image(key: string, width: number, draw: (pen: Pen) => void): HTMLCanvasElement {
    let image = this.images.get(key);
    if (!image) {
      image = document.createElement("canvas");
      const pen = penFor(image, width, width, this.ratio);
      if (pen) draw(pen);
      this.images.set(key, image);
    }
    return image;
  }

  /** Gives the images' memory back at once: Safari counts it against a small quota until it is collected. */
  release(): void {
    for (const image of this.images.values()) image.width = 0;
    this.images.clear();
  }
}
