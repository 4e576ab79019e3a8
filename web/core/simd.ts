/** A module whose one function takes a vector and does nothing. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11];

/** Whether the engine's quicker build will run here. Safari has SIMD from 16.4 on. */
export const hasSimd = (): boolean => WebAssembly.validate(new Uint8Array(PROBE));
