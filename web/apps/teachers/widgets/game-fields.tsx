// Fields for the game's options. Each value is written as the option is.

import type { JSX } from "preact";
import { IDLE_SECONDS } from "../../../content/read-options.ts";
import { TOP_LEVEL } from "../../../core/levels.ts";
import { RULE_SETS } from "../../../core/rules.ts";
import { nameOfAnimal } from "../../../game/narration/animals.ts";
import type { Words } from "../../../i18n/words.ts";
import { usePage, useWords } from "../frame/page.tsx";
import { type Entry, Select } from "./controls.tsx";

const CLOCKS = ["3+2", "5+3", "10+5", "15+10", "20+0"];
const IDLE_STEPS = [15, 30, IDLE_SECONDS.usual, 120, 300, 600];

interface OptionProps {
  readonly value: string;
  onChange(value: string): unknown;
}

/** The opponents, weakest first. */
export function animalEntries(words: Words): Entry[] {
  return Array.from({ length: TOP_LEVEL }, (_, at) => ({
    value: String(at + 1),
    label: `${at + 1}. ${nameOfAnimal(words, at + 1)}`,
  }));
}

/** The three rule sets, and `value` too if it has house rules. */
export function RulesSelect(props: OptionProps): JSX.Element {
  const words = useWords();
  const entries: Entry[] = RULE_SETS.map((value) => ({ value, label: words.say(`rule-set.${value}`) }));
  if (!entries.some(({ value }) => value === props.value))
    entries.push({ value: props.value, label: words.say("new.house-rules") });
  return <Select label={words.say("tool.rules")} entries={entries} {...props} />;
}

/** Empty for no clock. */
export function ClockSelect(props: OptionProps): JSX.Element {
  const words = useWords();
  const entries = [...new Set(["", ...CLOCKS, props.value])].map((value) => ({
    value,
    label: value || words.say("terms.no-clock"),
  }));
  return <Select label={words.say("terms.clock")} entries={entries} {...props} />;
}

/** `any` names the empty value. */
export function LanguageSelect(
  props: OptionProps & { readonly label?: string; readonly any?: string },
): JSX.Element {
  const { words, languages } = usePage();
  const { label = words.say("tool.language"), any = words.say("teachers.any-language"), ...option } = props;
  const entries = [
    { value: "", label: any },
    ...languages.map(({ code, name }) => ({ value: code, label: name })),
  ];
  return <Select label={label} entries={entries} {...option} />;
}

export function IdleSelect(props: OptionProps): JSX.Element {
  const steps = [...new Set([...IDLE_STEPS, Number(props.value)])].sort((one, other) => one - other);
  const entries = steps.map(String).map((value) => ({ value, label: value }));
  return <Select label={useWords().say("teachers.idle")} entries={entries} {...props} />;
}
