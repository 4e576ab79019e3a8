import { RULE_SETS, resolveRules, ruleSetOf } from "../core/rules.ts";
import type { Rules } from "../core/types.ts";
import type { Words } from "../i18n/words.ts";
import { el } from "../ui/dom.ts";
import { checkbox, fieldset, radios } from "../ui/fields.ts";
import { pictureOfRuleSet } from "./rule-set-picture.ts";

const SWITCHES = [
  ...["board", "oneShotPerCow", "placementSpends", "optionalShot", "shootFromRows"],
  ...["flying", "moveBackBan", "fullBoardDraws", "tenMoveDraw", "shotRestartsTenMoves"],
] as const satisfies readonly (keyof Rules)[];

type Switch = (typeof SWITCHES)[number];

function isOn(rules: Rules, name: Switch): boolean {
  return name === "board" ? rules.board === "sesotho" : rules[name];
}

function switched(rules: Rules, name: Switch, on: boolean): Rules {
  return name === "board" ? { ...rules, board: on ? "sesotho" : "standard" } : { ...rules, [name]: on };
}

/** The rule sets and, folded away under them, the house-rule switches. Each follows the other. */
export function rulesFields(words: Words, first: Rules, changed: (rules: Rules) => void): HTMLElement {
  let rules = first;
  const change = (next: Rules): void => {
    rules = next;
    for (const input of sets.querySelectorAll("input")) input.checked = input.value === ruleSetOf(rules);
    SWITCHES.forEach((name, index) => {
      const input = switches[index]?.querySelector("input");
      if (input) input.checked = isOn(rules, name);
    });
    describe();
    changed(rules);
  };
  const caption = el("p", { class: "caption", id: "rules-caption" });
  const describe = (): void => {
    const set = ruleSetOf(rules);
    caption.textContent = words.say(set ? `rule-set.${set}.help` : "new.house-rules");
  };
  const choices = RULE_SETS.map((value) => ({
    value,
    label: words.say(`rule-set.${value}`),
    picture: pictureOfRuleSet(value),
  }));
  const sets = radios(choices, ruleSetOf(rules), (set) => change(resolveRules(set)), "pictured");
  for (const input of sets.querySelectorAll("input")) input.setAttribute("aria-describedby", caption.id);
  describe();
  const switches = SWITCHES.map((name) =>
    checkbox(words.say(`switch.${name}`), isOn(rules, name), (on) => change(switched(rules, name, on))),
  );
  const summary = el("summary", {}, words.say("new.house-rules"));
  return fieldset(
    words.say("tool.rules"),
    sets,
    caption,
    el("details", { open: !ruleSetOf(rules) }, summary, ...switches),
  );
}
