// The mistakes that reviews have found in a player's games, which come back as puzzles until they are solved.

import { play, resolveRules, standing } from "../core/rules.ts";
import type { GameData, Rules } from "../core/types.ts";
import type { DeviceStore } from "../platform/storage/device-store.ts";
import { type Format, isWithin } from "../platform/storage/format.ts";
import { hashOf } from "../platform/storage/hash.ts";

/** With no colon, so that a backup's copy of one is merged with it, and not kept beside it. */
const PREFIX = "mistake-";
/** The days until a mistake comes back: after its review, after its first miss, and after each later one. */
const WAITS = [1, 7, 30] as const;

/** A position, the turn that was played in it, and a clearly better one. */
export interface Mistake {
  readonly rules: Rules;
  readonly position: string;
  readonly played: string;
  readonly better: string;
}

export interface StoredMistake extends Mistake {
  /** The day on which it comes back, counted from 1970. */
  readonly due: number;
  readonly misses: number;
  /** It is kept even so, lest another review of its game bring it back. */
  readonly solved: boolean;
}

export function gameOfMistake({ rules, position }: Mistake): GameData {
  return { rules, start: position, turns: [], concession: null };
}

export const MISTAKE_FORMAT: Format<StoredMistake> = {
  version: 1,
  parse(data) {
    const { rules, position, played, better, due, misses, solved } = data as unknown as StoredMistake;
    const mistake = { rules: resolveRules(rules), position, played, better, due, misses, solved };
    const intact =
      typeof position === "string" &&
      [played, better].every((turn) => play(gameOfMistake(mistake), turn).ok) &&
      [due, misses].every((count) => isWithin(count, 0, Number.MAX_SAFE_INTEGER)) &&
      typeof solved === "boolean";
    return intact ? mistake : null;
  },
  merge: (ours, theirs) => (!ours.solved && (theirs.solved || theirs.misses > ours.misses) ? theirs : ours),
};

function nameOf({ rules, position }: Mistake): string {
  return PREFIX + hashOf(JSON.stringify(resolveRules(rules)) + position).toString(36);
}

/** The mistake that was made from the position that `game` has reached. */
export function mistakeIn(game: GameData, played: string, better: string): Mistake {
  return { rules: game.rules, position: standing(game).position, played, better };
}

/** Adds those that are new. */
export function addMistakes(store: DeviceStore, mistakes: readonly Mistake[], today: number): void {
  for (const mistake of mistakes) {
    const fresh = { ...mistake, due: today + WAITS[0], misses: 0, solved: false };
    store.update(nameOf(mistake), MISTAKE_FORMAT, (stored) => stored ?? fresh);
  }
}

/** Those that are not solved, in the order in which they come back. */
export function openMistakes(store: DeviceStore): StoredMistake[] {
  const all = store.list(PREFIX, MISTAKE_FORMAT).map(({ value }) => value);
  return all.filter(({ solved }) => !solved).sort((one, other) => one.due - other.due);
}

/** Counts a first try at a mistake. Before it is due, the answer is still fresh in mind, so nothing changes. */
export function noteTry(store: DeviceStore, mistake: Mistake, solved: boolean, today: number): void {
  store.update(nameOf(mistake), MISTAKE_FORMAT, (stored) => {
    if (!stored || stored.solved || stored.due > today) return stored;
    if (solved) return { ...stored, solved };
    const misses = stored.misses + 1;
    return { ...stored, misses, due: today + (WAITS[misses] ?? WAITS[2]) };
  });
}

export function clearMistakes(store: DeviceStore): void {
  const names = store.names(PREFIX);
  store.transact((values) => {
    for (const name of names) values.remove(name, MISTAKE_FORMAT);
  });
}
