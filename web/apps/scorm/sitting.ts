import type { Lms } from "./lms.ts";

/** Many platforms commit with a request that blocks the page, so turns are committed in batches. */
const COMMIT_DELAY_MS = 3000;
const RETRY_DELAY_MS = 10_000;

/**
 * Moodle sends only the fields that changed, and counts them as sent even if the request fails. So every second
 * try writes the same values with these endings, which change no meaning.
 */
const ENDINGS = { "cmi.suspend_data": " ", "cmi.core.lesson_location": " ", "cmi.core.score.raw": ".0" };
const STATUS = "cmi.core.lesson_status";

/** It is kept on the course's API object, which outlives a reload of our page. */
interface Ledger {
  readonly startedAt: number;
  unsent: Partial<Record<keyof typeof ENDINGS, string>>;
  mustComplete: boolean;
  failures: number;
}
const LEDGER = "morabarabaSitting";

/** As SCORM 1.2 writes a span of time: HH:MM:SS, with up to four digits of hours. */
function timespan(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

/** The time from LMSInitialize to LMSFinish. What is written in it is sent until the course has it. */
export class Sitting {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private finished = false;

  /** Begins a sitting, or goes on with the one that a reload left open. Null if the course refuses. */
  static open(lms: Lms, tell: (isFailing: boolean) => void): Sitting | null {
    const fresh: Ledger = { startedAt: Date.now(), unsent: {}, mustComplete: false, failures: 0 };
    const ledger: Ledger | undefined =
      String(lms.LMSInitialize("")) === "true" ? fresh : Reflect.get(lms, LEDGER);
    if (!ledger) return null;
    Reflect.set(lms, LEDGER, ledger);
    return new Sitting(lms, ledger, tell);
  }

  private constructor(
    private readonly lms: Lms,
    private readonly ledger: Ledger,
    private readonly tell: (isFailing: boolean) => void,
  ) {}

  get isFailing(): boolean {
    return this.ledger.failures > 0;
  }

  read(name: string): string {
    return (this.lms.LMSGetValue(name) ?? "").trim();
  }

  /** For a field that holds none of the learner's work. It is sent once, with the next commit. */
  set(name: string, value: string): void {
    if (!this.finished) this.lms.LMSSetValue(name, value);
  }

  write(name: keyof typeof ENDINGS, value: string): void {
    if (this.finished) return;
    this.ledger.unsent[name] = value;
    this.set(name, value);
    this.timer ??= setTimeout(() => this.commit(), COMMIT_DELAY_MS);
  }

  /** Takes effect once the course has the score, because a completed attempt may take no other. */
  complete(): void {
    this.ledger.mustComplete = true;
  }

  commit(): void {
    if (this.finished) return;
    const { ledger } = this;
    const arrived = this.sendWork() && this.sendCompletion();
    ledger.failures = arrived ? 0 : ledger.failures + 1;
    clearTimeout(this.timer);
    this.timer = arrived ? undefined : setTimeout(() => this.commit(), RETRY_DELAY_MS);
    this.tell(!arrived);
  }

  finish(): void {
    if (this.finished) return;
    this.commit();
    clearTimeout(this.timer);
    this.finished = true;
    Reflect.deleteProperty(this.lms, LEDGER);
    this.lms.LMSFinish("");
  }

  private sendWork(): boolean {
    const { ledger } = this;
    for (const name of Object.keys(ledger.unsent) as (keyof typeof ENDINGS)[])
      this.set(name, ledger.unsent[name] + (ledger.failures % 2 === 1 ? ENDINGS[name] : ""));
    this.set("cmi.core.session_time", timespan(Date.now() - ledger.startedAt));
    if (!this.send()) return false;
    ledger.unsent = {};
    return true;
  }

  private sendCompletion(): boolean {
    if (!this.ledger.mustComplete) return true;
    this.set(STATUS, "completed");
    this.ledger.mustComplete = !this.send();
    // A status has one spelling, so it must go back before it can count as changed again.
    if (this.ledger.mustComplete) this.set(STATUS, "incomplete");
    return !this.ledger.mustComplete;
  }

  private send(): boolean {
    try {
      return String(this.lms.LMSCommit("")) !== "false";
    } catch {
      return false; // The course's own request failed.
    }
  }
}
