import { inflateSync } from "fflate";
import { fromBase64 } from "./base64.ts";

/** Reads a file that the build has put inside a script. Safari 15.4 has no DecompressionStream. */
export const unpack = (packed: string) => inflateSync(fromBase64(packed)) as Uint8Array<ArrayBuffer>;

export const unpackText = (packed: string): string => new TextDecoder().decode(unpack(packed));
