import {
  assignmentOf,
  readTasks,
  stepsDone,
  stepsIn,
  sum,
  type Task,
  USUAL,
  writeTask,
} from "../../classroom/tasks.ts";
import { newGame, writeRules } from "../../core/rules.ts";
import { markOf } from "../../game/progress.ts";
import { hasBegun } from "../../game/session-state.ts";
import { echo } from "../../i18n/echo.ts";
import type { Exercises, Slot } from "../../shell/feature.ts";
import { seatingOf } from "../../shell/game-of-options.ts";
import type { Commands } from "../../ui/commands.ts";
import { openChecklist } from "./checklist.ts";
import { creditForGame, creditForPuzzle, tasksForGame } from "./credit.ts";
import type { Host } from "./host.ts";
import { Pupil } from "./pupil.ts";

const ALLOWED = "place, row, …, puzzles-5, play-1, beat-3";

/** A pupil's work on an assignment. It is kept with their progress, so it follows profiles and snapshots. */
export class Work {
  readonly fingerprint: number;
  readonly firstFingerprint: number;
  readonly total: number;
  readonly pupil: Pupil;
  private readonly stop: (() => void)[] = [];
  /** The task that was last opened from the checklist. */
  private following: Task | null = null;
  private reported = -1;

  constructor(
    private readonly host: Host,
    private readonly exercises: Exercises,
    readonly tasks: readonly Task[],
  ) {
    const { heading: title, rules, hints } = host.options;
    const assignment = assignmentOf(tasks, { title, rules: writeRules(rules), hints });
    this.fingerprint = assignment.fingerprint;
    this.firstFingerprint = assignment.firstFingerprint;
    this.pupil = new Pupil(host);
    this.total = sum(tasks.map(stepsIn));
  }

  get done(): number[] {
    return stepsDone(this.tasks, this.marks);
  }

  /** With those that an earlier release stored. */
  private get marks(): string[] {
    const { progress } = this.host;
    return [...new Set([...progress.workOn(this.firstFingerprint), ...progress.workOn(this.fingerprint)])];
  }

  get next(): Task | undefined {
    const { done } = this;
    return this.tasks.find((task, index) => done[index] !== stepsIn(task));
  }

  begin(): void {
    const { host, tasks } = this;
    this.hear("morabaraba-lesson", ({ detail }) =>
      this.credit(() => tasks.map(writeTask).filter((id) => id === detail.id)),
    );
    this.hear(
      "morabaraba-puzzle",
      ({ detail }) => detail.solved && this.credit(() => creditForPuzzle(tasks, this.done, detail.id)),
    );
    this.hear("morabaraba-change", () => this.report());
    this.stop.push(
      host.session.listen((event) => {
        if (event.kind === "opened") queueMicrotask(() => this.withholdHints());
        if (event.kind !== "result") return;
        const earned = creditForGame(tasks, host.session.state, host.options, event.outcome);
        this.credit(() => earned);
      }),
    );
    this.withholdHints();
    this.pupil.whenKnown(() => this.resume(), this.leavesFocus);
    host.render();
    this.report();
  }

  close(): void {
    for (const stop of this.stop) stop();
  }

  commands(slot: Slot): Commands {
    if (slot !== "status" && slot !== "end" && slot !== "menu:game") return [];
    // A shot has its own button there.
    if (slot === "status" && this.host.session.controller.table.arrival) return [];
    const { words } = this.host;
    const label = this.pupil.isKnown
      ? words.say("assignment.count", { done: sum(this.done), all: this.total })
      : words.say("profiles.ask");
    return [
      { id: "assignment", icon: "done", label, quiet: slot === "status", run: () => this.showChecklist() },
    ];
  }

  /** Says so, before it is played to its end, if the game against the computer cannot count for any game that is left. */
  get warning(): string | null {
    const { session, options, words } = this.host;
    const { done } = this;
    const left = this.tasks.filter((task, index) => "level" in task && done[index] === 0);
    const isInVain =
      left.length > 0 &&
      session.seating.opponent === "computer" &&
      session.isMidGame &&
      tasksForGame(left, session.state, options).length === 0;
    return isInVain ? words.say("assignment.not-counted") : null;
  }

  /** Next leads back to the checklist, once the task that was opened from it has had its turn. */
  afterExercise(): boolean {
    const { following: task } = this;
    if (!task || (task.kind === "puzzles" && this.done[this.tasks.indexOf(task)] !== task.count))
      return false;
    this.showChecklist();
    return true;
  }

  open(task: Task): void {
    const { host } = this;
    this.following = task;
    host.dialogs.close();
    if (task.kind === "lesson") this.exercises.open({ lesson: task.id });
    else if (task.kind === "puzzle") this.exercises.open({ puzzle: task.id });
    else if (task.kind === "puzzles")
      this.exercises.open({ puzzle: host.options.puzzle === "daily" ? "daily" : "unsolved" });
    else if ("level" in task && !this.isPlaying(task))
      host.session.begin(newGame(host.options.rules), {
        ...seatingOf(host.options),
        opponent: "computer",
        level: task.level,
      });
    else host.show();
  }

  showChecklist(): void {
    this.pupil.whenKnown(() => {
      if (!this.next) this.following = null;
      openChecklist(this.host, this);
    });
  }

  private get leavesFocus(): boolean {
    return !this.host.ownsPage || !document.hasFocus();
  }

  private isPlaying(task: Task): boolean {
    const { session, options } = this.host;
    return session.isMidGame && tasksForGame([task], session.state, options).length > 0;
  }

  /** A new game keeps its lack of hints with it, so that it gets none on another page either. */
  private withholdHints(): void {
    const { session, policy } = this.host;
    const { game, seating } = session.state;
    // The computer may have placed its first cow by now.
    if (policy.unaided && seating.hints && seating.opponent === "computer" && !hasBegun(game, 1))
      session.reseat({ hints: false });
  }

  private resume(): void {
    const { host, next, tasks } = this;
    // Nobody chose the usual assignment, so it never stands between a pupil and the board.
    const isUnasked = host.options.assignment === USUAL && (sum(this.done) === 0 || host.session.isMidGame);
    if (!host.isHome) this.following = next ?? null;
    else if (!next) return;
    else if (tasks.length === 1) this.open(next);
    else if (!isUnasked && !this.isPlaying(next)) openChecklist(host, this, this.leavesFocus);
  }

  /** `earned` is asked again once the pupil is known, because it may depend on their work. */
  private credit(earned: () => readonly string[]): void {
    if (earned().length === 0) return;
    this.pupil.whenKnown(() => {
      // A snapshot holds the work under one fingerprint, so the earlier marks come along.
      const marks = [...this.marks, ...earned().map(markOf)];
      this.host.progress.addWork(this.fingerprint, marks.join(""));
    });
  }

  private report(): void {
    const done = sum(this.done);
    if (done === this.reported) return;
    this.reported = done;
    this.host.emit("morabaraba-assignment", { done, total: this.total });
  }

  private hear<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
  ): void {
    const { element, signal } = this.host;
    element.addEventListener(name, listener, { signal });
    this.stop.push(() => element.removeEventListener(name, listener));
  }
}

/** Starts on the assignment that the options name, or says what is wrong with it. */
export function takeOn(host: Host): Work | null {
  const exercises = host.features.find((feature) => feature.exercises)?.exercises;
  if (!exercises) return null;
  const tasks = readTasks(host.options.assignment, exercises.lessons);
  host.notices.remove("assignment");
  if ("wrong" in tasks || tasks.length === 0) {
    const values = {
      name: "assignment",
      value: echo("wrong" in tasks ? tasks.wrong : host.options.assignment),
      allowed: ALLOWED,
    };
    host.notices.add("assignment", (words) => words.say("problem.option", values));
    return null;
  }
  const work = new Work(host, exercises, tasks);
  // Once the feature holds it, because beginning draws its commands.
  queueMicrotask(() => work.begin());
  return work;
}
