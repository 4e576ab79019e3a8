import type { PackedViewer, ViewerMessages } from "../../web/apps/viewer/built.ts";
import { bundle } from "./bundle.ts";
import { packLzma } from "./lzma.ts";
import type { Language } from "./messages.ts";
import { emit } from "./output.ts";
import { readPart } from "./wasm.ts";

const VIEWER_ENTRY = "web/apps/viewer/index.ts";

/** The viewer's own messages, and those that it shares with the game. */
const VIEWER_KEYS = new RegExp(
  `^(${[
    "viewer\\..*|game.name|board.name|tool.moves|side\\..*|rule-set\\.[^.]*|new.house-rules",
    "told\\.((place|slide|fly|shot|cows)\\..*|row|spent|empty-board)",
    "end\\.(wins|two-cows|blocked|resignation|timeout|abandonment)\\..*",
    "end\\.(draw|full-board|ten-moves|fifty-moves|repetition|agreement)",
  ].join("|")})$`,
);

function viewerMessages(languages: readonly Language[]): ViewerMessages {
  const keys = Object.keys(languages[0]?.messages ?? {}).filter((key) => VIEWER_KEYS.test(key));
  const texts = languages.map(({ code, messages }) => [code, keys.map((key) => messages[key])]);
  return { keys, texts: Object.fromEntries(texts) };
}

/** The classic script, and the npm package's module. */
export async function buildViewer(languages: readonly Language[]): Promise<void> {
  const packed: PackedViewer = {
    wasm: packLzma(readPart("viewer")),
    messages: packLzma(Buffer.from(JSON.stringify(viewerMessages(languages)))),
  };
  emit("morabaraba-viewer.js", await bundle(VIEWER_ENTRY, packed));
  emit("viewer/index.js", await bundle(VIEWER_ENTRY, packed, { format: "esm" }));
}
