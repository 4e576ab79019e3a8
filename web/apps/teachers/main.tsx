import { correct } from "../../content/corrections.ts";
import { givenOptions } from "../../content/read-options.ts";
import { LAST_RESORT, whyNoCore } from "../../core/no-core.ts";
import { matchLanguage } from "../../i18n/match-language.ts";
import { loadWords, type Words } from "../../i18n/words.ts";
import { startOffline } from "../../platform/keep-offline.ts";
import { openStore } from "../../platform/storage/device-store.ts";
import { el, fill } from "../../ui/dom.ts";
import { themeInUse } from "../../ui/theme.ts";
import { keepInAddress } from "./frame/address.ts";
import { App } from "./frame/app.tsx";
import { TEACHERS_FILE } from "./frame/built.ts";
import { Choices } from "./frame/choices.ts";
import { isOneFile, languages, loadMessages, loadRules } from "./frame/files.ts";
import { renderIn } from "./frame/page.tsx";
import { correctionsIn } from "./translate/stored.ts";

const codes = languages.map(({ code }) => code);

function followTheme(): void {
  document.body.dataset.theme = themeInUse("auto");
}

function showProblem(text: string): void {
  fill(document.body, el("main", {}, el("p", { role: "alert" }, text)));
}

async function start(): Promise<void> {
  // From disk a page cannot read the files beside it, so the one that needs none takes over.
  if (!isOneFile && location.protocol === "file:")
    return location.replace(TEACHERS_FILE + location.search + location.hash);
  const asked = new URLSearchParams(location.search).get("lang");
  const opening = openStore();
  const wordsFor = async (code: string): Promise<Words> =>
    correct(await loadWords(loadMessages, code), correctionsIn(await opening)).words;
  const [words, store, hasRules] = await Promise.all([
    wordsFor(matchLanguage([asked, ...navigator.languages], codes) ?? "en"),
    opening,
    loadRules().then(
      () => true,
      () => false,
    ),
  ]);
  if (!hasRules) return showProblem(words.say(`problem.${await whyNoCore()}`));
  const choices = new Choices(givenOptions(document.head, location.hash.slice(1)), codes);
  keepInAddress(choices);
  document.title = words.say("teachers.title");
  document.documentElement.lang = words.code;
  fill(document.body);
  renderIn(document.body, { words, languages, choices, store, wordsFor }, <App />);
}

followTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);
start()
  .catch(() => showProblem(LAST_RESORT.problem))
  .then(() => location.protocol === "file:" || isOneFile || startOffline());
