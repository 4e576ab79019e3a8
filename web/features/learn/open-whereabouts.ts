import { tidyPuzzleId } from "../../content/lesson-ids.ts";
import { nearestRuleSet } from "../../content/puzzle-book.ts";
import { RULE_SETS } from "../../core/rules.ts";
import { echo } from "../../i18n/echo.ts";
import { Exercise } from "./exercise.ts";
import type { Host } from "./host.ts";
import { openLesson } from "./lesson.ts";
import { DRILLS } from "./practice/endings.ts";
import { drillEnding, MISTAKES, nameOfDrill, practiseMistakes } from "./practice/practice.ts";
import { openDailyPuzzle, openPuzzle, openUnsolvedPuzzle } from "./puzzle.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** Opens a lesson or a puzzle. With neither, leaves the one that is open. */
export async function openWhereabouts(
  host: Host,
  { lesson, puzzle, step, mistakes }: Whereabouts,
  stillWanted: () => boolean,
): Promise<void> {
  if (!stillWanted()) return;
  host.notices.remove("puzzle");
  const id = puzzle === null ? null : tidyPuzzleId(puzzle);
  const drills = RULE_SETS.flatMap((set) => DRILLS.map((drill) => [set, drill] as const));
  const drill = drills.find((each) => nameOfDrill(...each) === id);
  if (lesson) openLesson(host, lesson, step, mistakes);
  else if (id === "daily") openDailyPuzzle(host, nearestRuleSet(host.options.rules));
  else if (id === "unsolved") openUnsolvedPuzzle(host, nearestRuleSet(host.options.rules));
  else if (id === MISTAKES) practiseMistakes(host);
  else if (drill) void drillEnding(host, ...drill);
  else if (id === null) {
    if (host.activity instanceof Exercise) host.show();
  } else if (!(await openPuzzle(host, id, stillWanted)))
    host.notices.add("puzzle", (words) => `${words.say("puzzle.bad-link")} (${echo(puzzle ?? "")})`);
}
