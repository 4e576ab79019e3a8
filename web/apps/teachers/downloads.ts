import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { withTitle } from "../../classroom/manifest-title.ts";
import { fetchFile } from "../site/core-files.ts";
import { type Attributes, writeAttributes } from "./snippets.ts";

const GAME_TAG = "<morabaraba-game page";

function withChoices(page: string, attributes: Attributes): string {
  // A Wi-Fi portal may have answered in the game's place.
  if (!page.includes(GAME_TAG)) throw new Error("That page is not the game");
  return page.replace(GAME_TAG, () => GAME_TAG + writeAttributes(attributes));
}

export async function singleFile(attributes: Attributes): Promise<File> {
  const name = "morabaraba.html";
  const page = await (await fetchFile(name)).text();
  return new File([withChoices(page, attributes)], name, { type: "text/html" });
}

export async function scormPackage(attributes: Attributes): Promise<File> {
  const name = "morabaraba-scorm.zip";
  const files = unzipSync(new Uint8Array(await (await fetchFile(name)).arrayBuffer()));
  const edit = (path: string, change: (text: string) => string) => {
    files[path] = strToU8(change(strFromU8(files[path] ?? new Uint8Array())));
  };
  edit("index.html", (page) => withChoices(page, attributes));
  const { heading } = attributes;
  if (heading) edit("imsmanifest.xml", (xml) => withTitle(xml, heading));
  return new File([zipSync(files) as Uint8Array<ArrayBuffer>], name, { type: "application/zip" });
}
