/** What the build puts inside the viewer's script, each packed with LZMA and in base 64. */
export interface PackedViewer {
  readonly wasm: string;
  /** A `ViewerMessages`. */
  readonly messages: string;
}

/** The keys stand once, and each language's texts are in their order. */
export interface ViewerMessages {
  readonly keys: readonly string[];
  readonly texts: Readonly<Record<string, readonly string[]>>;
}
