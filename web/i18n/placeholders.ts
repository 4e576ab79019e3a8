/** Each {placeholder} of a text, once and in order. A brace without its partner counts too, so that it is noticed. */
export function placeholdersIn(text: string): string[] {
  return [...new Set(text.match(/\{\w+\}|[{}]/g))].sort();
}
