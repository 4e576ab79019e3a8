// Bree Serif, copyright 2011 TypeTogether, under the SIL Open Font License 1.1.

import latin from "@fontsource/bree-serif/files/bree-serif-latin-400-normal.woff2";
import extended from "@fontsource/bree-serif/files/bree-serif-latin-ext-400-normal.woff2";
import { fromBase64 } from "../../platform/base64.ts";

// A shadow root cannot declare a font, and one made from bytes needs no font-src in a host's policy.
document.fonts.add(new FontFace("Morabaraba Display", fromBase64(latin)));
// Sepedi's š.
document.fonts.add(new FontFace("Morabaraba Display", fromBase64(extended), { unicodeRange: "U+100-17F" }));
