// Finds hand-in codes wherever they stand in a pasted chat, sheet or list, and each one's name by its checksum.

import { LONGEST_NAME, tidyName } from "../platform/names.ts";
import { withoutNumber } from "./class-list/names.ts";
import { CODE_LENGTH, digitsOf, headsOf, signatureTest, sumOfName } from "./hand-in-code.ts";
import type { Assignment } from "./tasks.ts";

/** How far from its code a name is sought, in words. Each name tried has one chance in a million of fitting by luck. */
const REACH = { before: 24, after: 12 };
const MOST_PIECES = 8;
const DASH = /^ ?[-‐‑‒–—−] ?$/;

export interface FoundCode {
  /** As `digitsOf` spells it. */
  readonly code: string;
  /** Null if no name fits it: it is mistyped, or its name is. */
  readonly name: string | null;
  /** Its line, counted from 0, and that of its name. The class list is line -1. */
  readonly line: number;
  readonly nameLine: number;
  /** Whether its line holds nothing else. */
  readonly isAlone: boolean;
}

interface Word {
  readonly text: string;
  readonly line: number;
  readonly start: number;
  /** What stands between the word before and this one. */
  readonly gap: string;
}

function wordsIn(lines: readonly string[]): Word[] {
  return lines.flatMap((source, line) =>
    [...source.matchAll(/([^\p{L}\p{M}\p{N}]*)([\p{L}\p{M}\p{N}]+)|[^\p{L}\p{M}\p{N}]+$/gu)].flatMap(
      ({ 1: gap = "", 2: text, index }) => (text ? [{ text, line, start: index + gap.length, gap }] : []),
    ),
  );
}

/** The runs of words on one line that begin at `from`, shortest first. */
function runsFrom(words: readonly Word[], from: number): Word[][] {
  const run = words.slice(from, from + MOST_PIECES).filter(({ line }) => line === words[from]?.line);
  return run.map((_, last) => run.slice(0, last + 1));
}

const joined = (run: readonly Word[]): string => run.map(({ text }) => text).join("");
const mixesLettersAndDigits = (text: string): boolean => /\d/.test(text) && /[a-z]/i.test(text);

/** Written as the game writes a code, in threes, or else in one piece. */
function hasCodeShape(run: readonly Word[]): boolean {
  const isInThrees = run.slice(0, -1).every(({ text }) => text.length === 3);
  return isInThrees && mixesLettersAndDigits(joined(run));
}

/** A run of words as it was typed, and with the cells of a sheet's "Surname, Name" the other way round. */
function spellings(run: readonly Word[], source: string): string[] {
  const spell = (part: readonly Word[]): string => {
    const [first, last] = [part[0] as Word, part.at(-1) as Word];
    const lead = /[=+@#<]*$/.exec(first.gap.slice(-LONGEST_NAME))?.[0] ?? "";
    const text = lead + source.slice(first.start, last.start + last.text.length);
    return tidyName(text.replace(/["“”,;|]/g, " ")) + (/\([^)]*$/.test(text) ? ")" : "");
  };
  const turn = run.findIndex(({ gap }, at) => at > 0 && /[\t,;|]/.test(gap));
  return turn < 0 ? [spell(run)] : [spell(run), `${spell(run.slice(turn))} ${spell(run.slice(0, turn))}`];
}

/** A name that a code may have been made under. */
interface Signer {
  readonly name: string;
  readonly nameLine: number;
  readonly sum: number;
  /** How many words it takes. */
  readonly length: number;
}

function signersOf(names: readonly string[], nameLine: number, length = 0): Signer[] {
  return names.flatMap((name) =>
    name.length > LONGEST_NAME ? [] : { name, nameLine, sum: sumOfName(name), length },
  );
}

/** A listed name as its pupil may have typed it, with the surname at either end. */
function turnsOf(listed: string): string[] {
  const words = withoutNumber(listed).split(" ");
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(" "));
}

/** How many of the first words were meant for a code. A date or a telephone number was not. */
function brokenCodeIn(words: readonly Word[], heads: readonly string[]): number {
  const runs = runsFrom(words, 0);
  const longest = (joins: (word: Word) => boolean): Word[] =>
    runs.filter((run) => run.slice(1).every(joins)).at(-1) ?? [];
  const dashed = longest(({ gap }) => DASH.test(gap));
  const spaced = longest(({ gap, text }) => (gap === " " || DASH.test(gap)) && text.length <= 4);
  const hasHead = (run: Word[]): boolean =>
    /\d/.test(joined(run)) && heads.some((head) => digitsOf(joined(run)).startsWith(head));
  const text = joined(dashed);
  const isInThrees = dashed.length > 2 && dashed.filter((word) => word.text.length === 3).length > 1;
  const isOnePiece = dashed.length === 1 && /^[12][A-Z\d]{7,20}$/.test(text);
  if (dashed.length > 1 && hasHead(dashed)) return dashed.length;
  if ((isInThrees || isOnePiece) && mixesLettersAndDigits(text)) return dashed.length;
  return hasHead(spaced) && joined(spaced).length >= CODE_LENGTH.least - 1 ? spaced.length : 0;
}

/** Every code in `lines`, in order. A code with no name near it is tried against `pupils`. */
export function findCodes(
  lines: readonly string[],
  assignments: readonly Assignment[],
  pupils: readonly string[] = [],
): FoundCode[] {
  const words = wordsIn(lines);
  const heads = assignments.flatMap(headsOf);
  const isKnown = (code: string): boolean => heads.some((head) => code.startsWith(head));
  const listed = signersOf(pupils.flatMap(turnsOf), -1);
  const spelt: Signer[][] = [];
  const signersFrom = (from: number): Signer[] => {
    const line = words[from]?.line ?? 0;
    spelt[from] ??= runsFrom(words, from).flatMap((run) =>
      signersOf(spellings(run, lines[line] ?? ""), line, run.length),
    );
    return spelt[from];
  };

  /** For a code that takes the words from `start` up to `end`. The nearest name before it comes first. */
  const signerOf = (code: string, start: number, end: number): Signer | undefined => {
    const fits = signatureTest(code);
    let found: Signer | undefined;
    for (let from = start - 1; !found && from >= Math.max(0, start - REACH.before); from--)
      found = signersFrom(from).find(({ sum, length }) => fits(sum) && from + length <= start);
    for (let from = end; !found && from < end + REACH.after; from++)
      found = signersFrom(from).find(({ sum }) => fits(sum));
    return found ?? (isKnown(code) ? listed.find(({ sum }) => fits(sum)) : undefined);
  };
  const signedAt = (from: number) => {
    for (const run of runsFrom(words, from)) {
      const code = digitsOf(joined(run));
      if (code.length < CODE_LENGTH.least || code.length > CODE_LENGTH.most || !/^[1-9]/.test(code)) continue;
      if (!hasCodeShape(run) && !isKnown(code)) continue;
      const signer = signerOf(code, from, from + run.length);
      if (signer) return { length: run.length, name: signer.name, nameLine: signer.nameLine };
    }
    return null;
  };

  const signed = words.map((_, from) => signedAt(from));
  const found: FoundCode[] = [];
  for (let from = 0; from < words.length; ) {
    const { line } = words[from] as Word;
    // A broken code ends where a sound one begins.
    const sound = signed.slice(from, from + MOST_PIECES).findIndex(Boolean);
    const rest = words.slice(from, from + (sound < 0 ? MOST_PIECES : sound));
    const { length, ...signature } = signed[from] ?? {
      length: brokenCodeIn(rest, heads),
      name: null,
      nameLine: line,
    };
    const isAlone = words[from - 1]?.line !== line && words[from + length]?.line !== line;
    if (length > 0)
      found.push({ code: digitsOf(joined(words.slice(from, from + length))), line, isAlone, ...signature });
    from += Math.max(1, length);
  }
  return found;
}
