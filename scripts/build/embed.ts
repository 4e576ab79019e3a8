import { deflateRawSync } from "node:zlib";
import type { Packed } from "../../web/embed/built.ts";
import { bundle } from "./bundle.ts";
import { type Content, emit } from "./output.ts";
import type { Parts } from "./parts.ts";

const pack = (content: Content) => deflateRawSync(content, { level: 9, memLevel: 9 }).toString("base64");

export function packParts({ wasm, worker, languages }: Parts): Packed {
  return {
    wasm: pack(wasm),
    worker: pack(worker),
    languages: languages.map(({ code, name }) => ({ code, name })),
    catalogues: pack(JSON.stringify(languages.map(({ messages }) => messages))),
  };
}

export async function buildEmbed(parts: Parts): Promise<string> {
  const script = await bundle("web/embed/index.ts", packParts(parts));
  emit("morabaraba.js", script);
  return script;
}
