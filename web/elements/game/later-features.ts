import { about } from "../../features/about/index.ts";
import { clock } from "../../features/clock/index.ts";
import { ladder } from "../../features/ladder/index.ts";
import { laterLearn } from "../../features/learn/later.ts";
import { library } from "../../features/library/index.ts";
import { laterPlay } from "../../features/play/later.ts";
import { laterStudy } from "../../features/study/later.ts";
import type { FeatureFactory } from "../../shell/host.ts";

/** What the first cows can do without. They start when they arrive, and their commands show first. */
// biome-ignore format: one line a feature
export const LATER_FEATURES: readonly FeatureFactory[] = [
  laterPlay,
  clock,
  ladder,
  laterStudy,
  laterLearn,
  library,
  about,
];
