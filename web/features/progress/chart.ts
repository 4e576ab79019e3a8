// Rating, accuracy and results, one under another, over the same weeks.

import { portrait } from "../../board/picture/animals.ts";
import type { RuleSet } from "../../core/types.ts";
import { LEVELS, ratingOfLevel } from "../../game/rating/career.ts";
import type { Words } from "../../i18n/words.ts";
import { type Child, el } from "../../ui/dom.ts";
import type { Week } from "./weeks.ts";

const SVG = "http://www.w3.org/2000/svg";
const RESULTS = ["won", "drawn", "lost"] as const;
/** The share of the plot's height that an animal's face needs, with its rating under it. */
const FACE_HEIGHT = 0.34;
/** The least that each plot spans, so that a small change looks small. */
const LEAST_RATING_SPAN = 400;
const LEAST_ACCURACY_SPAN = 20;

/** From 0 to 1, rightwards and upwards. */
interface Point {
  readonly across: number;
  readonly up: number;
}

const percent = (share: number): string => `${100 * share}%`;

/** Gives each value its height, with a little room above and below them all. */
function scaleOf(values: readonly number[], leastSpan: number): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(leastSpan, 1.2 * (most - least));
  return (value) => 0.5 + (value - (least + most) / 2) / span;
}

function placed(look: string, { across, up }: Point, ...children: Child[]): HTMLElement {
  const element = el("span", { class: look }, ...children);
  element.style.left = percent(across);
  element.style.bottom = percent(up);
  return element;
}

function lineThrough(points: readonly Point[]): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  const line = picture.appendChild(document.createElementNS(SVG, "polyline"));
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.setAttribute("preserveAspectRatio", "none");
  line.setAttribute("points", points.map(({ across, up }) => `${100 * across},${100 - 100 * up}`).join(" "));
  return picture;
}

/** A week's games are spread over its column. The scale is the animals' own ratings. */
function ratingPlot(set: RuleSet, weeks: readonly Week[]): HTMLElement | null {
  const all = weeks.flatMap(({ ratings }) => ratings);
  if (all.length === 0) return null;
  const heightOf = scaleOf(all, LEAST_RATING_SPAN);
  const plot = el("div", { class: "lane rating-lane" });
  let free = FACE_HEIGHT / 3;
  for (const level of LEVELS) {
    const rating = ratingOfLevel(set, level);
    const up = heightOf(rating);
    if (up < free || up > 1) continue;
    plot.append(placed("rung", { across: 0, up }, portrait(level), el("span", {}, String(rating))));
    free = up + FACE_HEIGHT;
  }
  const points = weeks.flatMap(({ ratings }, week) =>
    ratings.map((rating, nth) => ({
      across: (week + (nth + 0.5) / ratings.length) / weeks.length,
      up: heightOf(rating),
    })),
  );
  plot.append(lineThrough(points), ...points.slice(-1).map((point) => placed("spot", point)));
  return plot;
}

function accuracyPlot(weeks: readonly Week[]): HTMLElement {
  const all = weeks.flatMap(({ accuracy }) => accuracy ?? []);
  const heightOf = scaleOf(all, LEAST_ACCURACY_SPAN);
  const points = weeks.flatMap(({ accuracy }, week) =>
    accuracy === null ? [] : [{ accuracy, across: (week + 0.5) / weeks.length, up: heightOf(accuracy) }],
  );
  const spots = points.map((point) => placed("spot", point, el("small", {}, String(point.accuracy))));
  return el("div", { class: "lane accuracy-lane" }, lineThrough(points), ...spots);
}

function resultsPlot(weeks: readonly Week[]): HTMLElement {
  const totals = weeks.map(({ won, drawn, lost }) => won + drawn + lost);
  const most = Math.max(1, ...totals);
  const columns = weeks.map((week, nth) => {
    const parts = RESULTS.filter((result) => week[result] > 0).map((result) => {
      const part = el("i", { "data-result": result });
      part.style.height = percent(week[result] / most);
      return part;
    });
    return el("div", {}, ...parts, el("small", {}, String(totals[nth] || "")));
  });
  return el("div", { class: "lane results-lane" }, ...columns);
}

function legend(words: Words, weeks: readonly Week[]): HTMLElement {
  const entries = RESULTS.map((result) => {
    const total = weeks.reduce((sum, week) => sum + week[result], 0);
    return el("span", {}, el("i", { "data-result": result }), `${words.say(`progress.${result}`)}: ${total}`);
  });
  return el("p", { class: "key" }, ...entries);
}

const dayOf = (words: Words, { monday }: Week): string =>
  monday.toLocaleDateString([words.code, ...navigator.languages], { day: "numeric", month: "short" });

/** Up to four Mondays, counted back from the last. */
function weekScale(words: Words, weeks: readonly Week[]): HTMLElement {
  const step = Math.ceil(weeks.length / 4);
  const labels = weeks.map((week, nth) =>
    el("small", {}, (weeks.length - 1 - nth) % step === 0 && el("span", {}, dayOf(words, week))),
  );
  return el("div", { class: "lane week-scale" }, ...labels);
}

/** The same figures, for a screen reader. */
function table(words: Words, weeks: readonly Week[]): HTMLElement {
  const headings = [
    words.say("progress.week"),
    words.say("progress.rating"),
    words.say("review.accuracy"),
    ...RESULTS.map((result) => words.say(`progress.${result}`)),
  ];
  const rows = weeks.map((week) => {
    const accuracy = week.accuracy === null ? "" : `${week.accuracy}%`;
    const cells = [week.ratings.at(-1) ?? "", accuracy, ...RESULTS.map((result) => week[result])];
    const day = el("th", { scope: "row" }, dayOf(words, week));
    return el("tr", {}, day, ...cells.map((cell) => el("td", {}, String(cell))));
  });
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("div", { class: "unseen" }, el("table", {}, head, ...rows));
}

export function chart(words: Words, set: RuleSet, weeks: readonly Week[]): HTMLElement {
  // It has its room before the first game is measured, so that nothing moves under a finger.
  const accuracy = weeks.some(({ games }) => games.length > 0) && accuracyPlot(weeks);
  const hasResults = weeks.some(({ won, drawn, lost }) => won + drawn + lost > 0);
  const picture = el(
    "div",
    { "aria-hidden": "true" },
    ratingPlot(set, weeks),
    accuracy && el("b", {}, `${words.say("review.accuracy")} (%)`),
    accuracy,
    hasResults && el("b", {}, words.say("progress.results")),
    hasResults && resultsPlot(weeks),
    weekScale(words, weeks),
    hasResults && legend(words, weeks),
  );
  return el("div", { class: "weeks" }, picture, table(words, weeks));
}
