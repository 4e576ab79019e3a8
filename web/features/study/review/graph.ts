import { SIDES } from "../../../core/sides.ts";
import { shareOfScore } from "../../../game/values/value.ts";
import type { Words } from "../../../i18n/words.ts";
import { el, fill, setAttribute, setText } from "../../../ui/dom.ts";
import { shareOf, tellLead } from "../board/lead.ts";
import type { Line } from "../board/line.ts";
import { BEST } from "./grading.ts";
import type { KeyTurn, Review } from "./review.ts";
import { tellGraph, writePercent } from "./telling.ts";

/** The leads, in cows, that have a line and a number on each side of the middle. */
const SCALE_COWS = [1, 3];
/** The picture reaches this far beyond a won game. */
const REACH = 1.05;
const MOST_MOVE_NUMBERS = 6;

/** How far down the plot a share lies. */
function down(share: number): string {
  return `${50 - (50 * share) / REACH}%`;
}

function label(text: string, edge: "top" | "left", place: string): HTMLElement {
  const element = el("span", {}, text);
  element.style[edge] = place;
  return element;
}

function shape(tag: "svg" | "path", attributes: Readonly<Record<string, string>>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Who stood better: dark above the middle line, light below. It is also a slider through the game. */
export class Graph {
  private readonly areas = {
    dark: shape("path", { class: "dark" }),
    light: shape("path", { class: "light" }),
  };
  /** They are the legend too: each stands beside its half of the plot. */
  private readonly accuracies = { dark: el("b", { class: "dark" }), light: el("b", { class: "light" }) };
  private readonly heading = el("span");
  private readonly flags = el("div");
  private readonly cursor = el("div", { class: "cursor" });
  private readonly summary = el("p", { id: "graph-summary", class: "unseen" });
  private readonly slider = el("input", { type: "range", min: 0, "aria-describedby": this.summary.id });
  private readonly plot = el("div", { class: "plot", "aria-hidden": "true" });
  private readonly cowScale = el(
    "div",
    { class: "cow-scale", "aria-hidden": "true" },
    label("0", "top", down(0)),
  );
  readonly element = el(
    "div",
    { class: "graph" },
    this.cowScale,
    this.plot,
    el("p", { class: "accuracy" }, this.heading, " ", this.accuracies.dark, " ", this.accuracies.light),
    this.slider,
    this.summary,
  );
  private flagged: readonly KeyTurn[] | null = null;

  constructor(
    private readonly review: Review,
    line: Line,
    goTo: (count: number) => void,
  ) {
    const last = review.leads.length - 1;
    const picture = shape("svg", {
      viewBox: `0 ${-REACH} ${last || 1} ${2 * REACH}`,
      preserveAspectRatio: "none",
    });
    picture.append(this.areas.dark, this.areas.light, shape("path", { class: "middle", d: `M0 0H${last}` }));
    for (const cows of SCALE_COWS.flatMap((cows) => [cows, -cows])) {
      const share = shareOfScore(100 * cows);
      picture.append(shape("path", { class: "grid", d: `M0 ${-share}H${last}` }));
      this.cowScale.append(label(`${cows > 0 ? "+" : "−"}${Math.abs(cows)}`, "top", down(share)));
    }
    this.plot.append(picture, moveScale(line), this.cursor, this.flags);
    this.slider.max = String(last);
    this.slider.addEventListener("input", () => goTo(this.slider.valueAsNumber));

    const drag = ({ pointerId, clientX }: PointerEvent): void => {
      const { left, width } = this.plot.getBoundingClientRect();
      if (this.plot.hasPointerCapture(pointerId)) goTo(Math.round(((clientX - left) / width) * last));
    };
    this.plot.addEventListener("pointermove", drag);
    this.plot.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      // A finger is wider than a turn, so a press on a flag means that flag's turn.
      const flag = event.target instanceof HTMLElement && event.target.dataset.at;
      if (flag) return goTo(Number(flag));
      this.plot.setPointerCapture(event.pointerId);
      drag(event);
    });
    this.plot.addEventListener("click", () => this.focus());
  }

  focus(): void {
    this.slider.focus({ preventScroll: true });
  }

  show(words: Words, line: Line): void {
    const { leads, keyTurns } = this.review;
    const at = Math.min(line.at, line.fork);
    const lead = leads[at];
    const shares = leads.map((each) => (each ? shareOf(each) : 0));
    const across = (count: number): string => `${(100 * count) / (leads.length - 1)}%`;
    setAttribute(this.areas.dark, "d", outline(shares, 1));
    setAttribute(this.areas.light, "d", outline(shares, -1));
    setText(this.heading, words.say("review.accuracy"));
    for (const side of SIDES)
      fill(
        this.accuracies[side],
        el("span", {}, words.say(`side.${side}`)),
        ` ${writePercent(this.review.accuracy[side])}`,
      );
    this.cursor.style.left = across(at);

    const place =
      at > 0 ? words.say("study.move", { number: line.moveOf(at - 1) }) : words.say("study.start");
    this.slider.valueAsNumber = at;
    setAttribute(this.slider, "aria-label", words.say("review.graph"));
    setAttribute(
      this.slider,
      "aria-valuetext",
      keyTurns && lead ? `${place} ${tellLead(words, lead)}` : place,
    );
    setText(this.summary, keyTurns ? tellGraph(words, line, leads) : "");

    if (keyTurns === this.flagged) return;
    this.flagged = keyTurns;
    const flag = (count: number, look: string): HTMLElement => {
      const element = el("b", { "data-at": count, class: look });
      element.style.left = across(count);
      element.style.top = down(0.9 * (shares[count] ?? 0));
      return element;
    };
    fill(
      this.flags,
      ...this.review.proofEnds.map((count) => flag(count, "proof-end")),
      ...(keyTurns ?? []).map(({ index, grade }) => flag(index, grade === BEST ? "best" : "fault")),
    );
  }
}

/** Round move numbers, each under the position in which that move begins. */
function moveScale(line: Line): HTMLElement {
  const turns = line.main.length;
  const step = [1, 2, 5, 10, 20, 50, 100].find((step) => turns / 2 / step <= MOST_MOVE_NUMBERS) ?? 500;
  const starts = [...line.main.keys()].filter(
    (index) => line.sideOf(index) === "dark" && line.moveOf(index) % step === 0,
  );
  const numbers = starts.map((index) =>
    label(String(line.moveOf(index)), "left", `${(100 * index) / turns}%`),
  );
  return el("div", { class: "move-scale" }, ...numbers);
}

/** The outline of the part of the graph on one side of the middle: 1 for dark's, -1 for light's. */
function outline(shares: readonly number[], sign: number): string {
  const points = shares.map((share, count) => {
    const before = shares[count - 1] ?? share;
    const crossing = before * share < 0 ? `L${(count - share / (share - before)).toFixed(2)} 0` : "";
    return `${crossing}L${count} ${(share * sign > 0 ? -share : 0).toFixed(3)}`;
  });
  return `M0 0${points.join("")}V0Z`;
}
