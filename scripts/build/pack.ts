import { deflateRawSync } from "node:zlib";
import type { Content } from "./output.ts";

/** What `unpack` reads. */
export const pack = (content: Content): string => deflateRawSync(content, { level: 9 }).toString("base64");
