import type { Packed } from "../../web/apps/embed/built.ts";
import { bundle } from "./bundle.ts";
import { PAGE_PARTS } from "./messages.ts";
import { emit } from "./output.ts";
import { pack } from "./pack.ts";
import type { Parts } from "./parts.ts";

export function packParts({ wasm, worker, languages }: Parts): Packed {
  const inGame = ([part]: [string, unknown]): boolean => !PAGE_PARTS.includes(part);
  const catalogues = languages.map(({ parts }) => Object.fromEntries(Object.entries(parts).filter(inGame)));
  return {
    wasm: pack(wasm),
    worker: pack(worker),
    languages: languages.map(({ code, name }) => ({ code, name })),
    catalogues: pack(JSON.stringify(catalogues)),
  };
}

export async function buildEmbed(parts: Parts): Promise<string> {
  const script = await bundle("web/apps/embed/index.ts", packParts(parts));
  emit("morabaraba.js", script);
  return script;
}
