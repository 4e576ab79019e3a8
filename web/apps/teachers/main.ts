import { givenOptions } from "../../content/read-options.ts";
import { LAST_RESORT, whyNoCore } from "../../core/no-core.ts";
import { matchLanguage } from "../../i18n/match-language.ts";
import { loadWords } from "../../i18n/words.ts";
import { el, fill } from "../../ui/dom.ts";
import { addIcons } from "../../ui/icons.ts";
import { LATER_ICONS } from "../../ui/later-icons.ts";
import { themeInUse } from "../../ui/theme.ts";
import { startOffline } from "../site/keep-offline.ts";
import { sitePlatform } from "../site/platform.ts";
import { Choices } from "./choices.ts";
import { TeachersPage } from "./page.ts";

const { languages, loadMessages } = sitePlatform;
const codes = languages.map(({ code }) => code);

const wordsFor = (code: string) => loadWords(loadMessages, code);

function followTheme(): void {
  document.body.dataset.theme = themeInUse("auto");
}

addIcons(LATER_ICONS);

async function start(): Promise<void> {
  const asked = new URLSearchParams(location.search).get("lang");
  const code = matchLanguage([asked, ...navigator.languages], codes) ?? "en";
  const [words, hasCore] = await Promise.all([
    // Offline, only some languages may be at hand.
    ["en", ...codes].reduce((words, other) => words.catch(() => wordsFor(other)), wordsFor(code)),
    sitePlatform.startRules().then(
      () => true,
      () => false,
    ),
  ]);
  if (!hasCore) return showProblem(words.say(`problem.${await whyNoCore()}`));
  const choices = new Choices(givenOptions(document.head, location.hash.slice(1)), codes);
  await new TeachersPage(words, choices, languages, loadMessages).show();
}

function showProblem(text: string): void {
  fill(document.body, el("main", {}, el("p", { role: "alert" }, text)));
}

followTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
start()
  .catch(() => showProblem(LAST_RESORT.problem))
  .then(() => startOffline());
