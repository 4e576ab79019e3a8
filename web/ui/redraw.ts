/** Draws once in the next frame, however often it is asked to. */
export class Redraw {
  private frame: number | null = null;

  constructor(private readonly draw: () => void) {}

  request(): void {
    this.frame ??= requestAnimationFrame(() => this.flush());
  }

  /** Brings a drawing that is due forward, for someone who is about to look. */
  flush(): void {
    if (this.frame === null) return;
    this.cancel();
    this.draw();
  }

  cancel(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
  }
}
