/** The only words that are not in a catalogue: they are for when none has loaded. */
export const LAST_RESORT = { problem: "The game did not load. Check your connection.", retry: "Try again" };

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

export async function whyNoCore(): Promise<"wasm-missing" | "wasm-blocked" | "loading"> {
  if (typeof WebAssembly !== "object") return "wasm-missing";
  try {
    await WebAssembly.compile(Uint8Array.from(EMPTY_MODULE));
    return "loading";
  } catch {
    return "wasm-blocked";
  }
}
