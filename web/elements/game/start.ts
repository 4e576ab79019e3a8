import {
  type GivenOptions,
  givenOptions,
  readHostOptions,
  readOptions,
  type WrongOption,
} from "../../content/read-options.ts";
import { LAST_RESORT, whyNoCore } from "../../core/no-core.ts";
import type { Words } from "../../i18n/words.ts";
import { FRESH_SETTINGS, SETTINGS_FORMAT } from "../../platform/storage/settings.ts";
import { App } from "../../shell/app.ts";
import { firstWordsAtHand, rankLanguages } from "../../shell/language.ts";
import type { Platform } from "../../shell/platform.ts";
import { openPlayerStore } from "../../shell/storing.ts";
import { button, el } from "../../ui/dom.ts";
import { themeInUse } from "../../ui/theme.ts";
import { FEATURES } from "./features.ts";

export function optionsGivenTo(host: HTMLElement): GivenOptions {
  return givenOptions(host, host.hasAttribute("page") ? location.search : "");
}

export function languageCodes(platform: Platform): string[] {
  return platform.languages.map(({ code }) => code);
}

export function reportOptions({ notices }: App, wrong: readonly WrongOption[]): void {
  if (wrong.length === 0) notices.remove("options");
  else
    notices.add("options", (words) => wrong.map((option) => words.say("problem.option", option)).join(" "));
}

async function failureScreen(
  words: Words | null,
  ownsPage: boolean,
  retry: () => void,
): Promise<HTMLElement> {
  const cause = await whyNoCore();
  const message = el("p", { role: "alert" }, words?.say(`problem.${cause}`) ?? LAST_RESORT.problem);
  const again =
    cause === "loading" && button(words?.say("problem.retry") ?? LAST_RESORT.retry, retry, "primary");
  const frame = { class: "game", lang: words?.code ?? "en", "data-theme": themeInUse("auto") };
  const heading = el("h1", {}, words?.say("game.name") ?? "Morabaraba");
  return el("div", frame, el("div", { class: "failure" }, ownsPage && heading, message, again));
}

/** Loads the rules side by side with the store and the language. Gives the app, or null after saying why there is none. */
export async function startApp(
  host: HTMLElement,
  root: ShadowRoot,
  platform: Platform,
  attempt: { readonly signal: AbortSignal; retry(): void },
): Promise<App | null> {
  const codes = languageCodes(platform);
  const early = readHostOptions(optionsGivenTo(host), codes).options;
  const loadingRules = platform.startRules().then(
    () => true,
    () => false,
  );
  const store = await openPlayerStore(early.storage);
  const saved = store.read("settings", SETTINGS_FORMAT) ?? FRESH_SETTINGS;
  const words = await firstWordsAtHand(platform.loadMessages, [
    ...new Set([...rankLanguages(host, early, saved), ...codes]),
  ]);
  const hasRules = await loadingRules;
  const failure =
    hasRules && words ? null : await failureScreen(words, host.hasAttribute("page"), attempt.retry);
  if (failure || attempt.signal.aborted) store.close();
  if (attempt.signal.aborted) return null;
  for (const shown of root.querySelectorAll(".game, slot")) shown.remove();
  if (failure) root.append(failure);
  if (!hasRules || !words) {
    platform.distrustCache?.();
    return null;
  }
  const { options, wrong } = readOptions(optionsGivenTo(host), codes);
  const app = new App({ element: host, root, platform, store }, options, words);
  app.begin(FEATURES);
  reportOptions(app, wrong);
  if (options.lang !== early.lang) void app.preferences.followLanguage();
  return app;
}
