// What the options can name. The lessons and puzzles themselves are loaded only when one is opened.

export const CHAPTERS = {
  basics: ["place", "row", "block", "safe", "slide", "one-shot", "win", "blockade", "ten-moves"],
  "other-rules": ["flying", "move-back", "centre"],
  tactics: ["double-threat", "reopen", "squeeze", "fresh"],
  "perfect-play": ["opening", "three", "four"],
} as const;

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[];
export const LESSON_IDS = Object.values(CHAPTERS).flat();
export type LessonId = (typeof LESSON_IDS)[number];

/** Without the full stop or bracket that a message put after it. */
export function tidyPuzzleId(text: string): string {
  return /^[\w-]*/.exec(text.toLowerCase())?.[0] ?? "";
}

/** An element inside someone else's page does not read the URL's options, so its links use this fragment. */
export const PUZZLE_FRAGMENT = "#morabaraba-puzzle=";
