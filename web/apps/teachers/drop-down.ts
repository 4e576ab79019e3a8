import { RULE_SETS } from "../../core/rules.ts";
import type { Language } from "../../i18n/catalogue.ts";
import type { Words } from "../../i18n/words.ts";
import { el } from "../../ui/dom.ts";
import type { Choice } from "../../ui/fields.ts";

type Entry = Choice<string> | { readonly label: string; readonly entries: readonly Entry[] };

export function dropDown(
  label: string,
  entries: readonly Entry[],
  current: string,
  choose: (value: string) => void,
): HTMLElement {
  const show = (entry: Entry): HTMLElement =>
    "entries" in entry
      ? el("optgroup", { label: entry.label }, ...entry.entries.map(show))
      : el("option", { value: entry.value, selected: entry.value === current }, entry.label);
  const select = el("select", {}, ...entries.map(show));
  select.addEventListener("change", () => choose(select.value));
  return el("label", { class: "field" }, el("b", {}, label), select);
}

export function languageEntries(languages: readonly Language[]): Entry[] {
  return languages.map(({ code, name }) => ({ value: code, label: name }));
}

/** The three rule sets, and `current` too if it has house rules. */
export function ruleEntries(words: Words, current: string): Entry[] {
  const sets = RULE_SETS.map((value) => ({ value, label: words.say(`rule-set.${value}`) }));
  return sets.some(({ value }) => value === current)
    ? sets
    : [...sets, { value: current, label: words.say("new.house-rules") }];
}

const CLOCKS = ["3+2", "5+3", "10+5", "15+10", "20+0"];

/** `current` and the value chosen are written as the option `clock` is, or empty for none. */
export function clockField(words: Words, current: string, choose: (value: string) => void): HTMLElement {
  const entries = [...new Set(["", ...CLOCKS, current])].map((value) => ({
    value,
    label: value || words.say("terms.no-clock"),
  }));
  return dropDown(words.say("terms.clock"), entries, current, choose);
}
