// What a cell looks like, whatever its language.

import { nameKey } from "../../platform/names.ts";

/** "letter" is a gender or a symbol, and "mixed" is a class, an address or a label such as "Teacher:". */
export type Shape = "empty" | "number" | "letter" | "words" | "mixed";

const LIST_MARK = /^(\d{1,3}\s*[.):-]\s*|\d{1,3}\s+|[-*•]\s+)(?=\p{L}\P{N})/u;

/** Without the number or bullet of a typed list. */
export const withoutMark = (cell: string): string => cell.replace(LIST_MARK, "");

/** A place in a numbered list that nobody has filled. */
export const isOnlyMark = (cell: string): boolean => /^\d{1,3}[.)]$/.test(cell);

export function shapeOf(cell: string): Shape {
  // A namesake may be numbered.
  const text = withoutMark(cell).replace(/ \(\d+\)$/, "");
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (text === "") return "empty";
  if (letters === 0) return "number";
  if (/[\d@:#]/.test(text)) return "mixed";
  return letters === 1 ? "letter" : "words";
}

export const wordsOf = (cell: string): string[] =>
  withoutMark(cell)
    .split(/[\s,/&]+/)
    .map(nameKey)
    .filter(Boolean);

// These words settle only what shape cannot: a table that holds nothing but names, and which of two comes first.
const GIVEN =
  /^((first|given|fore|full)?names?|first|(voor|noem)?(naam|name)|igama|amagama|[lm][ea](bitso|ina)|nomes?)$/;
const FAMILY = /^((sur|last|family)names?|last|family|van|isibongo|ifani|(se)?fane|apelidos?|sobrenome)$/;
const PUPIL = /^((learner|pupil|student|player|leerder|speler|aluno)s?|(aba|lom)fundi|baithuti)$/;
const FILLER =
  /^(and|of|the|en|e|do|le|full|given|preferred|volle|completo|proprio|primeiro|class|list|initials?)$/;

export const namesFamily = (label: string): boolean => wordsOf(label).some((word) => FAMILY.test(word));
export const namesPupil = (label: string): boolean => wordsOf(label).some((word) => PUPIL.test(word));
export const namesGiven = (label: string): boolean =>
  wordsOf(label).some((word) => GIVEN.test(word)) && !/\b(last|family)\b/i.test(label);

/** Only if every word is a heading's, so that "Van Wyk" and "Leina Molefe" are not. */
export function isHeadingText(cell: string): boolean {
  const words = wordsOf(cell);
  return (
    words.length > 0 && words.every((word) => [GIVEN, FAMILY, PUPIL, FILLER].some((kind) => kind.test(word)))
  );
}
