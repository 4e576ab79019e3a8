import type { Words } from "../../../i18n/words.ts";
import { CommandRow } from "../../../ui/commands.ts";
import { el, setAttribute, setText } from "../../../ui/dom.ts";
import type { Opinion } from "./adviser.ts";
import { shareOf, tellLead, writeLead } from "./lead.ts";

const LONGEST_LINE = 5;

/** The position's value, and the play that is expected. Pressing a turn plays up to it. */
export class OpinionView {
  private readonly score = el("b", { role: "img" });
  private readonly verdict = el("span");
  private readonly basis = el("small", { class: "basis" });
  private readonly gauge = el("div", { class: "gauge" }, el("div"));
  private readonly line = new CommandRow("chips");
  private readonly lineName = el("small", { "aria-hidden": "true" });
  readonly element = el(
    "div",
    { class: "opinion" },
    el("p", { class: "score" }, this.score, this.verdict, this.basis),
    this.gauge,
    el("div", { class: "expected" }, this.lineName, this.line.element),
  );

  constructor(private readonly play: (turns: readonly string[]) => void) {
    this.line.element.setAttribute("role", "group");
  }

  show(words: Words, opinion: Opinion | null): void {
    const { lead, line = [] } = opinion ?? {};
    const score = lead ? writeLead(lead) : "…";
    const verdict = lead ? tellLead(words, lead) : words.say("prompt.thinking");
    const explained = lead && !lead.proved ? words.say("analysis.score", { score }) : verdict;
    setText(this.score, score);
    setAttribute(this.score, "aria-label", explained);
    setAttribute(this.score, "title", explained);
    setText(this.verdict, verdict);
    setText(this.basis, lead ? words.say(lead.proved ? "analysis.proved" : "analysis.estimate") : "");
    if (lead) this.gauge.style.setProperty("--dark", `${50 + 50 * shareOf(lead)}%`);

    this.line.show(
      line.slice(0, LONGEST_LINE).map((turn, index) => ({
        id: `expected-${index}`,
        label: turn,
        run: () => this.play(line.slice(0, index + 1)),
      })),
    );
    setText(this.lineName, line.length > 0 ? words.say("analysis.line") : "");
    setAttribute(this.line.element, "aria-label", words.say("analysis.line"));
  }
}
