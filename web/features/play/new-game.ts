import { pictureOfRuleSet } from "../../content/rule-set-picture.ts";
import { rulesFields } from "../../content/rules-fields.ts";
import { PERFECT_LEVEL, TOP_LEVEL } from "../../core/levels.ts";
import { newGame, RULE_SETS, resolveRules, ruleSetOf } from "../../core/rules.ts";
import type { Rules } from "../../core/types.ts";
import { SeatingFields } from "../../shell/dialogs/seating-fields.ts";
import { TermsFields } from "../../shell/dialogs/terms-fields.ts";
import { commandsIn } from "../../shell/feature.ts";
import { button, el } from "../../ui/dom.ts";
import type { Host } from "./host.ts";

export function openNewGame({ dialogs, words, session, policy, progress, tables, features }: Host): void {
  let { rules } = session.controller.table.game;
  const opponents = [...session.kinds.values()].filter((kind) => kind.isOffered());
  const terms = new TermsFields(words, session.seating, policy.coaching);
  const players = new SeatingFields(words, session.seating, opponents, ({ opponent }) =>
    terms.showFor(session.kinds.get(opponent)),
  );
  const choose = (chosen: Rules): void => {
    rules = chosen;
    const set = ruleSetOf(rules);
    players.ladder.mark((level) => set !== null && progress.hasBeaten(set, level));
    void tables.hold(chosen).then((held) => rules === chosen && players.ladder.offerPerfect(held));
  };
  const start = (): void => {
    const chosen = terms.read();
    if (!chosen) return;
    dialogs.close();
    session.begin(newGame(rules), { ...players.seating, ...chosen });
  };

  const { state } = session;
  const hasClockStarted = state.clock !== null && state.game.turns.length > 0;
  const runsOn = hasClockStarted && session.isInPlayElsewhere(state) && !state.exchange?.watching;

  choose(rules);
  const who = el("div", {}, ...players.elements);
  const how = el("div", {}, terms.clock, rulesFields(words, rules, choose), terms.element);
  dialogs.open({
    title: words.say("tool.new-game"),
    body: [
      runsOn && el("p", {}, el("b", {}, words.say("live.clock-runs"))),
      el("div", { class: "columns" }, who, how),
    ],
    actions: [
      ...commandsIn(features, "new-game"),
      { id: "start", label: words.say("new.start"), primary: true, run: start },
    ],
  });
  players.show();
}

/** The three rule sets. A press on one starts the game again under it. */
export function openRuleSets({ dialogs, words, session, tables }: Host): void {
  const begin = async (rules: Rules): Promise<void> => {
    const { seating } = session;
    const lacksTables = seating.level === PERFECT_LEVEL && !(await tables.hold(rules));
    session.begin(newGame(rules), lacksTables ? { ...seating, level: TOP_LEVEL } : seating);
  };
  const current = ruleSetOf(session.controller.table.game.rules);
  const entries = RULE_SETS.map((set) => {
    const text = el(
      "span",
      {},
      el("b", {}, words.say(`rule-set.${set}`)),
      " ",
      el("small", {}, words.say(`rule-set.${set}.help`)),
    );
    const entry = button([pictureOfRuleSet(set), text], () => {
      dialogs.close();
      if (set !== current) void begin(resolveRules(set));
    });
    entry.setAttribute("aria-current", String(set === current));
    return entry;
  });
  dialogs.open({
    title: words.say("tool.rules"),
    body: [el("div", { class: "entries rule-sets" }, ...entries)],
  });
}
