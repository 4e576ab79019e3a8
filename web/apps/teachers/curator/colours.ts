import { DEFAULT_PALETTE } from "../../../board/picture/palette.ts";
import type { COLOUR_NAMES } from "../../../content/options.ts";

export type ColourName = (typeof COLOUR_NAMES)[number];
/** Each as #rrggbb. */
export type Colours = Readonly<Record<ColourName, string>>;

export const SCHEMES = {
  earth: { background: "#f6ecda", text: "#2b1a11", accent: "#96381a", board: "#b67643", lines: "#26140b" },
  night: { background: "#1a120e", text: "#f6ead6", accent: "#f0b35a", board: "#b27246", lines: "#1d0f09" },
  indigo: { background: "#141a3c", text: "#f1eee4", accent: "#f9c840", board: "#6f86bd", lines: "#0b0e24" },
  grass: { background: "#f3f1e2", text: "#1c2616", accent: "#2c5a2a", board: "#7e8c4a", lines: "#12190b" },
} as const satisfies Record<string, Colours>;

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function mix(one: string, other: string, share: number): string {
  const others = channelsOf(other);
  const mixed = channelsOf(one).map((value, nth) => Math.round(value + ((others[nth] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

/** Panels and quiet text, as theme.css mixes them. */
const panelOf = ({ background, text }: Colours): string => mix(background, text, 0.05);
const quietOf = ({ background, text }: Colours): string => mix(text, background, 0.2);

/** What must stand out, at its weakest. Each is mended by changing the first colour that it names. */
const CHECKS = [
  {
    name: "text",
    least: 4.5,
    mend: ["text", "background"],
    ratio: (all) => contrast(quietOf(all), panelOf(all)),
  },
  {
    name: "accent",
    least: 4.5,
    mend: ["accent", "background"],
    ratio: (all) => Math.min(contrast(all.accent, panelOf(all)), contrast(all.accent, all.background)),
  },
  {
    name: "cows",
    least: 3,
    mend: ["board"],
    ratio: ({ board }) =>
      Math.min(contrast(board, DEFAULT_PALETTE.darkCow), contrast(board, DEFAULT_PALETTE.lightCow)),
  },
  // The coordinates in the border are text in these two colours.
  {
    name: "lines",
    least: 4.5,
    mend: ["lines", "board"],
    ratio: ({ board, lines }) => contrast(board, lines),
  },
] as const satisfies readonly {
  name: string;
  least: number;
  mend: readonly ColourName[];
  ratio(colours: Colours): number;
}[];

export function checkColours(colours: Colours) {
  return CHECKS.map(({ name, least, ratio }) => ({
    name,
    least,
    ratio: ratio(colours),
    passes: ratio(colours) >= least,
  }));
}

/** `colour` and its tints and shades, the nearest first. */
function shadesOf(colour: string): string[] {
  return Array.from({ length: 101 }, (_, step) =>
    ["#000000", "#ffffff"].map((end) => mix(colour, end, step / 100)),
  ).flat();
}

/** The nearest colours that pass every check. Each keeps its hue. */
export function mendColours(given: Colours): Colours {
  let colours = given;
  for (const [nth, { mend }] of CHECKS.entries()) {
    const passes = (tried: Colours): boolean =>
      CHECKS.slice(0, nth + 1).every(({ least, ratio }) => ratio(tried) >= least);
    const [own, ground = own] = mend;
    // The ground changes only if no shade of the colour itself will do.
    for (const under of shadesOf(colours[ground])) {
      const tries = shadesOf(colours[own]).map((over) => ({ ...colours, [ground]: under, [own]: over }));
      const found = tries.find(passes);
      if (!found) continue;
      colours = found;
      break;
    }
  }
  return colours;
}

export const themeFor = ({ background, text }: Colours): "light" | "dark" =>
  luminance(background) < luminance(text) ? "dark" : "light";
