import { MOST } from "../../../content/story/exhibit.ts";
import { el } from "../../../ui/dom.ts";

const LONGEST_SIDE = { logo: 720, card: 1600 } as const;
export type PictureKind = keyof typeof LONGEST_SIDE;

/** An image element also reads SVG, but a strict host's policy forbids it a file. */
async function decodeImage(file: File): Promise<ImageBitmap | HTMLImageElement> {
  if (file.type !== "image/svg+xml") return createImageBitmap(file);
  const image = el("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Redraws a picture until it is small enough to carry. That also drops what a camera wrote into it. */
export async function shrink(file: File, kind: PictureKind): Promise<string> {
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
