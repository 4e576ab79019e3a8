import { readFileSync } from "node:fs";
import { bundle } from "./bundle.ts";
import { LANGUAGE_CODES, type Language, readLanguage } from "./messages.ts";
import { gatherNotices, type Notices } from "./notices.ts";
import { WASM } from "./wasm.ts";

/** What the element loads at run time. The site serves these as files; the embed carries them inside. */
export interface Parts {
  wasm: Uint8Array;
  worker: string;
  languages: Language[];
  notices: Notices;
}

export async function gatherParts(): Promise<Parts> {
  return {
    wasm: readFileSync(WASM),
    worker: await bundle("web/core/worker/worker.ts"),
    languages: LANGUAGE_CODES.map((code) => readLanguage(code)),
    notices: await gatherNotices(),
  };
}
