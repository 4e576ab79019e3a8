// Telling whether two spellings are one pupil's name.

import { LONGEST_NAME, nameKey } from "../../platform/names.ts";

const wordKeys = (name: string): string[] => name.split(/[\s,]+/).map(nameKey);

/** Schools write the surname first and children write it last, so the order of the words does not matter. */
function spell(name: string): string[] {
  const words = wordKeys(name);
  return words.some(Boolean) ? [words.join(""), words.filter(Boolean).sort().join(" ")] : [name];
}

/** A table compares every name with every other, and spelling them is most of that work. */
const spelt = new Map<string, string[]>();

export function keysOf(name: string): string[] {
  const keys = spelt.get(name) ?? spell(name);
  spelt.set(name, keys);
  return keys;
}

export class NameSet {
  private readonly keys = new Set<string>();

  constructor(names: readonly string[] = []) {
    for (const name of names) this.add(name);
  }

  add(name: string): void {
    for (const key of keysOf(name)) this.keys.add(key);
  }

  has(name: string): boolean {
    return keysOf(name).some((key) => this.keys.has(key));
  }
}

export const isSameName = (one: string, other: string): boolean => new NameSet([one]).has(other);

/** Whether a pupil could sign so: "Thabo" may be Thabo Dlamini or Thabo Mokoena. */
export function answersTo(pupil: string, signed: string): boolean {
  const words = new Set(wordKeys(pupil));
  return isSameName(withoutNumber(pupil), signed) || wordKeys(signed).every((word) => words.has(word));
}

export function numbered(name: string, number: number): string {
  const mark = number > 1 ? ` (${number})` : "";
  return name.slice(0, LONGEST_NAME - mark.length) + mark;
}

export const withoutNumber = (name: string): string => name.replace(/ \(\d+\)$/, "");

/** The name, or else "Name (2)", "Name (3)"…: the first that is not taken. */
export function distinctName(name: string, taken: readonly string[] | NameSet): string {
  const names = taken instanceof NameSet ? taken : new NameSet(taken);
  let number = 1;
  while (names.has(numbered(name, number))) number++;
  return numbered(name, number);
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

export const byName = (one: { readonly name: string }, other: { readonly name: string }): number =>
  ALPHABET.compare(one.name, other.name);
