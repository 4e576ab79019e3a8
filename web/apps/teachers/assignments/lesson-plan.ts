import type { Words } from "../../../i18n/words.ts";
import { el } from "../../../ui/dom.ts";
import { qrCode } from "../../../ui/qr-code.ts";
import { sheet } from "../printout.ts";
import { table } from "../table.ts";

const AIMS = ["rules", "ahead", "count"] as const;
const MINUTES = { open: 5, show: 5, work: 15, play: 15, close: 5 } as const;

/** One page for the teacher's desk. Its middle is the assignment. */
export function lessonPlan(words: Words, title: string, tasks: readonly string[], link: string): HTMLElement {
  let clock = 0;
  const stages = (Object.keys(MINUTES) as (keyof typeof MINUTES)[]).map((stage) => {
    const from = clock;
    clock += MINUTES[stage];
    return [`${from}–${clock}`, words.say(`plan.${stage}`)];
  });
  const part = (heading: string, content: HTMLElement): HTMLElement =>
    el("div", {}, el("h4", {}, heading), content);
  return sheet(
    "plan",
    title || words.say("game.name"),
    words.say("plan.title"),
    part(
      words.say("plan.aims"),
      el("ul", {}, ...AIMS.map((aim) => el("li", {}, words.say(`plan.aim.${aim}`)))),
    ),
    part(words.say("plan.needs"), el("p", {}, words.say("plan.needs.text"))),
    table("stages", [words.say("plan.minutes"), words.say("plan.stage")], stages),
    el(
      "div",
      { class: "work" },
      part(words.say("assignment.title"), el("ul", {}, ...tasks.map((task) => el("li", {}, task)))),
      qrCode(link, words.say("link.qr")),
    ),
  );
}
