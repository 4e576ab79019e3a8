import type { Step } from "../../../core/types.ts";
import type { Controller } from "../../../game/controller.ts";
import { instruct } from "../../../game/narration/sentences.ts";
import { isPersonToMove, type Remark, type Table } from "../../../game/table.ts";
import { appraiserOf, HINT_NODES } from "../../../game/values/appraiser.ts";
import type { Words } from "../../../i18n/words.ts";
import type { Host } from "../host.ts";
import { type Advice, adviceFrom, tellWhy } from "./advice.ts";

const THINKING: Remark = { phrase: (words) => words.say("hint.thinking") };

/** Ends the hint that a controller is waiting for or showing. */
const hints = new WeakMap<Controller, AbortController>();

function isSameStep(one: Step, other: Step): boolean {
  return one.from === other.from && one.to === other.to;
}

/** With a shot waiting, the ways to finish the turn that was begun. */
function endingsOf({ standing, arrival }: Table): string[] | undefined {
  return arrival
    ? standing.legal.filter((turn) => isSameStep(turn, arrival.step)).map(({ text }) => text)
    : undefined;
}

function tellHint(words: Words, advice: Advice, stepMade: boolean): string {
  const todo = instruct(words, advice.turn).slice(stepMade ? 1 : 0);
  if (advice.turn.noShot === "declined") todo.push(words.say("hint.decline"));
  return [...todo, ...tellWhy(words, advice)].join(" ");
}

export async function giveHint(host: Host): Promise<void> {
  const { controller } = host.session;
  const asked = controller.table;
  if (!host.isHome || !isPersonToMove(asked) || asked.remark === THINKING) return;
  hints.get(controller)?.abort();
  const hint = new AbortController();
  hints.set(controller, hint);
  let advice: Advice | null = null;
  let shown = THINKING;

  // The hint stays while the player follows it, and goes when they do something else.
  const stopListening = controller.listen(() => {
    const { standing, arrival, remark } = controller.table;
    const follows = advice && arrival && isSameStep(arrival.step, advice.turn);
    if (standing === asked.standing && (arrival === asked.arrival || follows)) return;
    hint.abort();
    if (remark === shown) controller.remark(null);
  });
  hint.signal.addEventListener("abort", stopListening);

  controller.remark(THINKING);
  const request = { nodes: HINT_NODES, among: endingsOf(asked) };
  const finding = await appraiserOf(host).appraise(asked.game, request, hint.signal);
  if (hint.signal.aborted) return;
  const found = finding && host.policy.hints ? adviceFrom(asked.game, finding) : null;
  advice = found;
  if (!found) return controller.remark(null);
  host.session.unrate();
  shown = {
    phrase: (words) => tellHint(words, found, controller.table.arrival !== null),
    marks: { advice: found.turn },
  };
  controller.remark(shown);
}
