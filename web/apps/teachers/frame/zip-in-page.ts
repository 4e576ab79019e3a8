// The fflate that the spreadsheet libraries are built with. Its own `zip` and `unzip` hand a large sheet to a worker made
// from a blob, and where a content security policy forbids that they never answer.

import { type FlateCallback, type UnzipCallback, unzipSync, type Zippable, zipSync } from "fflate";

export * from "fflate";

export const zip = (files: Zippable, done: FlateCallback): void => done(null, zipSync(files));
export const unzip = (archive: Uint8Array, done: UnzipCallback): void => done(null, unzipSync(archive));
