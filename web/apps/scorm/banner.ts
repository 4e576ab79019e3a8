import { correct, loadCorrections } from "../../content/corrections.ts";
import type { Catalogue, MessageKey } from "../../i18n/catalogue.ts";
import { matchLanguage } from "../../i18n/match-language.ts";
import { Words } from "../../i18n/words.ts";
import { button, el } from "../../ui/dom.ts";

/** The wrapper's messages, by language. */
declare const BUILT: Record<string, Catalogue>;

const corrections = loadCorrections(
  document.querySelector("morabaraba-game")?.getAttribute("messages") ?? "",
);

type Key = Extract<MessageKey, `scorm.${string}`>;

/** A message above the game, with a button for each action. It stays until one is pressed, or it is removed. */
export function showBanner(
  wishes: readonly (string | null)[],
  message: Key,
  actions: Partial<Record<Key, () => void>> = {},
): HTMLElement {
  const code = matchLanguage([...wishes, ...navigator.languages], Object.keys(BUILT)) ?? "en";
  const banner = el("div", { role: "alert", lang: code });
  void corrections.then((loaded) => {
    const { words } = correct(new Words(code, BUILT[code] ?? {}), loaded);
    const buttons = Object.entries(actions).map(([label, run]) =>
      button(words.say(label as Key), () => {
        banner.remove();
        run();
      }),
    );
    banner.append(el("p", {}, words.say(message)), ...buttons);
  });
  document.querySelector("main")?.prepend(banner);
  return banner;
}
