import {
  BOOK,
  dailyPuzzle,
  type Grade,
  IDEAS,
  type Idea,
  nearestRuleSet,
  type Puzzle,
  puzzlesOf,
  ruleSetOfPuzzle,
} from "../../content/puzzle-book.ts";
import { readPuzzle } from "../../core/puzzles.ts";
import { standing } from "../../core/rules.ts";
import type { RuleSet, Turn } from "../../core/types.ts";
import type { Phrase } from "../../i18n/words.ts";
import { backCommand } from "../../shell/back-command.ts";
import { menuCommand } from "../../shell/feature.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import { AimJudge, type Challenge } from "./aim-judge.ts";
import { Exercise } from "./exercise.ts";
import type { Host } from "./host.ts";
import { dueMistakes, practiseMistakes } from "./practice/practice.ts";
import { openPuzzleLink, puzzleLink } from "./puzzle-link.ts";
import { Tally } from "./tally.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** The puzzles that "Next" goes through. */
export interface Collection {
  readonly name: Phrase;
  readonly puzzles: readonly Puzzle[];
}

export function gradeCollection(set: RuleSet, grade: Grade): Collection {
  const puzzles = puzzlesOf(set).filter((puzzle) => puzzle.grade === grade);
  return { name: (words) => words.say(`grade.${grade}`), puzzles };
}

export function ideaCollection(set: RuleSet, idea: Idea): Collection {
  const puzzles = puzzlesOf(set).filter(({ ideas }) => ideas.includes(idea));
  return { name: (words) => words.say(IDEAS[idea]), puzzles };
}

class PuzzleExercise extends Exercise {
  private readonly tally = new Tally();

  constructor(
    host: Host,
    private readonly puzzle: Puzzle,
    private readonly collection: Collection,
    private readonly isDaily = false,
  ) {
    super(host, new AimJudge(readPuzzle(puzzle.id) as Challenge, host.engine));
  }

  title(): string {
    const { words, puzzle } = this;
    if (this.isDaily) return words.say("puzzle.daily");
    if (!puzzle.grade) return words.say("puzzle.plain");
    return words.say("puzzle.title", { grade: words.say(`grade.${puzzle.grade}`) });
  }

  commands(): Commands {
    const { host, words, isDone } = this;
    const list = (): void => menuCommand(host.features, "puzzles")?.run();
    return [
      backCommand(host),
      { id: "puzzles", icon: "puzzle", label: words.say("learn.puzzles"), run: list },
      this.helpCommand(),
      isDone ? this.linkCommand() : this.solutionCommand(),
      {
        id: "next",
        icon: "next",
        label: words.say("study.next"),
        primary: isDone,
        run: () => this.next(),
      },
    ];
  }

  menu(): Commands {
    return [this.linkCommand()];
  }

  panel(): HTMLElement {
    const { name, puzzles } = this.collection;
    const solved = puzzles.map(({ id }) => this.host.progress.hasPuzzle(id));
    return this.tally.show(this.words, name(this.words), solved, puzzles.indexOf(this.puzzle));
  }

  protected whereabouts(): Whereabouts {
    const { id } = this.puzzle;
    // A tab that is reloaded tomorrow gets tomorrow's.
    const isUsualDaily = this.isDaily && ruleSetOfPuzzle(id) === nearestRuleSet(this.host.options.rules);
    return { lesson: null, puzzle: isUsualDaily ? "daily" : id };
  }

  protected introduction(): string[] {
    const { words } = this;
    const name = words.say(`rule-set.${ruleSetOfPuzzle(this.puzzle.id)}`);
    const { side, judge } = this.controller;
    const places = standing(judge.start).herds[side].action === "place";
    return [
      words.say(`puzzle.you.${side}`),
      words.say(places ? "goal.place" : "goal.move"),
      `${words.say("rules.title", { name })}.`,
    ];
  }

  /** The ideas would give the puzzle away, so they come last. */
  protected conclusion(): string[] {
    const ideas = this.puzzle.ideas.map((idea) => this.words.say(IDEAS[idea])).join(", ");
    return ideas ? [this.words.say("puzzle.ideas", { ideas })] : [];
  }

  protected hint({ from, to, shot }: Turn): void {
    const step = this.controller.table.arrival?.step;
    const stepIsRight = step?.from === from && step.to === to;
    const at = stepIsRight && shot ? shot : (from ?? to);
    if (step && !stepIsRight) this.controller.letGo();
    this.controller.remark({
      phrase: (words) => words.say("learn.look", { at }),
      marks: { highlights: [at] },
    });
  }

  protected again(): void {
    new PuzzleExercise(this.host, this.puzzle, this.collection, this.isDaily).open();
  }

  protected finished(): void {
    const { id } = this.puzzle;
    const { solutionShown, mistakes } = this.controller;
    if (!solutionShown) this.host.progress.addPuzzle(id);
    const now = new Date();
    if (!solutionShown && id === dailyPuzzle(ruleSetOfPuzzle(id), now).id) this.host.progress.addDaily(now);
    this.host.emit("morabaraba-puzzle", { id, solved: !solutionShown, mistakes });
  }

  private linkCommand(): Command | false {
    const { host, words, puzzle } = this;
    const link = puzzleLink(host, puzzle.id);
    const label = words.say("link.label");
    return link !== null && { id: "puzzle-link", icon: "send", label, run: () => openPuzzleLink(host, link) };
  }

  /** When this puzzle was the collection's last unsolved one, the list offers another collection. */
  private next(): void {
    const { host, collection, puzzle } = this;
    if (host.features.some((feature) => feature.afterExercise?.())) return;
    if (this.isDaily && dueMistakes(host).length > 0 && practiseMistakes(host)) return;
    const place = collection.puzzles.indexOf(puzzle);
    const later = collection.puzzles.slice(place + 1);
    const others = [...later, ...collection.puzzles.slice(0, Math.max(0, place))];
    const next = others.find(({ id }) => !host.progress.hasPuzzle(id)) ?? later[0];
    if (next) new PuzzleExercise(host, next, collection).open();
    else menuCommand(host.features, "puzzles")?.run();
  }
}

function openAlone(host: Host, puzzle: Puzzle, isDaily: boolean): void {
  new PuzzleExercise(
    host,
    puzzle,
    gradeCollection(ruleSetOfPuzzle(puzzle.id), puzzle.grade ?? 1),
    isDaily,
  ).open();
}

export function openCollection(host: Host, collection: Collection): void {
  const first = collection.puzzles.find(({ id }) => !host.progress.hasPuzzle(id)) ?? collection.puzzles[0];
  if (first) new PuzzleExercise(host, first, collection).open();
}

export function openUnsolvedPuzzle(host: Host, set: RuleSet): void {
  const all = puzzlesOf(set);
  openAlone(host, all.find(({ id }) => !host.progress.hasPuzzle(id)) ?? (all[0] as Puzzle), false);
}

export function openDailyPuzzle(
  host: Host,
  set = nearestRuleSet(host.session.controller.table.game.rules),
): void {
  openAlone(host, dailyPuzzle(set, new Date()), true);
}

/** Opens the puzzle that an id spells. One that is not in the book has to be proved first. */
export async function openPuzzle(host: Host, id: string, stillWanted: () => boolean): Promise<boolean> {
  const known = BOOK.find((puzzle) => puzzle.id === id);
  if (!known) {
    const challenge = readPuzzle(id);
    const right =
      challenge && (await host.engine.run("rightTurns", challenge.game, challenge.aim, host.signal));
    if (!right?.length) return false;
  }
  if (stillWanted()) openAlone(host, known ?? { id, grade: null, ideas: [] }, false);
  return true;
}
