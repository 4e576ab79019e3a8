import { readFileSync } from "node:fs";
import { minifyCss } from "./bundle.ts";
import { emit, fill } from "./output.ts";

export async function buildDownloads(script: string): Promise<void> {
  const page = fill(readFileSync("web/embed/single-file.html", "utf8"), {
    style: `<style>${await minifyCss("web/site/page.css")}</style>`,
    // esbuild escapes the closing tag, but not the start of a comment, which can hide that tag.
    script: `<script>${script.replaceAll("<!--", "\\x3C!--")}</script>`,
  });
  emit("morabaraba.html", page);
}
