/** A language's files share one fingerprint, so that the first load need not list them all. */
export function languageFile(code: string, fingerprint: string, part: string): string {
  return `assets/language-${code}${part === "first" ? "" : `.${part}`}-${fingerprint}.json`;
}
