import { COLOUR_NAMES } from "../../../content/options.ts";
import { type GivenOptions, IDLE_SECONDS, LONGEST_HEADING } from "../../../content/read-options.ts";
import {
  EXHIBIT_FORMAT,
  type Exhibit,
  NO_EXHIBIT,
  PIN,
  readExhibit,
} from "../../../content/story/exhibit.ts";
import { encode, type Format, isRecord, isWithin } from "../../../platform/storage/format.ts";
import { type Attributes, unescapeMarkup } from "../take-away/snippets.ts";
import { type Colours, SCHEMES, themeFor } from "./colours.ts";

/** Each kind of screen, with the size that the preview shows it at. */
export const SCREENS = { wall: [1920, 1080], table: [1920, 1080], totem: [1080, 1920] } as const;
export type Screen = keyof typeof SCREENS;
export const SCREEN_NAMES = Object.keys(SCREENS) as Screen[];

/** The options that say what is played. */
const GAME_OPTIONS = [
  ...["rules", "opponent", "level", "side", "clock", "pieces"],
  ...["lang", "languages", "lesson", "puzzle", "hints", "sound"],
];

/** An exhibit as the curator is making it. Its PIN may be half typed, and its cards blank. */
export interface Draft extends Exhibit {
  readonly screen: Screen;
  readonly heading: string;
  readonly idle: number;
  readonly colours: Colours;
  /** Null in a draft that has none of its own yet, and takes those chosen for the game. */
  readonly game: GivenOptions | null;
}

export interface DraftProps {
  readonly draft: Draft;
  /** `edit` must be pure: it runs again on the draft that is really stored. */
  onChange(edit: Partial<Draft> | ((stored: Draft) => Partial<Draft>)): void;
}

export const FRESH_DRAFT: Draft = {
  ...NO_EXHIBIT,
  screen: "wall",
  heading: "",
  idle: IDLE_SECONDS.usual,
  colours: SCHEMES.earth,
  game: null,
};

type Loose = Readonly<Record<string, unknown>>;

export function gameIn(attributes: Loose): GivenOptions {
  const all = GAME_OPTIONS.map((name) => [name, attributes[name]]);
  return Object.fromEntries(all.filter(([, value]) => value && typeof value === "string"));
}

/** Whether staff could read what is counted. */
export const isPinFine = ({ pin, counting }: Draft): boolean => PIN.test(pin) || (!pin && !counting);

/** The exhibit's game and look, for the museum's own website. */
export function websiteAttributes({ game, heading, colours }: Draft): Attributes {
  const isOwn = COLOUR_NAMES.some((name) => colours[name] !== SCHEMES.earth[name]);
  return {
    ...gameIn({ ...game }),
    ...(heading && { heading }),
    theme: themeFor(colours),
    ...(isOwn && { colours: COLOUR_NAMES.map((name) => colours[name].slice(1)).join(" ") }),
  };
}

/** A card with nothing on it is left out, and so is counting that no staff could read. */
export function attributesOf(draft: Draft): Attributes {
  const { screen, idle, logo, credit, story } = draft;
  const cards = draft.cards.filter(({ title, text, picture }) => title.trim() || text.trim() || picture);
  const pin = PIN.test(draft.pin) ? draft.pin : "";
  return {
    ...websiteAttributes(draft),
    kiosk: "on",
    layout: screen === "table" ? "tabletop" : "upright",
    idle: String(idle),
    exhibit: encode(EXHIBIT_FORMAT, { logo, credit, cards, story, pin, counting: draft.counting && !!pin }),
    // The game finds a totem by its shape. This is for opening the file here again.
    "data-screen": screen,
  };
}

/** What both a download and a stored draft have beside the exhibit. Anything unsound is as in a fresh one. */
function withLook(exhibit: Exhibit, { screen, heading, idle, colours, game }: Loose): Draft {
  const colourOf = (name: keyof Colours): string => {
    const given = isRecord(colours) ? String(colours[name]) : "";
    return /^#[\da-f]{6}$/i.test(given) ? given : SCHEMES.earth[name];
  };
  return {
    ...exhibit,
    screen: SCREEN_NAMES.find((name) => name === screen) ?? "wall",
    heading: String(heading ?? "").slice(0, LONGEST_HEADING),
    idle: isWithin(idle, IDLE_SECONDS.least, IDLE_SECONDS.most) ? idle : IDLE_SECONDS.usual,
    colours: Object.fromEntries(COLOUR_NAMES.map((name) => [name, colourOf(name)])) as Colours,
    game: isRecord(game) ? gameIn(game) : null,
  };
}

/** Null unless these are the attributes of an exhibit. Earlier releases wrote its colours as a style. */
export function draftOf(attributes: Loose): Draft | null {
  const text = (name: string): string => String(attributes[name] ?? "");
  const exhibit = readExhibit(text("exhibit") || "none");
  if (typeof exhibit === "string") return null;
  const listed = text("colours").match(/[\da-f]{6}/gi) ?? [];
  const styled = (name: string) => new RegExp(`--morabaraba-${name}: *#(\\w+)`).exec(text("style"))?.[1];
  return withLook(exhibit, {
    screen: text("data-screen") || (text("layout") === "tabletop" ? "table" : "wall"),
    heading: text("heading"),
    idle: Number(text("idle")),
    colours: Object.fromEntries(COLOUR_NAMES.map((name, at) => [name, `#${listed[at] ?? styled(name)}`])),
    game: attributes,
  });
}

/** The exhibit in a download. Only the game's tag is read, so nothing in the file runs or loads. */
export function draftInPage(html: string): Draft | null {
  const tag = /<main><morabaraba-game page[^>]*>/.exec(html)?.[0] ?? "";
  const written = [...tag.matchAll(/ ([\w-]+)="([^"]*)"/g)];
  return draftOf(Object.fromEntries(written.map(([, name, value = ""]) => [name, unescapeMarkup(value)])));
}

/** Version 1 held the attributes of a download, without those of its game. */
export const DRAFT_FORMAT: Format<Draft> = {
  version: 2,
  device: true,
  parse(data, version) {
    if (version === 1) {
      const draft = isRecord(data.attributes) ? draftOf(data.attributes) : null;
      return draft && { ...draft, game: null };
    }
    const exhibit = EXHIBIT_FORMAT.parse({ ...data, pin: "" }, EXHIBIT_FORMAT.version);
    return exhibit && typeof data.pin === "string" ? withLook({ ...exhibit, pin: data.pin }, data) : null;
  },
};
