import type { Aim } from "../core/puzzles.ts";
import type { Junction, RuleSet } from "../core/types.ts";
import type { MessageKey } from "../i18n/catalogue.ts";
import type { LessonId } from "./lesson-ids.ts";
import PROVED from "./proved.json";

/** The result of perfect play, and the turns that keep it. */
export interface Proof {
  readonly value: "win" | "draw";
  readonly keep: readonly string[];
}

type Sentence = Extract<MessageKey, `lesson.${string}`>;

/** One position of a lesson. The learner is to move, and every turn that meets the aim is right. */
export interface LessonStep {
  readonly say: Sentence;
  /** Said once the step is done. */
  readonly after?: Sentence;
  /** Null for the empty board. */
  readonly start: string | null;
  /** Null when any turn will do, or `proof` says which. */
  readonly aim: Aim | null;
  /** In place of an aim: the turns that the solver proves to keep the result. */
  readonly proof?: Proof;
  readonly highlights?: readonly Junction[];
}

export interface Lesson {
  readonly rules: RuleSet;
  readonly steps: readonly LessonStep[];
}

const SHOOT: Aim = { goal: "shoot", turns: 1 };
const SHOOT_IN_TWO: Aim = { goal: "shoot", turns: 2 };
const WIN: Aim = { goal: "win", turns: 1 };

function lesson(rules: RuleSet, ...steps: LessonStep[]): Lesson {
  return { rules, steps };
}

/** `proved.json` is checked against the solver's tables. */
function proved(name: keyof typeof PROVED): LessonStep {
  const { start, value, keep } = PROVED[name];
  const proof: Proof = { value: value === "win" ? "win" : "draw", keep };
  return { say: name, start, aim: null, proof };
}

// What all rule sets share is taught under tournament rules, where no cow is spent before that is explained.
export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  place: lesson("tournament", {
    say: "lesson.place.text",
    after: "lesson.place.then",
    start: null,
    aim: null,
  }),
  row: lesson(
    "tournament",
    {
      say: "lesson.row.text",
      after: "lesson.row.then",
      start: "dark:a7,d7 light:b4,f2 hands:10,10",
      aim: SHOOT,
      highlights: ["g7"],
    },
    { say: "lesson.row.corner", start: "dark:a1,c3,f6 light:d2,d7,g4 hands:9,9", aim: SHOOT },
  ),
  block: lesson("tournament", {
    say: "lesson.block.text",
    start: "dark:a7,e4 light:b2,f2 hands:10,10",
    aim: { goal: "hold", turns: 1 },
  }),
  safe: lesson("tournament", {
    say: "lesson.safe.text",
    start: "dark:b6,d6,e4 light:a1,c4,d1,g1 hands:8,8",
    aim: SHOOT,
  }),
  slide: lesson("tournament", {
    say: "lesson.slide.text",
    start: "dark:a1,b6,d1,g4 light:a7,c3,d6,e5,f4",
    aim: SHOOT,
    highlights: ["g4", "g1"],
  }),
  "one-shot": lesson(
    "one-shot",
    { say: "lesson.one-shot.text", start: "dark:a7,b2,d7,e5,g4 light:a1,c4,d2,d5,f4", aim: SHOOT },
    { say: "lesson.one-shot.spent", start: "dark:a7,b2,d7,f6,g4* light:a1,d2,d5,f4", aim: SHOOT },
  ),
  win: lesson("tournament", { say: "lesson.win.text", start: "dark:b2,c5,d5,e4 light:a7,d1,g4", aim: WIN }),
  blockade: lesson("tournament", {
    say: "lesson.blockade.text",
    start: "dark:a1,b4,d5,d6,g7 light:a4,a7,b6,d7",
    aim: WIN,
  }),
  "ten-moves": lesson("one-shot", {
    say: "lesson.ten-moves.text",
    after: "lesson.ready",
    start: "dark:b2,d1,f6 light:a7,c4,d7,g4 ten:17",
    aim: { goal: "hold", turns: 2 },
  }),
  flying: lesson("tournament", {
    say: "lesson.flying.text",
    start: "dark:a7,c3,d7 light:b4,d2,e5,f4,g1",
    aim: SHOOT,
  }),
  "move-back": lesson(
    "tournament",
    { say: "lesson.move-back.text", start: "dark:a4,a7,b6,d1,d7,f6,g7 light:a1,c4,d3,e5,f2,g4", aim: SHOOT },
    {
      say: "lesson.move-back.ban",
      start: "dark:a4,a7,b6,d1,d6,f6,g7 light:b2,c4,e5,f2,g4 dark-ban:d6-d7",
      aim: SHOOT,
    },
  ),
  centre: lesson(
    "sesotho",
    { say: "lesson.centre.text", start: "dark:a7,c4,e4 light:b2,d6,g1 hands:9,9", aim: SHOOT },
    { say: "lesson.centre.corner", start: "dark:a1,b2,d4,d5 light:a4,d6,f2,g1 hands:8,8", aim: SHOOT },
  ),
  "double-threat": lesson(
    "tournament",
    {
      say: "lesson.double-threat.text",
      start: "dark:a1,g7 light:a7,d2 hands:10,10",
      aim: SHOOT_IN_TWO,
      highlights: ["g1"],
    },
    { say: "lesson.double-threat.find", start: "dark:b6,d7,g1 light:a7,c3,f4 hands:9,9", aim: SHOOT_IN_TWO },
  ),
  reopen: lesson("tournament", {
    say: "lesson.reopen.text",
    start: "dark:a1,c5,d1,g1 light:b2,d7,e3,g4",
    aim: SHOOT_IN_TWO,
  }),
  squeeze: lesson("tournament", {
    say: "lesson.squeeze.text",
    start: "dark:a1,b4,c5,d1,d6,f4,g7 light:a4,a7,b6,d7,g1",
    aim: SHOOT_IN_TWO,
  }),
  fresh: lesson(
    "one-shot",
    { say: "lesson.fresh.save", start: "dark:a1*,a7*,d2,g4* light:b6,c4,d7,e5", aim: SHOOT_IN_TWO },
    {
      say: "lesson.fresh.shoot",
      start: "dark:b6,c3,d6,e5 light:a1*,a7*,d1*,d7*,g4",
      aim: { goal: "hold", turns: 1 },
    },
  ),
  opening: lesson("tournament", proved("lesson.opening.first"), proved("lesson.opening.answer")),
  three: lesson("tournament", proved("lesson.three.attack"), proved("lesson.three.block")),
  four: lesson("tournament", proved("lesson.four.hold"), proved("lesson.four.break")),
};
