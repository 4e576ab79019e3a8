// The viewer's part of the core, which reads a record and does nothing else.

import * as glue from "./generated/viewer.js";
import { Part } from "./parts/part.ts";
import type { RecordProblem } from "./records.ts";
import type { Checked, Explained, Frozen } from "./types.ts";

export type View = Frozen<glue.View>;
export type Diagram = Frozen<glue.Diagram>;

/** `rules`, unless empty, are for a record that states none. */
export type ReadView = (record: Uint8Array, rules: string) => Checked<View, Explained<RecordProblem>>;

const viewerPart = new Part(glue);

export async function startViewCore(module: WebAssembly.Module): Promise<ReadView> {
  await viewerPart.start(module);
  return (record, rules) => viewerPart.call((core) => core.view(record, rules));
}
