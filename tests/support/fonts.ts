import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** What `system-ui` is on Android phones. Both are taller for their width than most desktop fonts. */
const PACKAGES = { "Phone Noto Sans": "noto-sans", "Phone Roboto": "roboto" };

/** The last is this machine's own. */
export const FONTS = [...Object.keys(PACKAGES), "system-ui"];

const fileOf = (name: string, letters: string) =>
  readFileSync(
    `node_modules/@fontsource-variable/${name}/files/${name}-${letters}-wght-normal.woff2`,
    "base64",
  );

async function loadFonts(page: Page): Promise<void> {
  if (await page.evaluate(() => [...document.fonts].some(({ family }) => family.includes("Phone")))) return;
  const faces = Object.entries(PACKAGES).flatMap(([family, name]) => [
    [family, fileOf(name, "latin"), "U+0-10FFFF"],
    [family, fileOf(name, "latin-ext"), "U+100-17F"],
  ]);
  await page.evaluate(async (all) => {
    for (const [family, file, unicodeRange] of all) {
      const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
      document.fonts.add(await new FontFace(family, bytes, { weight: "100 900", unicodeRange }).load());
    }
  }, faces);
}

/** Sets the game's text in one of `FONTS`. */
export async function useFont(page: Page, font: string): Promise<void> {
  await loadFonts(page);
  await page.locator(".game").evaluate((game, family) => game.style.setProperty("font-family", family), font);
}
