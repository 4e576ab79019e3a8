import type { Format } from "./format.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** A player's choices. Null means that none was made, so the site's option or the default holds. */
export interface Settings {
  readonly language: string | null;
  /** The `lang` option that the player overruled by choosing that language. */
  readonly overruled: string | null;
  readonly theme: Theme | null;
  readonly pieces: "cows" | "stones" | null;
  readonly sound: boolean | null;
  /** Mark the opponent's threats. */
  readonly threats: boolean;
}

export const FRESH_SETTINGS: Settings = {
  language: null,
  overruled: null,
  theme: null,
  pieces: null,
  sound: null,
  threats: false,
};

export const SETTINGS_FORMAT: Format<Settings> = {
  version: 1,
  device: true,
  parse({ language, overruled = null, theme, pieces = null, sound, threats }) {
    const knownTheme = THEMES.find((name) => name === theme) ?? null;
    const intact =
      (language === null || typeof language === "string") &&
      (overruled === null || typeof overruled === "string") &&
      theme === knownTheme &&
      (pieces === null || pieces === "cows" || pieces === "stones") &&
      (sound === null || typeof sound === "boolean") &&
      typeof threats === "boolean";
    return intact ? { language, overruled, theme: knownTheme, pieces, sound, threats } : null;
  },
};
