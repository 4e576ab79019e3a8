// A game as a short code for a URL fragment.

import { describe, packGame, requireText, shortText } from "./arguments.ts";
import { withCore } from "./instance.ts";
import type { Checked, GameData, Side } from "./types.ts";

const MAX_LINK_TEXT = 100_000;

export interface Link {
  readonly game: GameData;
  /** From 0 to 2³² − 1, and the same in every link of one game. */
  readonly id: number;
  readonly sender: Side;
  readonly drawOffered: boolean;
}

export interface LinkProblem {
  readonly reason: "no-link" | "damaged" | "newer-version" | "too-large";
}

/** The code: letters and digits that start with "mb1". */
export function writeLink({ game, id, sender, drawOffered }: Link): string {
  if (typeof id !== "number" || id !== id >>> 0) {
    throw new TypeError(`id must be a whole number from 0 to ${2 ** 32 - 1}, not ${describe(id)}`);
  }
  const [packed, side] = [packGame(game), shortText(sender, "sender")];
  return withCore((core) => core.writeLink(packed, id, side, drawOffered === true));
}

/** Finds the code in a fragment, an address or a whole message. */
export function readLink(text: string): Checked<Link, LinkProblem> {
  const leading = requireText(text, "a link").slice(0, MAX_LINK_TEXT + 1);
  return withCore((core) => core.readLink(leading));
}
