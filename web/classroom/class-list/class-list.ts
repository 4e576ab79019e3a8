import type { Format } from "../../platform/storage/format.ts";
import { distinctName, NameSet } from "./names.ts";

export const MOST_PUPILS = 500;
/** Fewer names than this are latecomers, not a class. */
export const LEAST_CLASS = 4;

/** The pupils whom the tournament desk enters, and from whom the class table expects a code. */
export interface ClassList {
  readonly title: string;
  readonly names: readonly string[];
}

export const NO_CLASS: ClassList = { title: "", names: [] };

export const CLASS_LIST_FORMAT: Format<ClassList> = {
  version: 1,
  parse: ({ title, names }) =>
    typeof title === "string" && Array.isArray(names) && names.every((name) => typeof name === "string")
      ? { title, names }
      : null,
};

export function withPupils(list: ClassList, names: readonly string[]): ClassList {
  const known = new NameSet(list.names);
  return { ...list, names: [...list.names, ...names.filter((name) => !known.has(name))] };
}

export interface Entrant {
  readonly name: string;
  /** Whether a pupil of this name is in already. */
  readonly isKnown: boolean;
}

/**
 * Numbers the namesakes within a list, so that pasting it again finds each of them known. A known name is a new
 * pupil's only if `isNamesake` says so of its place in the list.
 */
export function entrantsOf(
  names: readonly string[],
  present: readonly string[],
  isNamesake: (at: number) => boolean = () => false,
): Entrant[] {
  const known = new NameSet(present);
  const listed = new NameSet();
  const all = new NameSet(present);
  return names.map((given, at) => {
    const name = distinctName(given, isNamesake(at) ? all : listed);
    listed.add(name);
    all.add(name);
    return { name, isKnown: known.has(name) };
  });
}

/** Whether these are a class that is pasted again, and so need no asking about namesakes. */
export function isPastedAgain(entrants: readonly Entrant[]): boolean {
  const known = entrants.filter(({ isKnown }) => isKnown).length;
  return known >= LEAST_CLASS && known * 2 > entrants.length;
}

/** Whether two lists are one class, give or take a few pupils. */
export function isSameClass(one: readonly string[], other: readonly string[]): boolean {
  const known = new NameSet(one);
  return other.filter((name) => known.has(name)).length * 3 > Math.max(one.length, other.length) * 2;
}
