// A game that is sent to be looked at, as a URL fragment: `at=12&dark=Naledi&light=Sipho&game=CODE`.

import { type Link, writeLink } from "../core/links.ts";
import type { BySide, GameData } from "../core/types.ts";

export interface SharedGame {
  readonly game: GameData;
  /** How many of its turns are on the board. */
  readonly at: number;
  /** Empty where unknown. */
  readonly names: BySide<string>;
}

/** "view" in ASCII, as the code's id. So the code alone tells it from a turn in a game by link. */
const SHARED_ID = 0x76696577;
const LONGEST_NAME = 40;

export const cutName = (name: string): string => [...name.trim()].slice(0, LONGEST_NAME).join("");

export function writeSharedGame({ game, at, names }: SharedGame): string {
  const code = writeLink({ game, id: SHARED_ID, sender: "dark", drawOffered: false });
  // The code comes last, because chat apps leave a closing full stop out of a link.
  const fields = { at: at < game.turns.length ? String(at) : "", ...names, game: code };
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
}

/** `text` is the address or message in which the link was found. Null if it is a turn in a game by link. */
export function readSharedGame({ id, game }: Link, text: string): SharedGame | null {
  if (id !== SHARED_ID) return null;
  const fields = new URLSearchParams(text.split(/[\s#(]/).find((part) => /(^|&)game=mb/i.test(part)));
  const at = Number(fields.get("at") ?? Number.NaN);
  const nameOf = (side: string): string => cutName((fields.get(side) ?? "").replace(/\p{Cc}/gu, " "));
  return {
    game,
    at: Number.isInteger(at) && at >= 0 ? Math.min(at, game.turns.length) : game.turns.length,
    names: { dark: nameOf("dark"), light: nameOf("light") },
  };
}
