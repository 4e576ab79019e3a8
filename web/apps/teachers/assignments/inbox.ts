import { echo } from "../../../i18n/echo.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el, fill } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import type { Shelf } from "../shelf.ts";
import { MOST_PUPILS, type Refusal, type SetWork, takeLine } from "./set-work.ts";

const LONGEST_PASTE = 50_000;
const MOST_PROBLEMS_SHOWN = 8;

/** Takes hand-in codes that are pasted, typed or scanned. A line that is refused stays in the box, to be corrected. */
export class Inbox {
  readonly children: Child[];
  private readonly box = el("textarea", {
    rows: 6,
    spellcheck: "false",
    placeholder: "Thabo Dlamini: 1FD-MG0-P39",
  });
  private readonly result = el("div", { role: "status", class: "stack" });
  private readonly video = el("video", { playsinline: true, hidden: true });
  private readonly camera: HTMLButtonElement;
  private watching: AbortController | null = null;

  constructor(
    private readonly words: Words,
    private readonly shelf: Shelf<SetWork>,
  ) {
    const photos = el("input", { type: "file", accept: "image/*", multiple: true, hidden: true });
    photos.addEventListener("change", () => {
      void this.scanPhotos([...(photos.files ?? [])]);
      photos.value = "";
    });
    const add = (): void => {
      if (this.box.value.length > LONGEST_PASTE)
        this.tell(words.say("shelf.too-long", { most: LONGEST_PASTE }));
      else if (this.box.value.trim()) this.box.value = this.take(this.box.value.split(/[\r\n]+/)).join("\n");
    };
    this.camera = button([icon("picture"), words.say("inbox.camera")], () => void this.toggleCamera());
    this.camera.setAttribute("aria-pressed", "false");
    // Browsers keep the camera from a page on plain HTTP. A photo works there too.
    this.camera.hidden = !navigator.mediaDevices;
    this.children = [
      el("label", { class: "field" }, el("b", {}, words.say("inbox.label")), this.box),
      el(
        "div",
        { class: "actions" },
        button(words.say("inbox.add"), add, "primary"),
        this.camera,
        button([icon("folder"), words.say("inbox.photo")], () => photos.click()),
      ),
      photos,
      this.video,
      this.result,
      el("small", {}, words.say("inbox.help")),
    ];
  }

  /** Gives the lines that were refused. */
  private take(lines: readonly string[], unread: readonly string[] = []): string[] {
    const { words } = this;
    const names: string[] = [];
    const refused: [string, Refusal][] = [];
    this.shelf.change((before) => {
      let work = before;
      for (const line of lines.filter((one) => one.trim())) {
        const taken = takeLine(work, line);
        if (typeof taken === "string") refused.push([line, taken]);
        else {
          work = taken.work;
          names.push(taken.name);
        }
      }
      return work;
    });
    const why = (refusal: Refusal): string =>
      refusal === "newer"
        ? words.say("open.newer-version")
        : words.say(`inbox.${refusal}`, { most: MOST_PUPILS });
    const problems = refused
      .slice(0, MOST_PROBLEMS_SHOWN)
      .map(([line, refusal]) => `“${echo(line.trim())}”: ${why(refusal)}`);
    this.tell(...unread, ...problems);
    if (names.length > 0)
      this.result.prepend(el("p", {}, words.say("inbox.taken", { names: names.join(", ") })));
    return refused.map(([line]) => line);
  }

  private tell(...problems: string[]): void {
    fill(this.result, ...problems.map((problem) => el("p", { class: "warning" }, problem)));
  }

  private async scanPhotos(files: readonly File[]): Promise<void> {
    const scanner = await import("./scanner.ts").catch(() => null);
    if (!scanner) return this.tell(this.words.say("problem.loading"));
    const [lines, unread]: [string[], string[]] = [[], []];
    for (const file of files) {
      const text = await scanner.readPhoto(file);
      if (text) lines.push(text);
      else unread.push(this.words.say("inbox.no-code", { name: file.name }));
    }
    this.take(lines, unread);
  }

  private async toggleCamera(): Promise<void> {
    if (this.watching) return this.watching.abort();
    const show = (watching: AbortController | null): void => {
      this.watching = watching;
      this.video.hidden = !watching;
      this.camera.setAttribute("aria-pressed", String(!!watching));
    };
    const watching = new AbortController();
    show(watching);
    try {
      const { watchCamera } = await import("./scanner.ts");
      await watchCamera(this.video, watching.signal, (text) => this.take([text]));
    } catch {
      this.tell(this.words.say("inbox.no-camera"));
    }
    show(null);
  }
}
