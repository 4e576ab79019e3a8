// No host compresses a file on a memory stick or in a chat, so the single file carries its script packed.

import { unpackText } from "../../platform/unpack.ts";

declare const BUILT: string;

const text = unpackText(BUILT);
document.body.append(Object.assign(document.createElement("script"), { text }));
