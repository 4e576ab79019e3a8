import { compress } from "lzma1";

/** What `unpackLzma` reads. */
export const packLzma = (bytes: Uint8Array): string => Buffer.from(compress(bytes, 5)).toString("base64");
