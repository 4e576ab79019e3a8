import type { PackedViewer } from "../../web/apps/viewer/built.ts";
import { bundle } from "./bundle.ts";
import { type Language, messagesWhere } from "./messages.ts";
import { scriptWithNotices } from "./notices.ts";
import { emit } from "./output.ts";
import { pack } from "./pack.ts";
import type { Parts } from "./parts.ts";
import { readPart } from "./wasm.ts";

const VIEWER_ENTRY = "web/apps/viewer/index.ts";

/** The viewer's own messages, and those that it shares with the game. */
const VIEWER_KEYS = new RegExp(
  `^(${[
    "viewer\\..*|game.name|board.name|tool.moves|side\\..*|rule-set\\.[^.]*|new.house-rules",
    "told\\.((place|slide|fly|shot|cows)\\..*|row|spent|empty-board)",
    "end\\.(wins|two-cows|blocked|resignation|timeout|abandonment)\\..*",
    "end\\.(draw|full-board|ten-moves|fifty-moves|repetition|agreement)",
    "problem\\.(messages|placeholders)|refusal\\..*|open\\.(?!(file|label|rules|title|tried)$).*",
    "setup\\.(too-.*|hands-out-of-step|history|shared-junction|spent-not-in-rules|unreadable)",
  ].join("|")})$`,
);

export const viewerMessages = (language: Language) => messagesWhere(language, (key) => VIEWER_KEYS.test(key));

/** The classic script, and the npm package's module. */
export async function buildViewer({ languages, notices }: Parts): Promise<void> {
  const catalogues = Object.fromEntries(
    languages.map((language) => [language.code, viewerMessages(language)]),
  );
  const packed: PackedViewer = {
    wasm: pack(readPart("viewer")),
    catalogues: pack(JSON.stringify(catalogues)),
  };
  const script = async (format: "iife" | "esm"): Promise<string> =>
    scriptWithNotices(await bundle(VIEWER_ENTRY, packed, { format }), notices.viewer);
  emit("morabaraba-viewer.js", await script("iife"));
  emit("viewer/index.js", await script("esm"));
}
