import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { EDITOR_KEYS, type EditorData } from "../../web/apps/wordpress/built.ts";
import { OPTION_NAMES } from "../../web/content/read-options.ts";
import { MIRRORS } from "../../web/elements/viewer/attributes.ts";
import { bundle } from "../build/bundle.ts";
import { LANGUAGE_CODES, messagesWhere, readLanguage } from "../build/messages.ts";
import { fill } from "../build/output.ts";
import { VERSION } from "../build/version.ts";

const SOURCE = "web/apps/wordpress";
const FROM_DIST = ["morabaraba.js", "morabaraba-viewer.js", "NOTICES.txt"];

/** The plugin's zip, from a finished dist/. */
export async function wordpressZip(): Promise<Uint8Array> {
  const data: EditorData = {
    languages: LANGUAGE_CODES.map((code) => {
      const language = readLanguage(code);
      return { ...language, messages: messagesWhere(language, (key) => EDITOR_KEYS.test(key)) };
    }),
  };
  const php = fill(readFileSync(`${SOURCE}/morabaraba.php`, "utf8"), {
    version: VERSION,
    gameOptions: OPTION_NAMES.join("', '"),
    viewerOptions: Object.keys(MIRRORS).join("', '"),
  });
  return zipSync({
    morabaraba: {
      "morabaraba.php": strToU8(php),
      "editor.js": strToU8(await bundle(`${SOURCE}/editor.ts`, data)),
      ...Object.fromEntries(FROM_DIST.map((name) => [name, readFileSync(`dist/${name}`)])),
    },
  });
}
