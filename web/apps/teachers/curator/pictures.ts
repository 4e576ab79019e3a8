import { pictureOf } from "../../../content/story/cards.ts";
import { MOST } from "../../../content/story/exhibit.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, el, fill } from "../../../ui/dom.ts";

export const MOST_FILE_MB = 20;
const LONGEST_SIDE = { logo: 720, card: 1600 } as const;
type Kind = keyof typeof LONGEST_SIDE;

/** An image element also reads SVG, but a strict host's policy forbids it a file. */
async function decodeImage(file: File): Promise<ImageBitmap | HTMLImageElement> {
  if (file.type !== "image/svg+xml") return createImageBitmap(file);
  const image = el("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Redraws a picture until it is small enough to carry. That also drops what a camera wrote into it. */
async function shrink(file: File, kind: Kind): Promise<string> {
  const image = await decodeImage(file);
  const longest = Math.max(image.width, image.height);
  const mayGrow = image instanceof HTMLImageElement;
  for (let side = mayGrow ? LONGEST_SIDE[kind] : Math.min(longest, LONGEST_SIDE[kind]); ; side *= 0.85) {
    const [width = 1, height = 1] = [image.width, image.height].map((length) =>
      Math.ceil((length * side) / longest),
    );
    const canvas = el("canvas", { width, height });
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("There is no canvas");
    pen.fillStyle = kind === "logo" ? "transparent" : "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    const url = canvas.toDataURL(kind === "logo" ? "image/png" : "image/jpeg", 0.8);
    if (url.length <= MOST.picture) return url;
  }
}

/** A button that asks for a file. `take` gives what went wrong, if anything did. */
export function fileButton(
  words: Words,
  label: string,
  accept: string,
  take: (file: File) => Promise<string | null>,
) {
  const input = el("input", { type: "file", accept, hidden: true, "aria-label": label });
  const problem = el("p", { role: "alert" });
  const read = async (): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const tooLarge = file.size > MOST_FILE_MB * 2 ** 20;
    fill(
      problem,
      tooLarge ? words.say("shelf.too-large", { name: file.name, most: MOST_FILE_MB }) : await take(file),
    );
    input.value = "";
  };
  input.addEventListener("change", () => void read());
  return [button(label, () => input.click()), input, problem] as const;
}

export function pictureField(
  words: Words,
  kind: Kind,
  first: string,
  change: (url: string) => void,
): HTMLElement {
  const shown = el("div", { class: `chosen ${kind}-picture` });
  const show = (url: string): void => {
    fill(shown, url ? pictureOf(url, 400) : null);
    remove.hidden = !url;
  };
  const set = (url: string): void => {
    show(url);
    change(url);
  };
  const remove = button(words.say("curator.no-picture"), () => {
    set("");
    choose.focus();
  });
  const [choose, ...rest] = fileButton(
    words,
    words.say(`curator.choose.${kind}`),
    "image/*",
    async (file) => {
      const url = await shrink(file, kind).catch(() => null);
      if (url) set(url);
      return url ? null : words.say("curator.not-a-picture", { name: file.name });
    },
  );
  show(first);
  return el("div", { class: "action" }, shown, choose, remove, ...rest);
}
