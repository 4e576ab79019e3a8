import { rmSync } from "node:fs";
import { buildDownloads } from "./build/downloads.ts";
import { buildEmbed } from "./build/embed.ts";
import { writeMessageTypes } from "./build/messages.ts";
import { emit } from "./build/output.ts";
import { buildPackage } from "./build/package.ts";
import { gatherParts } from "./build/parts.ts";
import { buildSite } from "./build/site.ts";
import { buildTeachersFile } from "./build/teachers.ts";
import { buildViewer } from "./build/viewer.ts";
import { buildWasm, reuseWasm } from "./build/wasm.ts";

/** With `--site`, a quick build for work on the page: the site alone, on the last wasm build. */
export default async function build(options: string[]): Promise<void> {
  const siteOnly = options.includes("--site");
  if (siteOnly) reuseWasm();
  else buildWasm();
  writeMessageTypes();
  const parts = await gatherParts();
  rmSync("dist", { recursive: true, force: true });
  emit("NOTICES.txt", parts.notices.whole);
  await buildSite(parts);
  const script = await buildEmbed(parts);
  await buildViewer(parts);
  if (!siteOnly) {
    await buildDownloads(script, parts);
    await buildTeachersFile(parts);
    await buildPackage(parts);
  }
  console.log("Built dist/");
}
