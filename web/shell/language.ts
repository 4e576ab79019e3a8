import type { Options } from "../content/options.ts";
import type { LoadMessages } from "../i18n/catalogue.ts";
import { matchLanguage } from "../i18n/match-language.ts";
import { loadWords, type Words } from "../i18n/words.ts";
import type { Settings } from "../platform/storage/settings.ts";

/** The nearest `lang` above the element, through any shadow roots. */
function hostLanguage(element: Element): string | null {
  const root = element.getRootNode();
  const near = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  if (near || !(root instanceof ShadowRoot)) return near ?? null;
  return root.host.getAttribute("lang") ?? hostLanguage(root.host);
}

/**
 * The languages on offer, the most wanted first: the `lang` option unless the player overruled it, the saved choice,
 * the host page's, the browser's, English, and the rest.
 */
export function rankLanguages(
  element: Element,
  { lang, languages }: Pick<Options, "lang" | "languages">,
  { language, overruled }: Pick<Settings, "language" | "overruled">,
): string[] {
  // On the game's own page the document's language is one that the game set itself.
  const host = element.hasAttribute("page") ? null : hostLanguage(element);
  const chosen = matchLanguage([language], languages);
  const wished = [host, ...navigator.languages, "en"].map((wish) => matchLanguage([wish], languages));
  const ranked = [lang === overruled ? chosen : null, lang, chosen, ...wished, ...languages];
  return [...new Set(ranked.filter((code) => code !== null))];
}

/** The first of `codes` that loads. Offline, only some may be at hand. */
export async function firstWordsAtHand(load: LoadMessages, codes: readonly string[]): Promise<Words | null> {
  for (const code of codes) {
    const words = await loadWords(load, code).catch(() => null);
    if (words) return words;
  }
  return null;
}
