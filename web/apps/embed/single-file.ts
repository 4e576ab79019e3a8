// No host compresses a file on a memory stick or in a chat, so the single file carries its script packed.

import { unpack } from "./unpack.ts";

declare const BUILT: string;

const text = new TextDecoder().decode(unpack(BUILT));
document.body.append(Object.assign(document.createElement("script"), { text }));
