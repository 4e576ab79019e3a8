// Bree Serif, copyright 2011 TypeTogether, under the SIL Open Font License 1.1.

import latin from "@fontsource/bree-serif/files/bree-serif-latin-400-normal.woff2";
import extended from "@fontsource/bree-serif/files/bree-serif-latin-ext-400-normal.woff2";

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

// A shadow root cannot declare a font, and one made from bytes needs no font-src in a host's policy.
document.fonts.add(new FontFace("Morabaraba Display", bytesOf(latin)));
// Sepedi's š.
document.fonts.add(new FontFace("Morabaraba Display", bytesOf(extended), { unicodeRange: "U+100-17F" }));
