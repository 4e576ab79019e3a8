// The classroom page as data. A test works out every answer again with the core.

import type { Junction } from "../../core/types.ts";

export interface Diagram {
  readonly dark: readonly Junction[];
  readonly light: readonly Junction[];
}

export const DIAGRAMS = {
  mirror: { dark: ["a7", "b4"], light: ["c3"] },
  empty: { dark: [], light: [] },
  block: { dark: ["a1", "c3"], light: ["d6"] },
  fork: { dark: ["a7", "g1"], light: ["d5", "g4"] },
} as const satisfies Record<string, Diagram>;

/** Answers are numbers and coordinates, so they hold in every language. */
export const ANSWERS = {
  mirrors: "4",
  reflect: "g7, f4, e3",
  openings: "6 (a1, b2, c3, d1, d2, d3)",
  rows: "20",
  through: "a1: 3, d1: 2",
  pairs: "24 × 23 = 552",
  block: "b2",
  fork: "a1 (→ a4, d1)",
} as const;

export type Question = keyof typeof ANSWERS | "partner";

/** Questions that stand beside one diagram. */
export interface QuestionGroup {
  readonly diagram: Diagram;
  readonly questions: readonly Question[];
}

export const ACTIVITIES: readonly {
  title: "symmetry" | "counting" | "ahead";
  groups: readonly QuestionGroup[];
}[] = [
  {
    title: "symmetry",
    groups: [{ diagram: DIAGRAMS.mirror, questions: ["mirrors", "reflect", "openings"] }],
  },
  { title: "counting", groups: [{ diagram: DIAGRAMS.empty, questions: ["rows", "through", "pairs"] }] },
  {
    title: "ahead",
    groups: [
      { diagram: DIAGRAMS.block, questions: ["block"] },
      { diagram: DIAGRAMS.fork, questions: ["fork", "partner"] },
    ],
  },
];
