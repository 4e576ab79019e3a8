import { IDLE_SECONDS, LONGEST_HEADING } from "../../../content/read-options.ts";
import { EXHIBIT_FORMAT, type Exhibit, NO_EXHIBIT, readExhibit } from "../../../content/story/exhibit.ts";
import { encode, type Format, isRecord } from "../../../platform/storage/format.ts";
import type { Attributes } from "../take-away/snippets.ts";
import { COLOUR_NAMES, type Colours, SCHEMES, themeFor } from "./colours.ts";

/** Each kind of screen, with the size that the preview shows it at. */
export const SCREENS = { wall: [1920, 1080], table: [1920, 1080], totem: [1080, 1920] } as const;
export type Screen = keyof typeof SCREENS;

/** An exhibit as the curator is making it. */
export interface Draft extends Exhibit {
  readonly screen: Screen;
  readonly heading: string;
  readonly idle: number;
  readonly colours: Colours;
}

export const FRESH_DRAFT: Draft = {
  ...NO_EXHIBIT,
  screen: "wall",
  heading: "",
  idle: IDLE_SECONDS.usual,
  colours: SCHEMES.earth,
};

/** A card with nothing on it is left out, and so is counting that no staff could read. */
export function attributesOf({ screen, heading, idle, colours, ...exhibit }: Draft): Attributes {
  const cards = exhibit.cards.filter(({ title, text, picture }) => title.trim() || text.trim() || picture);
  const isOwn = COLOUR_NAMES.some((name) => colours[name] !== SCHEMES.earth[name]);
  return {
    kiosk: "on",
    layout: screen === "table" ? "tabletop" : "upright",
    heading: heading.trim(),
    idle: String(idle),
    theme: themeFor(colours),
    style: isOwn ? COLOUR_NAMES.map((name) => `--morabaraba-${name}: ${colours[name]}`).join("; ") : "",
    exhibit: encode(EXHIBIT_FORMAT, { ...exhibit, cards, counting: exhibit.counting && !!exhibit.pin }),
    // The game finds a totem by its shape. This is for opening the file here again.
    "data-screen": screen,
  };
}

/** Null unless these are the attributes of an exhibit. */
export function draftOf(attributes: Readonly<Record<string, unknown>>): Draft | null {
  const text = (name: string): string => String(attributes[name] ?? "");
  const exhibit = readExhibit(text("exhibit") || "none");
  const screen = (Object.keys(SCREENS) as Screen[]).find((name) => name === text("data-screen"));
  if (typeof exhibit === "string") return null;
  const colours = COLOUR_NAMES.map((name) => [
    name,
    new RegExp(`--morabaraba-${name}: *(#[\\da-f]{6})\\b`, "i").exec(text("style"))?.[1] ??
      SCHEMES.earth[name],
  ]);
  const idle = Number(text("idle"));
  return {
    ...exhibit,
    screen: screen ?? (text("layout") === "tabletop" ? "table" : "wall"),
    heading: text("heading").slice(0, LONGEST_HEADING),
    idle: idle >= IDLE_SECONDS.least && idle <= IDLE_SECONDS.most ? Math.round(idle) : IDLE_SECONDS.usual,
    colours: Object.fromEntries(colours),
  };
}

/** A draft is kept as the attributes that it gives, so a download can be opened in the same way. */
export const DRAFT_FORMAT: Format<{ readonly attributes: Readonly<Record<string, unknown>> }> = {
  version: 1,
  device: true,
  parse: ({ attributes }) => (isRecord(attributes) && draftOf(attributes) ? { attributes } : null),
};
