import type { Packed } from "../../web/apps/embed/built.ts";
import { bundle } from "./bundle.ts";
import { gameMessages } from "./messages.ts";
import { emit } from "./output.ts";
import { pack } from "./pack.ts";
import type { Parts } from "./parts.ts";
import { readPart, readWeights } from "./wasm.ts";

export function packParts({ worker, languages }: Parts): Packed {
  return {
    wasm: {
      rules: pack(readPart("rules")),
      records: pack(readPart("records")),
      engine: pack(readPart("engine")),
    },
    weights: {
      "one-shot": pack(readWeights("one-shot")),
      tournament: pack(readWeights("tournament")),
      sesotho: pack(readWeights("sesotho")),
    },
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
