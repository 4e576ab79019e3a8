// A game as a short code for a URL fragment.

import { copyGame, describe, requireText, shortText } from "./arguments.ts";
import type * as rust from "./generated/rules.js";
import { rulesPart } from "./parts/rules.ts";
import type { Checked, Frozen } from "./types.ts";

const MAX_LINK_TEXT = 100_000;

export type Link = Frozen<rust.LinkData>;
export type LinkProblem = Frozen<rust.LinkProblem>;

/** The code: letters and digits that start with "mb" and the version. */
export function writeLink({ game, id, sender, drawOffered }: Link): string {
  if (typeof id !== "number" || id !== id >>> 0) {
    throw new TypeError(`id must be a whole number from 0 to ${2 ** 32 - 1}, not ${describe(id)}`);
  }
  const link: rust.LinkData = {
    game: copyGame(game),
    id,
    sender: shortText(sender, "sender"),
    drawOffered: drawOffered === true,
  };
  return rulesPart.call((core) => core.writeLink(link));
}

/** Finds the code in a fragment, an address or a whole message. */
export function readLink(text: string): Checked<Link, LinkProblem> {
  const leading = requireText(text, "a link").slice(0, MAX_LINK_TEXT + 1);
  return rulesPart.call((core) => core.readLink(leading));
}
