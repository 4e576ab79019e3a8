// The buttons and options that lead to lessons and puzzles.

import { LESSON_IDS, PUZZLE_FRAGMENT } from "../../content/lesson-ids.ts";
import { differ } from "../../content/options.ts";
import { isPersonToMove } from "../../game/table.ts";
import type { Feature } from "../../shell/feature.ts";
import type { Command } from "../../ui/commands.ts";
import { lessonsCommand, withLearning } from "./commands.ts";
import type { Host } from "./host.ts";
import css from "./offer.css";
import { type Whereabouts, whereaboutsBeforeReload } from "./whereabouts.ts";

/** The first lesson, offered on an empty board to someone who has done nothing yet. */
function firstVisitOffer(host: Host): Command | false {
  const { controller, exchange } = host.session;
  const { table } = controller;
  const isNew =
    host.progress.isEmpty &&
    !host.options.assignment &&
    !exchange &&
    table.standing.cows.length === 0 &&
    isPersonToMove(table);
  const run = (): void => void withLearning(host, (part) => part.openLesson(host, "place"));
  return isNew && { id: "first-lesson", label: host.words.say("learn.offer"), quiet: true, run };
}

function puzzlesCommand(host: Host): Command {
  const run = (): void => void withLearning(host, (part) => part.openPuzzleList(host));
  return { id: "puzzles", icon: "puzzle", label: host.words.say("learn.puzzles"), run };
}

function dailyCommand(host: Host): Command {
  const solved = host.progress.hasDaily(new Date());
  return {
    id: "daily-puzzle",
    icon: solved ? "done" : "puzzle",
    label: host.words.say(solved ? "puzzle.today.solved" : "puzzle.today"),
    spare: true,
    run: () => void withLearning(host, (part) => part.openDailyPuzzle(host)),
  };
}

/** Of several games on a page, the first opens a link. */
function linked({ policy, element }: Host): Whereabouts | null {
  const { hash } = location;
  const isFirst = (document.querySelector(element.localName) ?? element) === element;
  const isLink = policy.links && isFirst && hash.startsWith(PUZZLE_FRAGMENT);
  return isLink ? { lesson: null, puzzle: hash.slice(PUZZLE_FRAGMENT.length) } : null;
}

function asked({ options }: Host): Whereabouts {
  return { lesson: LESSON_IDS.find((id) => id === options.lesson) ?? null, puzzle: options.puzzle };
}

async function goTo(host: Host, whereabouts: Whereabouts, until?: AbortSignal): Promise<void> {
  const { options } = host;
  const stillWanted = (): boolean => !differ(options, host.options, "lesson", "puzzle");
  await withLearning(host, (part) => part.openWhereabouts(host, whereabouts, stillWanted), until);
}

/** Lessons and puzzles. */
export function learn(host: Host): Feature {
  host.addStyles(css);
  return {
    exercises: {
      lessons: LESSON_IDS,
      open: ({ lesson, puzzle = null }) =>
        void goTo(host, { lesson: LESSON_IDS.find((id) => id === lesson) ?? null, puzzle }),
    },
    commands(slot) {
      if (slot === "toolbar" && !host.session.isUrgent)
        return [lessonsCommand(host, host.words.say("learn.title")), dailyCommand(host)];
      if (slot === "menu:places")
        return [lessonsCommand(host, host.words.say("learn.lessons")), puzzlesCommand(host)];
      return slot === "status" ? [firstVisitOffer(host)] : [];
    },
    async start() {
      const whereabouts = whereaboutsBeforeReload(host) ?? linked(host) ?? asked(host);
      if (whereabouts.lesson || whereabouts.puzzle) await goTo(host, whereabouts, host.signal);
      return false;
    },
    optionsChanged(before) {
      if (differ(before, host.options, "lesson", "puzzle")) void goTo(host, asked(host));
    },
  };
}
