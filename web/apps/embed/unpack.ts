import { inflateSync } from "fflate";

/** Printable ASCII, but for the three characters that could end a string or a script. */
export const DIGITS =
  "!#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
/** Two digits hold this many bits, where those of base64 hold twelve. */
export const PAIR_BITS = 13;

/** Reads what the build deflated and wrote in pairs of `DIGITS`, lowest bits first. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < DIGITS.length; value++) values[DIGITS.charCodeAt(value)] = value;
  const digit = (index: number): number => values[packed.charCodeAt(index)] ?? 0;
  const bytes = new Uint8Array(((packed.length / 2) * PAIR_BITS) >> 3);
  for (let index = 0, length = 0, bits = 0, count = 0; index < packed.length; index += 2) {
    bits |= (digit(index) + DIGITS.length * digit(index + 1)) << count;
    for (count += PAIR_BITS; count >= 8; count -= 8, bits >>= 8) bytes[length++] = bits;
  }
  return inflateSync(bytes) as Uint8Array<ArrayBuffer>;
}
