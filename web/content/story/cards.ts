import { type Pen, penFor } from "../../board/picture/pen.ts";
import type { Words } from "../../i18n/words.ts";
import { fromBase64 } from "../../platform/base64.ts";
import { el } from "../../ui/dom.ts";
import type { Notices } from "../../ui/notices.ts";
import { type Exhibit, NO_EXHIBIT, readExhibit } from "./exhibit.ts";
import { drawCattle } from "./pictures/cattle.ts";
import { HEIGHT, WIDTH } from "./pictures/landscape.ts";
import { drawLitema, drawWall } from "./pictures/litema.ts";
import { drawMathematics } from "./pictures/mathematics.ts";
import { drawNames } from "./pictures/names.ts";
import { drawPlayers } from "./pictures/players.ts";

export interface Card {
  readonly title: string;
  readonly text: string;
  /** How to draw it, or a data URL. */
  readonly picture: ((pen: Pen) => void) | string;
}

const STORY = [
  ["cattle", drawCattle],
  ["players", drawPlayers],
  ["names", drawNames],
  ["litema", drawLitema],
  ["mathematics", drawMathematics],
] as const;

/** The element's exhibit. One that cannot be read is reported, and left out. */
export function exhibitOf({
  element,
  notices,
}: {
  element: Element;
  notices: Pick<Notices, "add">;
}): Exhibit {
  const exhibit = readExhibit(element.getAttribute("exhibit"));
  if (typeof exhibit !== "string") return exhibit;
  notices.add("exhibit", (words) => words.say("story.unreadable"));
  return NO_EXHIBIT;
}

/** The curator's cards for this language, then the game's own. */
export function cardsOf(words: Words, { cards, story }: Exhibit): Card[] {
  const own = cards
    .filter(({ lang }) => !lang || lang === words.code)
    .map(({ title, text, picture }) => ({ title, text, picture: picture || drawWall }));
  const told = STORY.map(([name, picture]) => ({
    title: words.say(`story.${name}`),
    text: words.say(`story.${name}.text`),
    picture,
  }));
  return story || own.length === 0 ? [...own, ...told] : own;
}

/** On a canvas, because a strict host's policy forbids images from data URLs. A damaged one leaves it blank. */
async function drawImage(canvas: HTMLCanvasElement, url: string, widest: number): Promise<void> {
  const bytes = fromBase64(url.slice(url.indexOf(",") + 1));
  const image = await createImageBitmap(new Blob([bytes]));
  canvas.width = Math.min(image.width, widest);
  canvas.height = Math.max(1, (canvas.width * image.height) / image.width);
  const pen = canvas.getContext("2d");
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
}

/** Says in `data-tone` whether a logo with no ground of its own is dark or light, so that styles can give it one. */
function markTone(canvas: HTMLCanvasElement): void {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const seen = { all: 0, dark: 0, light: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.slice(at, at + 4);
    if (alpha < 128) continue;
    const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    seen.all++;
    if (brightness < 100) seen.dark++;
    if (brightness > 200) seen.light++;
  }
  const hasGround = seen.all * 4 > pixels.length * 0.95;
  if (!hasGround)
    canvas.dataset.tone = (["dark", "light"] as const).filter((tone) => seen[tone] * 5 > seen.all).join(" ");
}

/** A picture that is sharp at `width` CSS pixels. Styles give it its size. */
export function pictureOf(
  picture: Card["picture"],
  width: number,
  drawn?: (canvas: HTMLCanvasElement) => void,
): HTMLCanvasElement {
  const canvas = el("canvas", { "aria-hidden": "true" });
  if (typeof picture === "string")
    drawImage(canvas, picture, Math.ceil(width * devicePixelRatio))
      .then(() => drawn?.(canvas))
      .catch(() => {});
  else {
    const pen = penFor(canvas, WIDTH, HEIGHT, (devicePixelRatio * width) / WIDTH);
    if (pen) picture(pen);
  }
  return canvas;
}

export function cardView({ title, text, picture }: Card, heading: "h2" | "h3", width: number): HTMLElement {
  const words = el("div", {}, title ? el(heading, {}, title) : null, el("p", {}, text));
  return el("article", { class: "story-card" }, pictureOf(picture, width), words);
}

/** The curator's logo and credit line, if there are any. */
export function creditView({ logo, credit }: Exhibit, width: number): HTMLElement | null {
  if (!logo && !credit) return null;
  return el("p", { class: "credit" }, logo ? pictureOf(logo, width, markTone) : null, el("span", {}, credit));
}
