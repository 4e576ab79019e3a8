import type { Catalogue, MessageKey } from "../../i18n/catalogue.ts";
import { matchLanguage } from "../../i18n/match-language.ts";
import { Words } from "../../i18n/words.ts";
import { button, el } from "../../ui/dom.ts";

/** The wrapper's messages, by language. */
declare const BUILT: Record<string, Catalogue>;

type Key = Extract<MessageKey, `scorm.${string}`>;

/** A message above the game, with a button for each action. It stays until one is pressed, or it is removed. */
export function showBanner(
  wishes: readonly (string | null)[],
  message: Key,
  actions: Partial<Record<Key, () => void>> = {},
): HTMLElement {
  const code = matchLanguage([...wishes, ...navigator.languages], Object.keys(BUILT)) ?? "en";
  const words = new Words(code, BUILT[code] ?? {});
  const buttons = Object.entries(actions).map(([label, run]) =>
    button(words.say(label as Key), () => {
      banner.remove();
      run();
    }),
  );
  const banner = el("div", { role: "alert", lang: code }, el("p", {}, words.say(message)), ...buttons);
  document.querySelector("main")?.prepend(banner);
  return banner;
}
