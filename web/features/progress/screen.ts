import { LESSON_IDS } from "../../content/lesson-ids.ts";
import { nearestRuleSet, puzzlesOf } from "../../content/puzzle-book.ts";
import { TOP_LEVEL } from "../../core/levels.ts";
import { newGame, RULE_SETS, resolveRules } from "../../core/rules.ts";
import type { RuleSet } from "../../core/types.ts";
import { openMistakes } from "../../game/mistakes.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import {
  BEATEN_FOR_RATING,
  type Career,
  careerOf,
  levelOfRating,
  ratingOfLevel,
  shownRatingsOf,
  suggestedLevel,
} from "../../game/rating/career.ts";
import { USUAL_TERMS } from "../../game/session-state.ts";
import { LadderField } from "../../shell/dialogs/ladder-field.ts";
import { menuCommand } from "../../shell/feature.ts";
import { CommandRow } from "../../ui/commands.ts";
import { button, type Child, el, fill } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { meter } from "../../ui/meter.ts";
import { measure, ownGames } from "./accuracy.ts";
import { chart } from "./chart.ts";
import type { Host } from "./host.ts";
import css from "./progress.css";
import { weeksOf } from "./weeks.ts";

/** The rating, or what it takes to get one. */
function ratingCard({ words }: Host, set: RuleSet, career: Career, rating: number | undefined): Child {
  if (rating === undefined) {
    const isDue = career.ticks.length >= BEATEN_FOR_RATING;
    const needed = words.say("progress.no-rating", { number: BEATEN_FOR_RATING });
    return el("p", {}, isDue ? words.say("progress.no-rated-game") : needed);
  }
  const name = nameOfAnimal(words, levelOfRating(set, rating));
  const number = career.results.filter(({ rated }) => rated).length;
  return el(
    "div",
    { class: "rating" },
    el("h3", {}, words.say("progress.rating"), " ", el("b", {}, String(rating))),
    el(
      "p",
      {},
      words.say("progress.nearest", { name }),
      " ",
      el("small", {}, words.say("progress.rated", { number })),
    ),
  );
}

/** How much of a list is done. A press opens the list, whose menu entry has this id. */
function listEntry({ words, features }: Host, id: string, done: readonly boolean[]): Child {
  const command = menuCommand(features, id);
  if (!command) return null;
  const count = { done: done.filter(Boolean).length, all: done.length };
  const parts = [el("b", {}, command.label), " ", el("small", {}, words.say("learn.count", count))];
  return button([...parts, meter(count.done, count.all)], command.run, "plain counted");
}

function play({ session, dialogs, words, frame }: Host, set: RuleSet, level: number, label: string): void {
  const { seating } = session;
  const terms = seating.opponent === "computer" ? seating : { ...USUAL_TERMS, side: "dark" as const };
  const begin = (): void => {
    dialogs.close();
    session.begin(newGame(resolveRules(set)), { ...terms, opponent: "computer", level });
    frame.focusBoard();
  };
  if (session.isMidGame) dialogs.confirm(label, words.say("study.replaces"), words.say("new.start"), begin);
  else begin();
}

function askToClear(host: Host): void {
  const { dialogs, words, progress } = host;
  const label = words.say("progress.clear");
  dialogs.confirm(label, words.say("progress.clear.ask"), label, () => {
    progress.clear();
    openProgress(host);
  });
}

/** All that the player has achieved under one rule set, and the opponent to meet next. */
export function openProgress(host: Host): void {
  const { dialogs, words, progress, session, features, policy } = host;
  const games = policy.unaided ? [] : ownGames(host);
  const [history, achieved] = [el("div"), el("div")];
  const footer = new CommandRow("actions");
  let measuring = new AbortController();

  const show = (set: RuleSet): void => {
    const career = careerOf(host, set);
    const rating = shownRatingsOf(career).at(-1)?.rating;
    const offer = (level: number): void => {
      const name =
        nameOfAnimal(words, level) + (rating === undefined ? "" : ` (${ratingOfLevel(set, level)})`);
      const label = words.say("end.next", { name });
      footer.show([
        { id: "start", icon: "play", label, primary: true, run: () => play(host, set, level, label) },
      ]);
    };
    const suggested = suggestedLevel(career);
    const ladder = new LadderField(words, suggested, offer);
    ladder.mark((level) => career.ticks.includes(level));
    offer(suggested);
    const drawHistory = (): void => {
      const weeks = weeksOf(career, games);
      fill(
        history,
        ratingCard(host, set, career, rating),
        weeks.length > 0 && chart(words, set, weeks),
        career.results.some(({ rated }) => !rated) && el("small", {}, words.say("progress.what-counts")),
      );
    };
    drawHistory();
    measuring.abort();
    measuring = new AbortController();
    const byWeek = weeksOf(career, games).map((week) => week.games);
    void measure(host, byWeek, measuring.signal, drawHistory);
    const lessons = LESSON_IDS.map((id) => progress.hasLesson(id));
    const puzzles = puzzlesOf(set).map(({ id }) => progress.hasPuzzle(id));
    const isEmpty = progress.isEmpty && career.results.length === 0 && openMistakes(host.store).length === 0;
    fill(
      achieved,
      el("h3", {}, words.say("end.beaten", { beaten: career.ticks.length, all: TOP_LEVEL })),
      ladder.element,
      el("div", { class: "entries" }, listEntry(host, "learn", lessons), listEntry(host, "puzzles", puzzles)),
      !isEmpty && button(words.say("progress.clear"), () => askToClear(host)),
    );
  };

  const first = nearestRuleSet(session.controller.table.game.rules);
  const choices = RULE_SETS.map((value) => ({ value, label: words.say(`rule-set.${value}`) }));
  const sets = fieldset(words.say("tool.rules"), radios(choices, first, show));
  sets.querySelector("legend")?.classList.add("unseen");
  const player = features.find(({ players }) => players)?.players?.name();
  host.addStyles(css);
  show(first);
  dialogs.open({
    title: words.say("progress.title") + (player ? ` · ${player}` : ""),
    body: [sets, el("div", { class: "columns achievements" }, history, achieved)],
    footer: footer.element,
    closed: () => measuring.abort(),
  });
}
