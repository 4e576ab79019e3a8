import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Attempt } from "../../web/apps/scorm/attempt.ts";
import { Sitting } from "../../web/apps/scorm/sitting.ts";
import { withTitle } from "../../web/classroom/manifest-title.ts";

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const WORK = "cmi.suspend_data";

/** Moodle's ways: it sends only what changed, counts that as sent whatever happens, and reopens what is over without credit. */
class Moodle {
  kept: Record<string, string> = {};
  /** The fate of the next requests. Those after them arrive. */
  requests: ("arrives" | "fails" | "throws")[] = [];
  isFailing = false;

  constructor(private readonly forcesCompleted = false) {}

  get gradebook() {
    return `${this.kept[STATUS]} ${Number(this.kept[SCORE])}`;
  }

  launch() {
    const credit = this.kept[STATUS] === "completed" ? "no-credit" : "credit";
    const fields = { ...this.kept, "cmi.core.credit": credit };
    let sent = { ...fields };
    const commit = () => {
      const changed = Object.entries(fields).filter(([name, value]) => sent[name] !== value);
      sent = { ...fields };
      const fate = this.requests.shift() ?? "arrives";
      if (fate === "throws") throw new TypeError("No answer");
      if (fate === "fails") return "false";
      Object.assign(this.kept, Object.fromEntries(changed));
      if (this.forcesCompleted && this.kept[SCORE]) this.kept[STATUS] = "completed";
      return "true";
    };
    const lms = {
      LMSInitialize: () => "true",
      LMSGetValue: (name) => fields[name] ?? "",
      LMSSetValue: (name, value) => Object.assign(fields, { [name]: value }) && "true",
      LMSCommit: commit,
      LMSFinish: commit,
    };
    const sitting = Sitting.open(lms, (isFailing) => (this.isFailing = isFailing));
    return { sitting, attempt: new Attempt(sitting) };
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("whichever requests fail, the work, the score and the completion arrive, and the completion last", () => {
  for (let pattern = 0; pattern < 3 ** 5; pattern++) {
    const moodle = new Moodle();
    const { attempt } = moodle.launch();
    attempt.save("half");
    attempt.grade(50);
    moodle.requests = [...pattern.toString(3).padStart(5, "0")].map(
      (digit) => (["arrives", "fails", "throws"] as const)[digit],
    );
    attempt.saveLanguage("zu");
    attempt.save("whole");
    attempt.grade(100);
    while (moodle.isFailing) {
      expect(moodle.kept[STATUS], `pattern ${pattern}`).toBe("incomplete");
      vi.advanceTimersToNextTimer();
    }
    expect(moodle.gradebook, `pattern ${pattern}`).toBe("completed 100");
    expect(moodle.launch().attempt).toMatchObject({ suspended: "whole", language: "zu" });
    vi.clearAllTimers();
  }
});

test("leaving sends again what the last commit dropped", () => {
  const moodle = new Moodle();
  const { sitting, attempt } = moodle.launch();
  attempt.grade(50);
  moodle.requests = ["fails"];
  attempt.save("whole");
  attempt.grade(100);
  expect([moodle.gradebook, moodle.isFailing]).toEqual(["incomplete 50", true]);
  sitting.finish();
  expect([moodle.gradebook, moodle.kept[WORK].trim()]).toEqual(["completed 100", "whole"]);
});

test("the next sitting completes an attempt whose completion never arrived", () => {
  const moodle = new Moodle();
  moodle.kept = { [STATUS]: "incomplete", [SCORE]: "100" };
  moodle.launch().attempt.grade(100);
  expect(moodle.gradebook).toBe("completed 100");
});

test("with Force completed, the score goes on rising in later sittings, and never falls", () => {
  const moodle = new Moodle(true);
  const grades = [33, 66, 33, 100].map((score) => {
    const { sitting, attempt } = moodle.launch();
    attempt.grade(score);
    sitting.finish();
    return moodle.gradebook;
  });
  expect(grades).toEqual(["completed 33", "completed 66", "completed 66", "completed 100"]);
});

test.each([
  ["Week\u000b3\u0000", "Week 3"],
  ["<Tšhate> & $& 🐄", "&#60;Tšhate&#62; &#38; $&#38; 🐄"],
  ["Cut \ud83d", "Cut"],
  ["\u0008\uffff", "Morabaraba"],
])("the title %j stands in the manifest as %j", (title, written) => {
  expect(withTitle("<title>Morabaraba</title>", title)).toBe(`<title>${written}</title>`);
});
