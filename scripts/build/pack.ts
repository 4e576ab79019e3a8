import { deflateRawSync } from "node:zlib";
import { DIGITS, PAIR_BITS } from "../../web/apps/embed/unpack.ts";
import type { Content } from "./output.ts";

/** What `unpack` reads. */
export function pack(content: Content): string {
  let [text, bits, count] = ["", 0, 0];
  const writePair = (): void => {
    const pair = bits % 2 ** PAIR_BITS;
    text += DIGITS.charAt(pair % DIGITS.length) + DIGITS.charAt(Math.floor(pair / DIGITS.length));
    bits >>= PAIR_BITS;
    count -= PAIR_BITS;
  };
  for (const byte of deflateRawSync(content, { level: 9, memLevel: 9 })) {
    bits |= byte << count;
    count += 8;
    if (count >= PAIR_BITS) writePair();
  }
  if (count > 0) writePair();
  return text;
}
