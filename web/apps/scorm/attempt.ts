import type { Sitting } from "./sitting.ts";

const FULL_MARKS = 100;
const LANGUAGE = "lang=";

/** One learner's record in the course. It never lowers a score or takes back a completion. */
export class Attempt {
  /** What the last sitting left to resume from; empty on the first. */
  readonly suspended: string;
  /** The language of the last sitting, if the learner chose one. */
  readonly language: string | null;
  private readonly isGraded: boolean;
  private isOpen: boolean;
  private bestScore: number;

  constructor(private readonly sitting: Sitting) {
    this.suspended = sitting.read("cmi.suspend_data");
    const bookmark = sitting.read("cmi.core.lesson_location");
    this.language = bookmark.startsWith(LANGUAGE) ? bookmark.slice(LANGUAGE.length) : null;
    this.bestScore = Number(sitting.read("cmi.core.score.raw")) || 0;
    const status = sitting.read("cmi.core.lesson_status");
    const forCredit = sitting.read("cmi.core.credit") !== "no-credit";
    this.isOpen = forCredit && !["completed", "passed", "failed"].includes(status);
    // Moodle's "Force completed" closes an attempt at its first score, with the rest of the work still to do.
    this.isGraded = forCredit || (status === "completed" && this.bestScore > 0);
    // Set now, because a closing tab may give no other chance.
    sitting.set("cmi.core.exit", "suspend");
    if (this.isOpen) sitting.set("cmi.core.lesson_status", "incomplete");
    sitting.commit();
  }

  save(snapshot: string): void {
    this.sitting.write("cmi.suspend_data", snapshot);
  }

  /** In the bookmark, which every course site must keep; the field for a language is optional. */
  saveLanguage(code: string): void {
    this.sitting.write("cmi.core.lesson_location", LANGUAGE + code);
  }

  /** Moodle reopens a completed attempt without credit, so nothing short of the whole may complete one. */
  grade(score: number): void {
    const { sitting } = this;
    if (!this.isGraded || score === 0) return;
    if (score > this.bestScore) {
      this.bestScore = score;
      sitting.set("cmi.core.score.min", "0");
      sitting.set("cmi.core.score.max", String(FULL_MARKS));
      sitting.write("cmi.core.score.raw", String(score));
    }
    if (score === FULL_MARKS && this.isOpen) {
      this.isOpen = false;
      sitting.complete();
    }
    sitting.commit();
  }
}
