import { type Readout, readOut } from "../game/narration/readouts.ts";
import type { Feature } from "./feature.ts";
import type { Host } from "./host.ts";

const READING_KEYS: Readonly<Record<string, Readout>> = {
  p: "position",
  h: "herds",
  n: "neighbours",
  l: "last",
};

/** The keys that read the board to a screen reader. */
export function readingKeys(host: Pick<Host, "words" | "activity">): Feature {
  return {
    readOut(key, at) {
      const readout = READING_KEYS[key];
      return readout ? readOut(host.words, readout, host.activity.controller.table, at) : null;
    },
  };
}
