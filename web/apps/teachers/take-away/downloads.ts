import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { withTitle } from "../../../classroom/manifest-title.ts";
import { openStore } from "../../../platform/storage/device-store.ts";
import { GAME_FILE, SCORM_FILE } from "../frame/built.ts";
import { readFile, readText } from "../frame/files.ts";
import { correctionsAttribute } from "../translate/stored.ts";
import { type Attributes, writeAttributes } from "./snippets.ts";

const GAME_TAG = "<morabaraba-game page";

/** Every download carries the corrections that were made on this device. */
async function withCorrections(attributes: Attributes): Promise<Attributes> {
  const store = await openStore();
  store.close();
  return { ...attributes, ...correctionsAttribute(store) };
}

function withChoices(page: string, attributes: Attributes): string {
  // A Wi-Fi portal may have answered in the game's place.
  if (!page.includes(GAME_TAG)) throw new Error("That page is not the game");
  return page.replace(GAME_TAG, () => GAME_TAG + writeAttributes(attributes));
}

export async function singleFile(attributes: Attributes): Promise<File> {
  const page = withChoices(await readText(GAME_FILE), await withCorrections(attributes));
  return new File([page], GAME_FILE, { type: "text/html" });
}

export async function scormPackage(attributes: Attributes): Promise<File> {
  const files = unzipSync(await readFile(SCORM_FILE));
  const edit = (path: string, change: (text: string) => string) => {
    files[path] = strToU8(change(strFromU8(files[path] ?? new Uint8Array())));
  };
  const corrected = await withCorrections(attributes);
  edit("index.html", (page) => withChoices(page, corrected));
  const { heading } = attributes;
  if (heading) edit("imsmanifest.xml", (xml) => withTitle(xml, heading));
  return new File([zipSync(files) as Uint8Array<ArrayBuffer>], SCORM_FILE, { type: "application/zip" });
}

/** The single file as a frame holds it. With no address of its own, the game there must not act as a whole page. */
export async function framedGame(): Promise<string> {
  return (await readText(GAME_FILE)).replace(GAME_TAG, '<morabaraba-game storage="off"');
}
