import { type ReadView, startViewCore } from "../../core/view.ts";
import { defineViewerElement } from "../../elements/viewer/define.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { unpack, unpackText } from "../../platform/unpack.ts";
import type { PackedViewer } from "./built.ts";

export type * from "../../elements/viewer/public.ts";

declare const BUILT: PackedViewer;

let core: Promise<ReadView> | undefined;
let catalogues: Record<string, Catalogue> | undefined;

// A framework may import this on its server, where there are no elements.
if (typeof customElements !== "undefined") {
  defineViewerElement({
    startCore: () => (core ??= WebAssembly.compile(unpack(BUILT.wasm)).then(startViewCore)),
    catalogues() {
      catalogues ??= JSON.parse(unpackText(BUILT.catalogues)) as Record<string, Catalogue>;
      return catalogues;
    },
  });
}
