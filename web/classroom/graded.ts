import { LESSON_IDS } from "../content/lesson-ids.ts";
import { PUZZLE_SHAPE, USUAL } from "./tasks.ts";

/** The assignment that a package grades: its own, or else the lesson or puzzle that it opens on, or else the usual one. */
export function gradedIn(option: (name: string) => string | null | undefined): string {
  const [assignment, lesson = "", puzzle = ""] = ["assignment", "lesson", "puzzle"].map((name) =>
    option(name)?.trim().toLowerCase(),
  );
  if (assignment) return assignment;
  if (LESSON_IDS.some((id) => id === lesson)) return lesson;
  if (puzzle === "daily") return "puzzles-1";
  return PUZZLE_SHAPE.test(puzzle) ? puzzle : USUAL;
}
