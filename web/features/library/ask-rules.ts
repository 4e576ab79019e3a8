import type { GameRecord } from "../../core/records.ts";
import { ruleSetOf, writeRules } from "../../core/rules.ts";
import type { Rules } from "../../core/types.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import type { Words } from "../../i18n/words.ts";
import { button, el } from "../../ui/dom.ts";
import type { Host } from "./host.ts";

/** Asks which rules were played in `count` games. Null if the question is closed. */
export type AskRules = (choices: readonly Rules[], count: number) => Promise<Rules | null>;

/** House rules are told apart by their switches. */
export function fullNameOfRules(words: Words, rules: Rules): string {
  return nameOfRules(words, rules) + (ruleSetOf(rules) ? "" : ` (${writeRules(rules)})`);
}

export function rulesQuestion({ dialogs, words }: Host): AskRules {
  return (choices, count) =>
    new Promise((answer) => {
      const choice = (rules: Rules): HTMLElement =>
        button(fullNameOfRules(words, rules), () => {
          answer(rules);
          dialogs.close();
        });
      dialogs.open({
        title: words.say("open.which-rules"),
        body: [
          el("p", {}, count > 1 ? words.say("open.fit-several", { count }) : words.say("open.fits-several")),
          el("div", { class: "entries" }, ...choices.map(choice)),
        ],
        closed: () => answer(null),
      });
    });
}

/**
 * The games, each under rules that the text states, that alone fit it, or that the player has chosen. One answer
 * serves every game that it fits. `readUnder` reads the same games again, and tries the given rules first.
 */
export async function settleRules(
  records: readonly GameRecord[],
  readUnder: (rules: Rules) => readonly GameRecord[],
  ask: AskRules,
): Promise<readonly GameRecord[] | null> {
  const doubtful = records.filter(({ fittingRules }) => fittingRules.length > 1);
  if (doubtful.length === 0) return records;
  const fitting = doubtful.flatMap(({ fittingRules }) => fittingRules);
  const choices = new Map(fitting.map((rules) => [writeRules(rules), rules]));
  const chosen = await ask([...choices.values()], doubtful.length);
  if (!chosen) return null;
  const again = readUnder(chosen);
  const settled = records.map((record, index) => {
    const read = again[index];
    const fits = read && record.fittingRules.length > 1 && writeRules(read.game.rules) === writeRules(chosen);
    return fits ? { ...read, fittingRules: [] } : record;
  });
  return settleRules(settled, readUnder, ask);
}
