import { about } from "../../features/about/index.ts";
import { assignment } from "../../features/assignment/index.ts";
import { clock } from "../../features/clock/index.ts";
import { kiosk } from "../../features/kiosk/index.ts";
import { ladder } from "../../features/ladder/index.ts";
import { learn } from "../../features/learn/index.ts";
import { library } from "../../features/library/index.ts";
import { link } from "../../features/link/index.ts";
import { live } from "../../features/live/index.ts";
import { play } from "../../features/play/index.ts";
import { profiles } from "../../features/profiles/index.ts";
import { progress } from "../../features/progress/index.ts";
import { study } from "../../features/study/index.ts";
import type { FeatureFactory } from "../../shell/host.ts";
import { readingKeys } from "../../shell/reading-keys.ts";

/** Their commands show in this order, and they start in it. */
// biome-ignore format: one line a feature
export const FEATURES: readonly FeatureFactory[] = [
  readingKeys,
  kiosk,
  play,
  clock,
  ladder,
  study,
  learn,
  progress,
  library,
  about,
  profiles,
  assignment,
  link,
  live,
];
