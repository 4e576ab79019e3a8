import { CHAPTER_NAMES, CHAPTERS, LESSON_IDS, type LessonId } from "../../content/lesson-ids.ts";
import { LESSONS, type LessonStep } from "../../content/lessons.ts";
import { newGame, resolveRules } from "../../core/rules.ts";
import type { Turn } from "../../core/types.ts";
import type { Marks } from "../../game/table.ts";
import { backCommand } from "../../shell/back-command.ts";
import { menuCommand } from "../../shell/feature.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Commands } from "../../ui/commands.ts";
import { AimJudge } from "./aim-judge.ts";
import { Exercise } from "./exercise.ts";
import type { Host } from "./host.ts";
import { Tally } from "./tally.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** One step of a lesson on the board. */
class LessonExercise extends Exercise {
  private readonly step: LessonStep;
  private readonly tally = new Tally();

  constructor(
    host: Host,
    private readonly id: LessonId,
    private readonly index: number,
    private readonly earlierMistakes: number,
  ) {
    const { rules, steps } = LESSONS[id];
    const step = steps[index] as LessonStep;
    const game = newGame(resolveRules(rules), step.start ?? undefined);
    super(host, new AimJudge({ game, aim: step.aim, proof: step.proof }, host.engine));
    this.step = step;
  }

  title(): string {
    const name = this.words.say(`lesson.${this.id}`);
    const { length } = LESSONS[this.id].steps;
    return length > 1 ? `${name} ${this.index + 1}/${length}` : name;
  }

  commands(): Commands {
    const { host, words, isDone, endsBasics } = this;
    return [
      backCommand(host, isDone && endsBasics),
      {
        id: "lessons",
        icon: "learn",
        label: words.say("learn.lessons"),
        run: () => menuCommand(host.features, "learn")?.run(),
      },
      this.helpCommand(),
      {
        id: "next",
        icon: "next",
        label: words.say("study.next"),
        disabled: !isDone,
        primary: isDone && !endsBasics,
        run: () => this.next(),
      },
    ];
  }

  override status(usual: Status): Status {
    return { ...super.status(usual), countdown: this.id === "ten-moves" ? usual.countdown : null };
  }

  marks(): Marks {
    const { game, arrival, remark } = this.controller.table;
    return { highlights: game.turns.length > 0 || arrival || remark ? [] : (this.step.highlights ?? []) };
  }

  panel(): HTMLElement {
    const name = CHAPTER_NAMES.find((chapter) => CHAPTERS[chapter].some((id) => id === this.id)) ?? "basics";
    const ids: readonly LessonId[] = CHAPTERS[name];
    const done = ids.map((id) => this.host.progress.hasLesson(id));
    return this.tally.show(this.words, this.words.say(`chapter.${name}`), done, ids.indexOf(this.id));
  }

  protected whereabouts(): Whereabouts {
    return { lesson: this.id, puzzle: null, step: this.index, mistakes: this.earlierMistakes };
  }

  protected introduction(): string[] {
    return [this.words.say(this.step.say)];
  }

  protected override pointers(): string[] {
    return (this.step.highlights ?? []).map((at) => this.words.say("learn.look", { at }));
  }

  protected conclusion(): string[] {
    return this.step.after ? [this.words.say(this.step.after)] : [];
  }

  protected hint(turn: Turn): void {
    this.controller.pointOut(turn);
  }

  protected again(): void {
    openLesson(this.host, this.id);
  }

  protected finished(): void {
    if (!this.isLastStep) return;
    this.host.progress.addLesson(this.id);
    this.host.emit("morabaraba-lesson", { id: this.id, mistakes: this.mistakes });
  }

  private get mistakes(): number {
    return this.earlierMistakes + this.controller.mistakes;
  }

  private get isLastStep(): boolean {
    return this.index === LESSONS[this.id].steps.length - 1;
  }

  private get endsBasics(): boolean {
    return this.isLastStep && this.id === CHAPTERS.basics.at(-1);
  }

  private next(): void {
    if (this.isLastStep && this.host.features.some((feature) => feature.afterExercise?.())) return;
    const following = LESSON_IDS[LESSON_IDS.indexOf(this.id) + 1];
    if (!this.isLastStep) new LessonExercise(this.host, this.id, this.index + 1, this.mistakes).open();
    else if (following) openLesson(this.host, following);
    else menuCommand(this.host.features, "puzzles")?.run();
  }
}

export function openLesson(host: Host, id: LessonId, step = 0, mistakes = 0): void {
  new LessonExercise(host, id, Math.min(step, LESSONS[id].steps.length - 1), mistakes).open();
}
