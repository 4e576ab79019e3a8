import type { Words } from "../../i18n/words.ts";

type Rung = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11;

/** The animal that plays at a level. */
export function nameOfAnimal(words: Words, level: number): string {
  return words.say(`animal.${level as Rung}`);
}

export function characterOfAnimal(words: Words, level: number): string {
  return words.say(`animal.${level as Rung}.line`);
}
