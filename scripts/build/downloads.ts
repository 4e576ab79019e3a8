import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { bundle, minifyCss } from "./bundle.ts";
import { messagesWhere } from "./messages.ts";
import { pageWithNotices } from "./notices.ts";
import { emit, fill } from "./output.ts";
import { pack } from "./pack.ts";
import type { Parts } from "./parts.ts";

const page = (tags: { style: string; script: string }) =>
  fill(readFileSync("web/apps/embed/page.html", "utf8"), tags);

async function singleFile(script: string, style: string): Promise<string> {
  const unpacker = await bundle("web/apps/embed/single-file.ts", pack(script));
  return page({ style: `<style>${style}</style>`, script: `<script>${unpacker}</script>` });
}

async function scormZip(script: string, { languages, notices }: Parts): Promise<Uint8Array> {
  const messages = languages.map((language) => [
    language.code,
    messagesWhere(language, (key) => key.startsWith("scorm.")),
  ]);
  const index = page({
    style: '<link rel="stylesheet" href="page.css">',
    script: '<script src="scorm.js"></script><script src="morabaraba.js"></script>',
  });
  return zipSync({
    "imsmanifest.xml": readFileSync("web/apps/scorm/imsmanifest.xml"),
    "index.html": strToU8(index),
    "page.css": strToU8(await minifyCss("web/apps/scorm/page.css")),
    "scorm.js": strToU8(await bundle("web/apps/scorm/index.ts", Object.fromEntries(messages))),
    "morabaraba.js": strToU8(script),
    "NOTICES.txt": strToU8(notices.whole),
  });
}

export async function buildDownloads(script: string, parts: Parts): Promise<void> {
  const style = await minifyCss("web/ui/page.css");
  emit("morabaraba.html", pageWithNotices(await singleFile(script, style), parts.notices.browser));
  emit("morabaraba-scorm.zip", await scormZip(script, parts));
}
