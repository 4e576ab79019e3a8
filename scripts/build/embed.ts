import type { Packed } from "../../web/apps/embed/built.ts";
import { bundle } from "./bundle.ts";
import { gameMessages } from "./messages.ts";
import { emit } from "./output.ts";
import { pack } from "./pack.ts";
import type { Parts } from "./parts.ts";

export function packParts({ wasm, worker, languages }: Parts): Packed {
  return {
    wasm: pack(wasm),
    worker: pack(worker),
    languages: languages.map(({ code, name }) => ({ code, name })),
    catalogues: pack(JSON.stringify(languages.map(gameMessages))),
  };
}

export async function buildEmbed(parts: Parts): Promise<string> {
  const script = await bundle("web/apps/embed/index.ts", packParts(parts));
  emit("morabaraba.js", script);
  return script;
}
