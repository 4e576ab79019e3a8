import { button, el } from "../../ui/dom.ts";
import type { Shell } from "../shell.ts";

export function openLanguages(shell: Shell): void {
  const { dialogs, words, platform, options, policy } = shell;
  const offered = platform.languages.filter(({ code }) => options.languages.includes(code));
  const entries = offered.map(({ code, name }) => {
    const choose = (): void => {
      dialogs.close();
      void shell.chooseLanguage(code);
    };
    const entry = button(name, choose, code === words.code ? "primary" : "plain");
    entry.lang = code;
    if (code === words.code) entry.setAttribute("aria-current", "true");
    return entry;
  });
  const href = `${platform.teachersUrl}?place=translate&lang=${words.code}`;
  const wayToCorrect =
    !!platform.teachersUrl &&
    policy.links &&
    el("a", { href, target: "_blank" }, words.say("language.correct"));
  dialogs.open({
    title: words.say("tool.language"),
    body: [
      el("div", { class: "entries" }, ...entries),
      el("p", { class: "muted" }, words.say("language.note"), " ", wayToCorrect),
    ],
  });
}
