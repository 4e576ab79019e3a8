/** What the build puts inside the viewer's script. `unpack` reads each. */
export interface PackedViewer {
  readonly wasm: string;
  /** JSON: each language's catalogue, by its code. */
  readonly catalogues: string;
}
