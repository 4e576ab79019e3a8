import { LESSON_IDS, type LessonId } from "../../content/lesson-ids.ts";
import { type Format, isWithin } from "../../platform/storage/format.ts";
import type { Host } from "./host.ts";

/** A lesson, or else a puzzle, or with neither the player's own game. */
export interface Whereabouts {
  readonly lesson: LessonId | null;
  readonly puzzle: string | null;
  /** How many of the lesson's steps are done, and the mistakes that were made in them. */
  readonly step?: number;
  readonly mistakes?: number;
}

const isCount = (value: unknown): value is number => isWithin(value, 0, Number.MAX_SAFE_INTEGER);

/** `asked` is what the options and the address named at the time. */
export const WHEREABOUTS_FORMAT: Format<Whereabouts & { readonly asked: string }> = {
  version: 1,
  parse: ({ lesson, puzzle, asked, step, mistakes }) =>
    typeof asked === "string" && (puzzle === null || typeof puzzle === "string")
      ? {
          lesson: LESSON_IDS.find((id) => id === lesson) ?? null,
          puzzle,
          asked,
          ...(isCount(step) && isCount(mistakes) && { step, mistakes }),
        }
      : null,
};

const nameOf = ({ saves }: Host): string => `${saves.place()}:learning`;
const askedOf = ({ options }: Host): string => [options.lesson, options.puzzle, location.hash].join();

export function noteWhereabouts(host: Host, whereabouts: Whereabouts): void {
  host.saves.tab.write(nameOf(host), WHEREABOUTS_FORMAT, { ...whereabouts, asked: askedOf(host) });
}

/** Where this tab was before a reload. A link that is followed afresh opens what it names. */
export function whereaboutsBeforeReload(host: Host): Whereabouts | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const noted = host.saves.tab.read(nameOf(host), WHEREABOUTS_FORMAT);
  if (visit?.type !== "navigate" && noted?.asked === askedOf(host)) return noted;
  host.saves.tab.remove(nameOf(host), WHEREABOUTS_FORMAT);
  return null;
}
