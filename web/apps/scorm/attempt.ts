import type { Lms } from "./lms.ts";

/** Many platforms commit with a request that blocks the page, so turns are committed in batches. */
const COMMIT_DELAY_MS = 3000;
const FULL_MARKS = 100;
const LANGUAGE = "lang=";

/** As SCORM 1.2 writes a span of time: HH:MM:SS, with up to four digits of hours. */
function timespan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

/** One sitting of one learner. It never lowers a score or takes back a completion. */
export class Attempt {
  /** What the last sitting left to resume from; empty on the first. */
  readonly suspended: string;
  /** The language of the last sitting, if the learner chose one. */
  readonly language: string | null;
  private readonly startedAt = performance.now();
  private readonly forCredit: boolean;
  private bestScore: number;
  private pendingCommit: ReturnType<typeof setTimeout> | undefined;
  private finished = false;

  static begin(lms: Lms | undefined): Attempt | null {
    return lms && String(lms.LMSInitialize("")) === "true" ? new Attempt(lms) : null;
  }

  private constructor(private readonly lms: Lms) {
    this.suspended = lms.LMSGetValue("cmi.suspend_data") ?? "";
    const bookmark = lms.LMSGetValue("cmi.core.lesson_location") ?? "";
    this.language = bookmark.startsWith(LANGUAGE) ? bookmark.slice(LANGUAGE.length) : null;
    this.bestScore = Number(lms.LMSGetValue("cmi.core.score.raw")) || 0;
    this.forCredit = lms.LMSGetValue("cmi.core.credit") !== "no-credit";
    // Set now, because a closing tab may give no other chance.
    lms.LMSSetValue("cmi.core.exit", "suspend");
    if (this.isOpen()) lms.LMSSetValue("cmi.core.lesson_status", "incomplete");
    this.commit();
  }

  save(snapshot: string): void {
    this.keep("cmi.suspend_data", snapshot);
  }

  /** In the bookmark, which every course site must keep; the field for a language is optional. */
  saveLanguage(code: string): void {
    this.keep("cmi.core.lesson_location", LANGUAGE + code);
  }

  /** Moodle reopens a completed attempt without credit, so nothing short of the whole may complete one. */
  grade(score: number): void {
    if (this.finished || !this.forCredit || score === 0) return;
    if (score > this.bestScore) this.report(score);
    if (score === FULL_MARKS && this.isOpen()) this.lms.LMSSetValue("cmi.core.lesson_status", "completed");
    this.commit();
  }

  commit(): void {
    if (this.finished) return;
    clearTimeout(this.pendingCommit);
    this.pendingCommit = undefined;
    this.lms.LMSSetValue("cmi.core.session_time", timespan(performance.now() - this.startedAt));
    this.lms.LMSCommit("");
  }

  finish(): void {
    if (this.finished) return;
    this.commit();
    this.finished = true;
    this.lms.LMSFinish("");
  }

  private keep(name: string, value: string): void {
    if (this.finished) return;
    this.lms.LMSSetValue(name, value);
    this.pendingCommit ??= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
  }

  private isOpen(): boolean {
    const status = this.lms.LMSGetValue("cmi.core.lesson_status");
    return this.forCredit && !["completed", "passed", "failed"].includes(status);
  }

  private report(score: number): void {
    this.bestScore = score;
    this.lms.LMSSetValue("cmi.core.score.min", "0");
    this.lms.LMSSetValue("cmi.core.score.max", String(FULL_MARKS));
    this.lms.LMSSetValue("cmi.core.score.raw", String(score));
  }
}
