import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { fromMenu, tool } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const CORE = [
  "The Morabaraba contributors",
  "Permission is hereby granted",
  "wasm-bindgen",
  "serde",
  "Rust's standard library",
];
const VIEWER = [...CORE, "fflate 0."];
const GAME = [...VIEWER, "@fontsource/bree-serif", "SIL OPEN FONT LICENSE", "idb"];
const PARTS = {
  "NOTICES.txt": [...GAME, "Apache License", "preact", "tokio", "rusqlite", "windows-sys"],
  "morabaraba.html": GAME,
  "morabaraba.js": GAME,
  "embed/index.js": GAME,
  "morabaraba-teachers.html": [...GAME, "preact"],
  "morabaraba-viewer.js": VIEWER,
  "viewer/index.js": VIEWER,
  "core/index.js": CORE,
};

test("every file that travels alone carries its licences, and About shows them", async ({ page }) => {
  for (const [file, parts] of Object.entries(PARTS)) {
    const text = readFileSync(`dist/${file}`, "utf8");
    expect(
      parts.filter((part) => !text.includes(part)),
      file,
    ).toEqual([]);
  }
  await page.goto(pathToFileURL("dist/morabaraba.html").href);
  await fromMenu(page, "About the game");
  await tool(page, "Licences").click();
  for (const part of GAME) await expect(page.getByRole("dialog")).toContainText(part);
});
