import { type ReadView, startViewCore } from "../../core/view.ts";
import { defineViewerElement } from "../../elements/viewer/define.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { unpackLzma } from "../../platform/lzma.ts";
import type { PackedViewer, ViewerMessages } from "./built.ts";

export type * from "../../elements/viewer/public.ts";

declare const BUILT: PackedViewer;

function unpackCatalogues(): Record<string, Catalogue> {
  const { keys, texts }: ViewerMessages = JSON.parse(new TextDecoder().decode(unpackLzma(BUILT.messages)));
  const catalogueOf = (list: readonly string[]) =>
    Object.fromEntries(list.map((text, index) => [keys[index], text]));
  return Object.fromEntries(Object.entries(texts).map(([code, list]) => [code, catalogueOf(list)]));
}

let core: Promise<ReadView> | undefined;
let catalogues: Record<string, Catalogue> | undefined;

// A framework may import this on its server, where there are no elements.
if (typeof customElements !== "undefined") {
  defineViewerElement({
    startCore: () => (core ??= WebAssembly.compile(unpackLzma(BUILT.wasm)).then(startViewCore)),
    catalogues: () => (catalogues ??= unpackCatalogues()),
  });
}
