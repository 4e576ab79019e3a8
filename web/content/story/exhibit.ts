import { decode, type Format, isRecord, type Unreadable } from "../../platform/storage/format.ts";

/** A story card that a curator wrote. */
export interface OwnCard {
  readonly title: string;
  readonly text: string;
  /** A data URL, or empty. */
  readonly picture: string;
  /** The only language that it is shown in, or empty for all. */
  readonly lang: string;
}

/** What a curator adds to the game: the attribute `exhibit`. */
export interface Exhibit {
  /** A data URL, or empty. */
  readonly logo: string;
  readonly credit: string;
  readonly cards: readonly OwnCard[];
  /** Whether the game's own cards follow the curator's. */
  readonly story: boolean;
  /** Opens the staff screen. With none there is no such screen. */
  readonly pin: string;
  readonly counting: boolean;
}

export const NO_EXHIBIT: Exhibit = { logo: "", credit: "", cards: [], story: true, pin: "", counting: false };

/** In characters, but for `cards`. */
export const MOST = { credit: 160, title: 60, text: 320, picture: 300_000, cards: 8, pin: 8 } as const;
export const PIN = /^\d{4,8}$/;

/** Pictures are carried inside, so that an exhibit makes no request. */
const PICTURE = /^data:image\/(png|jpeg|webp);base64,[\w+/]+=*$/;

const isText = (value: unknown, most: number): value is string =>
  typeof value === "string" && value.length <= most;
const isPicture = (value: unknown): value is string =>
  isText(value, MOST.picture) && (!value || PICTURE.test(value));

function parseCard(data: unknown): OwnCard | null {
  if (!isRecord(data)) return null;
  const { title = "", text = "", picture = "", lang = "" } = data;
  const intact =
    isText(title, MOST.title) && isText(text, MOST.text) && isPicture(picture) && isText(lang, 8);
  return intact ? { title, text, picture, lang } : null;
}

export const EXHIBIT_FORMAT: Format<Exhibit> = {
  version: 1,
  device: true,
  parse({ logo = "", credit = "", cards: given = [], story = true, pin = "", counting = false }) {
    if (!Array.isArray(given) || given.length > MOST.cards) return null;
    const cards = given.flatMap((card) => parseCard(card) ?? []);
    const intact =
      cards.length === given.length &&
      isPicture(logo) &&
      isText(credit, MOST.credit) &&
      typeof pin === "string" &&
      (!pin || PIN.test(pin)) &&
      typeof story === "boolean" &&
      typeof counting === "boolean";
    return intact ? { logo, credit, cards, story, pin, counting } : null;
  },
};

export function readExhibit(text: string | null): Exhibit | Unreadable {
  return text ? decode(EXHIBIT_FORMAT, text) : NO_EXHIBIT;
}
