// A decoder for the .lzma files that the build makes: known size, lc=3, lp=0, pb=2. LZMA packs the core
// a seventh smaller than deflate, and the libraries' decoders are larger than that saving.

const HEADER_BYTES = 13;
const CERTAIN = 2048;

/** Adaptive probabilities that a bit is 0, in parts of `CERTAIN`. */
const model = (size: number): Uint16Array => new Uint16Array(size).fill(CERTAIN / 2);

function rangeDecoder(input: Uint8Array) {
  let [at, range, code] = [HEADER_BYTES, 1, 0];
  const refill = (): void => {
    range *= 256;
    code = code * 256 + (input[at++] ?? 0);
  };
  for (let count = 0; count < 5; count++) refill();
  range = 2 ** 32 - 1;
  const bit = (odds: Uint16Array, index: number): number => {
    const zero = odds[index] ?? 0;
    const bound = (range >>> 11) * zero;
    const isOne = code >= bound;
    odds[index] = isOne ? zero - (zero >> 5) : zero + ((CERTAIN - zero) >> 5);
    if (isOne) code -= bound;
    range = isOne ? range - bound : bound;
    if (range < 2 ** 24) refill();
    return Number(isOne);
  };
  /** Bits that are as likely 0 as 1. */
  const direct = (width: number): number => {
    let value = 0;
    for (let count = 0; count < width; count++) {
      range >>>= 1;
      value = value * 2 + Number(code >= range);
      if (code >= range) code -= range;
      if (range < 2 ** 24) refill();
    }
    return value;
  };
  /** A number whose bits each depend on those before: the highest first, unless `isReversed`. */
  const tree = (odds: Uint16Array, base: number, width: number, isReversed = false): number => {
    let [node, reversed] = [1, 0];
    for (let count = 0; count < width; count++) {
      node = node * 2 + bit(odds, base + node);
      reversed |= (node & 1) << count;
    }
    return isReversed ? reversed : node - (1 << width);
  };
  return { bit, direct, tree };
}

/** Reads what the build packed and wrote in base64. */
export function unpackLzma(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return decodeLzma(bytes);
}

export function decodeLzma(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(5, true));
  const { bit, direct, tree } = rangeDecoder(input);
  const [isMatch, isRepeat, isLong, literals] = [model(48), model(48), model(48), model(0x1800)];
  const [slots, middleBits, lowBits, lengths, repeatLengths] = [
    model(256),
    model(128),
    model(16),
    model(512),
    model(512),
  ];
  /** The last four, each one less than the distance. */
  const distances = [0, 0, 0, 0];
  let [at, state] = [0, 0];
  const earlier = (): number => output[at - 1 - (distances[0] ?? 0)] ?? 0;

  const literal = (): number => {
    const base = 0x300 * ((output[at - 1] ?? 0) >> 5);
    // After a match, the byte that would have continued it is a context until a bit differs.
    let [node, isMatching] = [1, state >= 7];
    for (let shift = 7; shift >= 0; shift--) {
      const expected = (earlier() >> shift) & 1;
      node = node * 2 + bit(literals, base + node + (isMatching ? 256 + 256 * expected : 0));
      isMatching &&= (node & 1) === expected;
    }
    return node;
  };
  const length = (odds: Uint16Array): number => {
    if (!bit(odds, 0)) return 2 + tree(odds, 8 + 8 * (at & 3), 3);
    return bit(odds, 1) ? 18 + tree(odds, 256, 8) : 10 + tree(odds, 64 + 8 * (at & 3), 3);
  };
  const distance = (count: number): number => {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const width = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << width;
    return (
      base +
      (slot < 14
        ? tree(middleBits, base - slot, width, true)
        : 16 * direct(width - 4) + tree(lowBits, 0, 4, true))
    );
  };

  while (at < output.length) {
    const context = 4 * state + (at & 3);
    if (!bit(isMatch, context)) {
      output[at] = literal();
      at += 1;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    // 0 for a new distance, else which of the last four is used again.
    let repeat = 0;
    while (repeat < 4 && bit(isRepeat, 4 * state + repeat)) repeat += 1;
    const isOneByte = repeat === 1 && !bit(isLong, context);
    const count = isOneByte ? 1 : length(repeat ? repeatLengths : lengths);
    const [reused = 0] = distances.splice(repeat - 1, 1);
    distances.unshift(repeat ? reused : distance(count));
    state = state < 7 ? (isOneByte ? 9 : repeat ? 8 : 7) : repeat ? 11 : 10;
    for (const end = at + count; at < end; at++) output[at] = earlier();
  }
  return output;
}
