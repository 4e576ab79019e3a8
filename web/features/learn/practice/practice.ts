// The player's own mistakes, and endings, as exercises.

import type { GameData, RuleSet, Turn } from "../../../core/types.ts";
import { noteTry, openMistakes, type StoredMistake } from "../../../game/mistakes.ts";
import { nameOfRules } from "../../../game/narration/rules.ts";
import { Appraiser, appraiserOf } from "../../../game/values/appraiser.ts";
import { dayNumber } from "../../../platform/day.ts";
import { backCommand } from "../../../shell/back-command.ts";
import { menuCommand } from "../../../shell/feature.ts";
import type { Status } from "../../../shell/screen/status-line.ts";
import type { Commands } from "../../../ui/commands.ts";
import { Exercise } from "../exercise.ts";
import type { Host } from "../host.ts";
import type { Whereabouts } from "../whereabouts.ts";
import { EndingJudge } from "./ending-judge.ts";
import { type Drill, freshEnding } from "./endings.ts";
import { MistakeJudge } from "./mistake-judge.ts";

const today = (): number => dayNumber(new Date());

/** What stands for practice in the tab's whereabouts, where a puzzle has its id. */
export const MISTAKES = "mistakes";
export const nameOfDrill = (set: RuleSet, drill: Drill): string => `${drill}-ending-${set}`;

function openPuzzleList(host: Host): void {
  menuCommand(host.features, "puzzles")?.run();
}

abstract class Practice extends Exercise {
  protected abstract next(): void;

  commands(): Commands {
    const { host, words, isDone } = this;
    return [
      backCommand(host),
      { id: "puzzles", icon: "puzzle", label: words.say("learn.puzzles"), run: () => openPuzzleList(host) },
      this.helpCommand(),
      !isDone && this.solutionCommand(),
      {
        id: "next",
        icon: "next",
        label: words.say("study.next"),
        primary: isDone,
        run: () => this.next(),
      },
    ];
  }

  protected introduction(): string[] {
    const { words, controller } = this;
    const name = nameOfRules(words, controller.table.game.rules);
    return [words.say(`puzzle.you.${controller.side}`), `${words.say("rules.title", { name })}.`];
  }

  protected hint(turn: Turn): void {
    this.controller.pointOut(turn);
  }
}

class MistakeExercise extends Practice {
  private isHelped = false;

  /** `later` are the mistakes that Next goes on to. */
  constructor(
    host: Host,
    private readonly mistake: StoredMistake,
    private readonly later: readonly StoredMistake[],
  ) {
    super(host, new MistakeJudge(mistake, new Appraiser(host)));
  }

  title(): string {
    return this.words.say("practice.mistakes");
  }

  protected whereabouts(): Whereabouts {
    return { lesson: null, puzzle: MISTAKES };
  }

  protected conclusion(): string[] {
    const { position } = this.mistake;
    const due = openMistakes(this.host.store).find((open) => open.position === position)?.due;
    const days = (due ?? 0) - today();
    return [
      days > 0 ? this.words.say("practice.returns", { count: days }) : this.words.say("practice.learnt"),
    ];
  }

  protected override hint(turn: Turn): void {
    this.missed();
    super.hint(turn);
  }

  /** It counts at once, so that neither leaving nor starting again gives a second first try. */
  protected override missed(): void {
    this.isHelped = true;
    noteTry(this.host.store, this.mistake, false, today());
  }

  protected finished(): void {
    noteTry(this.host.store, this.mistake, !this.isHelped, today());
  }

  protected again(): void {
    new MistakeExercise(this.host, this.mistake, this.later).open();
  }

  protected next(): void {
    if (!practise(this.host, this.later)) openPuzzleList(this.host);
  }
}

function practise(host: Host, [first, ...later]: readonly StoredMistake[]): boolean {
  if (first) new MistakeExercise(host, first, later).open();
  return first !== undefined;
}

export function dueMistakes({ store }: Host): StoredMistake[] {
  return openMistakes(store).filter(({ due }) => due <= today());
}

/** Opens the mistakes that are due, or if none is, those that wait. False if there is none at all. */
export function practiseMistakes(host: Host): boolean {
  return practise(host, dueMistakes(host)) || practise(host, openMistakes(host.store));
}

class EndingExercise extends Practice {
  constructor(
    host: Host,
    private readonly set: RuleSet,
    private readonly drill: Drill,
    private readonly start: GameData,
  ) {
    super(host, new EndingJudge(start, drill, appraiserOf(host)));
  }

  title(): string {
    return this.words.say(`practice.${this.drill}`);
  }

  override status(usual: Status): Status {
    return { ...super.status(usual), countdown: this.isDone ? null : usual.countdown };
  }

  protected whereabouts(): Whereabouts {
    return { lesson: null, puzzle: nameOfDrill(this.set, this.drill) };
  }

  protected conclusion(): string[] {
    return [];
  }

  protected finished(): void {}

  protected again(): void {
    new EndingExercise(this.host, this.set, this.drill, this.start).open();
  }

  protected next(): void {
    void drillEnding(this.host, this.set, this.drill);
  }
}

/** Ends the search for an ending that an element is waiting for. */
const searches = new WeakMap<Host, AbortController>();

/** Finds a fresh ending and opens it, unless the player has gone on to something else meanwhile. */
export async function drillEnding(host: Host, set: RuleSet, drill: Drill): Promise<void> {
  const { activity, dialogs, notices } = host;
  const { standing: asked } = activity.controller.table;
  const search = new AbortController();
  searches.get(host)?.abort();
  searches.set(host, search);
  dialogs.close();
  notices.add("drill", (words) => words.say("practice.finding"));
  const game = await freshEnding(set, drill, host, search.signal);
  if (search.signal.aborted || host.signal.aborted) return;
  notices.remove("drill");
  const isWanted =
    host.activity === activity && activity.controller.table.standing === asked && !dialogs.isOpen;
  if (!game) notices.add("drill", (words) => words.say("practice.none"));
  else if (isWanted) new EndingExercise(host, set, drill, game).open();
}
