/** What the build hands to the embed as BUILT. `unpack` reads the contents. */
export interface Packed {
  wasm: string;
  worker: string;
  languages: { code: string; name: string }[];
  /** A JSON list in the order of `languages`. They share their keys, so they pack best together. */
  catalogues: string;
}
